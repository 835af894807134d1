// The page of `report --html`. An address that ends in #PLACE-PLACE-GAME shows a replay.
import { drawCrossTable } from "./cross.js";
import { html, pageData } from "./dom.js";
import { Encounters } from "./encounters.js";
import { Gallery } from "./gallery.js";
import { drawRounds } from "./rounds.js";
import { drawStandings } from "./standings.js";
import { countOf, nameOf } from "./words.js";

const report = /** @type {ReportData} */ (pageData());
const meetings = new Encounters(report);
const places = new Map(report.results.standings.map(({ name }, place) => [name, place]));

/** @param {number} game An index in the bundle, or -1. */
function linkToGame(game) {
    return game < 0 ? undefined : meetings.link(report.index[game][0], report.index[game][1], game);
}

/** @type {FaultLink} */
function linkToFault({ name }, reason) {
    return linkToGame(
        report.games.findIndex(
            (game) =>
                game.ending?.reason === reason &&
                nameOf(game, game.ending?.winner === 0 ? 1 : 0) === name,
        ),
    );
}

/**
 * @param {string[]} players
 * @param {number} round
 */
function linkToTie(players, round) {
    const [one, other] = players.map((name) => places.get(name));
    const games = one === undefined || other === undefined ? [] : meetings.replays(one, other);
    return linkToGame(games.find((game) => report.index[game][2] === round) ?? -1);
}

function replaysInWords() {
    const [shown, all] = [report.games.length, report.results.games];
    if (shown === all) {
        return "Every game is on this page.";
    }
    const whose = report.onlyOf === null ? "" : `, all of them ${report.onlyOf}'s`;
    return (
        `This page replays ${shown.toLocaleString("en")} of the ${countOf(all, "game")}${whose}: ` +
        "first each player's faults, then the games between those nearest in the standings. " +
        "It leaves out every game of a cell that is not underlined."
    );
}

function drawSummary() {
    const { game, format, games, missing, groups, standings, excluded, rounds } = report.results;
    const isKnockout = format === "knockout";
    const size = `${countOf(standings.length, "player")}, ${countOf(games, "game")}`;
    return html(
        "main",
        {},
        html("h1", {}, `${game} tournament`),
        html("p", {}, [format, size, report.options].filter(Boolean).join(" · ")),
        missing > 0 && html("p", { class: "bad" }, `Unfinished: ${countOf(missing, "game")} to go.`),
        html("h2", {}, "Standings"),
        html("div", { class: "wide" }, drawStandings(report.results, linkToFault)),
        html(
            "p",
            { class: "faint" },
            `Ranked by ${report.rule}.`,
            groups > 1 && " Ratings compare only within a group.",
            excluded.length > 0 && ` Could not play: ${excluded.map(({ name }) => name).join(", ")}.`,
        ),
        rounds && html("h2", {}, isKnockout ? "Bracket" : "Rounds"),
        rounds && html("div", { class: "wide" }, drawRounds(rounds, isKnockout, linkToTie)),
        html("h2", {}, "Cross table"),
        html(
            "p",
            { class: "faint" },
            "The points of each row's player against each column's. An underlined cell leads to " +
                `its games. ${replaysInWords()}`,
        ),
        html("div", { class: "wide tall" }, drawCrossTable(standings, meetings)),
    );
}

/**
 * @param {number} place
 * @param {number} other
 */
function meetingInWords(place, other) {
    const [name, rival] = [place, other].map((one) => report.results.standings[one].name);
    const { wins, draws, losses } = meetings.score(place, other);
    const leftOut = wins + draws + losses - meetings.replays(place, other).length;
    const rest = leftOut > 0 ? ` This page leaves out ${countOf(leftOut, "game")} of theirs.` : "";
    return `Against ${rival}, ${name} won ${wins}, drew ${draws} and lost ${losses}.${rest}`;
}

function showReport() {
    const summary = drawSummary();
    const gallery = new Gallery(report.items);
    const note = html("footer");
    const header = html("header", {}, html("a", { href: "#" }, "‹ Standings"), gallery.menu);
    const replay = html("div", {}, header, html("main", {}, gallery.element), note);
    let scrolled = 0;
    const follow = () => {
        const [place, other, game] = location.hash.slice(1).split("-").map(Number);
        const games = meetings.replays(place, other);
        const isReplay = games.includes(game);
        scrolled = summary.hidden ? scrolled : scrollY;
        summary.hidden = isReplay;
        replay.hidden = !isReplay;
        if (isReplay) {
            gallery.show(games.map((index) => report.games[index]), games.indexOf(game));
            note.textContent = meetingInWords(place, other);
        }
        scrollTo(0, isReplay ? 0 : scrolled);
    };
    document.title = `${report.results.game} tournament · Dagor`;
    document.body.append(summary, replay);
    addEventListener("hashchange", follow);
    follow();
}

showReport();
