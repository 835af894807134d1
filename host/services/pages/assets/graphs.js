// The scores that the players reported, and their time for each move, along the game.
import { html, svg } from "./dom.js";
import { say } from "./language.js";
import { isDecisive, nameOf, timeInWords } from "./words.js";

const graphWidth = 400;
const graphHeight = 70;

/** @typedef {{ply: number, seat: number, height: number}} Dot Its height is from 0 to 1. */

/**
 * @param {Game} game
 * @param {number} ply
 */
function across(game, ply) {
    return 6 + ((graphWidth - 12) * ply) / game.moves.length;
}

/**
 * Seat 0 has a full line and discs, and seat 1 a dashed line and squares.
 * @param {Game} game
 * @param {Dot[]} dots
 * @param {number} seat
 */
function curveOf(game, dots, seat) {
    const points = dots
        .filter((dot) => dot.seat === seat)
        .map(({ ply, height }) => [across(game, ply), 5 + (graphHeight - 10) * (1 - height)]);
    const marks = (points.length > 40 ? [] : points).map(([x, y]) =>
        svg("rect", { x: x - 2.5, y: y - 2.5, width: 5, height: 5, rx: seat === 0 ? 2.5 : 0 }),
    );
    return svg("g", { class: `seat${seat}` }, svg("polyline", { points: points.join(" ") }), ...marks);
}

/**
 * @param {Game} game
 * @param {string} caption
 * @param {Dot[]} dots
 * @param {number} axis The height of the level line.
 */
function graphOf(game, caption, dots, axis) {
    const step = (graphWidth - 12) / game.moves.length;
    const level = 5 + (graphHeight - 10) * (1 - axis);
    const columns = game.frames.map((_, ply) =>
        svg("rect", { "data-ply": ply, x: across(game, ply) - step / 2, width: step, height: "100%" }),
    );
    return html(
        "figure",
        { class: "graph" },
        html("figcaption", {}, caption),
        svg(
            "svg",
            { viewBox: `0 0 ${graphWidth} ${graphHeight}`, role: "img", "aria-label": caption },
            svg("line", { x2: graphWidth, y1: level, y2: level }),
            curveOf(game, dots, 0),
            curveOf(game, dots, 1),
            ...columns,
        ),
    );
}

/**
 * Players score in units of their own, so each curve has its own scale, with a seen win at the edge.
 * @param {Game} game
 */
function scoreGraph(game) {
    const largest = [Number.MIN_VALUE, Number.MIN_VALUE];
    const scores = game.moves.flatMap(({ seat, search }, place) => {
        const score = search?.score ?? null;
        if (score !== null && !isDecisive(score)) {
            largest[seat] = Math.max(largest[seat], Math.abs(score));
        }
        return score === null ? [] : { ply: place + 1, seat, score: seat === 0 ? score : -score };
    });
    const dots = scores.map(({ ply, seat, score }) => {
        const lead = isDecisive(score) ? Math.sign(score) : 0.8 * (score / largest[seat]);
        return { ply, seat, height: (1 + lead) / 2 };
    });
    const caption = say("scoreGraph", { name: nameOf(game, 0) });
    return dots.length > 0 ? [graphOf(game, caption, dots, 0.5)] : [];
}

/** @param {Game} game */
function timeGraph(game) {
    const slowest = game.moves.reduce((most, { seconds = 0 }) => Math.max(most, seconds), 0);
    const dots = game.moves.flatMap(({ seat, seconds }, place) =>
        seconds === undefined ? [] : { ply: place + 1, seat, height: seconds / slowest },
    );
    const caption = say("timeGraph", { time: timeInWords(slowest) });
    return slowest > 0 ? [graphOf(game, caption, dots, 0)] : [];
}

/**
 * Those for which the game has figures.
 * @param {Game} game
 */
export function drawGraphs(game) {
    return [...scoreGraph(game), ...timeGraph(game)];
}
