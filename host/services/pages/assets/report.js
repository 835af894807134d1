// The page of `report --html`. #player=NAME&against=NAME&round=2&game=3&move=12 shows a position,
// and #player=NAME a player.
import { drawCrossTable } from "./cross.js";
import { html, pageData } from "./dom.js";
import { Encounters } from "./encounters.js";
import { listOf, say } from "./language.js";
import { link, paragraph, scrolling, showView } from "./layout.js";
import { drawPlayer } from "./player.js";
import { ReplayView } from "./replay_view.js";
import { drawRounds } from "./rounds.js";
import { followRoutes, route } from "./router.js";
import { drawStandings } from "./standings.js";
import { loserOf, nameOf } from "./words.js";

const report = /** @type {ReportData} */ (pageData());
const encounters = new Encounters(report);
const replayView = new ReplayView(report.items, (game) => encounters.routeOf(game, route().player));

/** @type {FaultLink} */
function linkToFault({ name }, reason) {
    const isIt = (/** @type {Game} */ game) =>
        game.ending?.reason === reason && nameOf(game, loserOf(game)) === name;
    return encounters.link(encounters.gamesOf(name).find(isIt), name);
}

/**
 * @param {string[]} players
 * @param {number} round From 0.
 */
function linkToTie([one, other], round) {
    return encounters.link(encounters.between(one, other).games.find((game) => game.round === round + 1));
}

/** @param {string | false} problem */
function showStandings(problem) {
    const { game, format, games, missing, groups, standings, excluded, rounds } = report.results;
    const { pairs, pairs_won_by_seat: decided } = report.results;
    const isKnockout = format === "knockout";
    const roundsTitle = say(isKnockout ? "bracket" : "rounds");
    const facts = [
        say(format),
        say("playerCount", { count: standings.length }),
        say("gameCount", { count: games }),
        report.options,
    ];
    const shown = report.games.length;
    showView(
        say("tournament", { game }),
        [],
        paragraph("", facts.filter(Boolean).join(" · ")),
        paragraph("bad", problem, missing > 0 && say("unfinished", { count: missing })),
        html("h2", {}, say("standings")),
        paragraph("warning", report.startsDecide && say("startsDecide", { decided, pairs })),
        drawStandings(report.results, linkToFault),
        paragraph(
            "faint",
            say(`${format}-rule`),
            say("ranksHelp"),
            groups > 1 && say("groups"),
            excluded.length > 0 && say("excluded", { names: listOf(excluded.map(({ name }) => name)) }),
        ),
        rounds && html("h2", {}, roundsTitle),
        rounds && scrolling(roundsTitle, drawRounds(rounds, isKnockout, linkToTie)),
        html("h2", {}, say("crossTable")),
        paragraph(
            "faint",
            say("crossHelp"),
            shown === games ? say("allReplayed") : say("someReplayed", { shown, all: games }),
            report.onlyOf !== null && say("onlyOf", { name: report.onlyOf }),
        ),
        scrolling(say("crossTable"), drawCrossTable(standings, encounters)),
    );
}

followRoutes(({ player: name = "", against: rival = "", round = "", game: wanted }) => {
    replayView.leave();
    const { wins, draws, losses, games } = encounters.between(name, rival);
    const game = games.find((one) => `${one.round ?? ""}` === round && `${one.number}` === wanted);
    const standing = report.results.standings.find((one) => one.name === name);
    const missing = wanted !== undefined && say("noSuchGame");
    if (game) {
        const leftOut = wins + draws + losses - games.length;
        replayView.show(
            game,
            games,
            link({ player: name }, say("backTo", { name })),
            say("meeting", { name, rival, wins, draws, losses }),
            leftOut > 0 && say("leftOut", { count: leftOut }),
        );
    } else if (standing) {
        const back = link({}, say("backToStandings"));
        showView(
            name,
            [back],
            paragraph("bad", missing),
            ...drawPlayer(standing, report.results, encounters),
        );
    } else {
        showStandings(name !== "" && say("noSuchPlayer", { name }));
    }
});
