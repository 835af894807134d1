// Each player's points against each other, as a heat map.
import { html } from "./dom.js";
import { say } from "./language.js";

/** @import { Encounters } from "./encounters.js" */

/** The shades run from heat0, for no points, to this, for all. */
const hottest = 6;

/**
 * @param {Encounters} encounters
 * @param {string} name
 * @param {string} rival
 */
function crossCell(encounters, name, rival) {
    const { wins, draws, losses, games: replays } = encounters.between(name, rival);
    const games = wins + draws + losses;
    if (games === 0) {
        return html("span", { class: name === rival && "self", role: "cell" });
    }
    const points = wins + draws / 2;
    const href = encounters.link(replays[0], name);
    const attributes = { class: `heat${Math.round((hottest * points) / games)}`, role: "cell" };
    const text = draws % 2 === 1 ? `${Math.floor(points) || ""}½` : String(points);
    return html("span", attributes, href ? html("a", { href }, text) : text);
}

/**
 * It is made of `div`s, because a browser can skip those that are out of sight, and cannot skip the
 * rows of a `table`. That keeps 40,000 cells quick.
 * @param {Standing[]} standings
 * @param {Encounters} encounters
 */
export function drawCrossTable(standings, encounters) {
    const heads = standings.map(({ name }, place) =>
        html("span", { role: "columnheader", title: name }, String(place + 1)),
    );
    const rows = standings.map(({ name }, place) =>
        html(
            "div",
            { role: "row" },
            html("b", { role: "rowheader" }, `${place + 1}. ${name}`),
            ...standings.map((rival) => crossCell(encounters, name, rival.name)),
        ),
    );
    return html(
        "div",
        { class: "cross", role: "table", "aria-label": say("crossTable") },
        html("div", { role: "row" }, html("b", { role: "columnheader" }, say("player")), ...heads),
        ...rows,
    );
}
