// The rounds of a tournament, side by side: for a knockout, its bracket.
import { html } from "./dom.js";
import { numeral, say } from "./language.js";

/** @typedef {Partial<Round["pairings"][0]> & {players: string[], points: number[]}} Tie */

/**
 * A bye has one player, and no points.
 * @param {Round} round
 */
function tiesOf({ pairings, byes }) {
    return [...pairings, ...byes.map((name) => ({ players: [name], points: [] }))];
}

/**
 * Orders each round so that a tie stands between the two that lead to it.
 * @param {Tie[][]} rounds
 */
function asBracket(rounds) {
    const bracket = rounds.slice(-1);
    for (const ties of rounds.slice(0, -1).reverse()) {
        const next = bracket[0].flatMap(({ players }) => players);
        /** @param {Tie} tie */
        const place = ({ players }) => Math.max(...players.map((name) => next.indexOf(name)));
        bracket.unshift([...ties].sort((one, other) => place(one) - place(other)));
    }
    return bracket;
}

/**
 * @param {Tie} tie
 * @param {string[]} out
 * @param {string | undefined} href
 * @param {string} whenLevel
 */
function drawTie({ players, points, rematch, by_lot: byLot }, out, href, whenLevel) {
    const lines = players.map((name, side) =>
        html(
            "div",
            { class: out.includes(name) && "out" },
            html("span", {}, name),
            html("span", {}, side in points ? numeral(points[side]) : say("bye")),
        ),
    );
    const note = (byLot || rematch) && html("small", {}, byLot ? whenLevel : say("rematch"));
    return html("div", { class: "slot" }, html("a", { class: "tie", href }, ...lines, note));
}

/**
 * @param {Round[]} rounds
 * @param {boolean} isKnockout
 * @param {(players: string[], round: number) => string | undefined} linkOf
 * @param {string} whenLevel Says what decided a tie that stayed level.
 */
export function drawRounds(rounds, isKnockout, linkOf, whenLevel = say("byLot")) {
    const all = rounds.map(tiesOf);
    const columns = (isKnockout ? asBracket(all) : all).map((ties, round) =>
        html(
            "section",
            {},
            html(
                "h3",
                {},
                isKnockout && ties.length === 1 ? say("final") : say("round", { round: round + 1 }),
            ),
            ...ties.map((tie) =>
                drawTie(tie, rounds[round].knocked_out ?? [], linkOf(tie.players, round), whenLevel),
            ),
        ),
    );
    return html("div", { class: isKnockout ? "rounds bracket" : "rounds" }, ...columns);
}
