// One player's results, and its games with the losses first. Each loss leads to what decided it.
import { html } from "./dom.js";
import { listOf, say } from "./language.js";
import { link, paragraph } from "./layout.js";
import { route } from "./router.js";
import { choiceField, matches, searchField } from "./search.js";
import { Table } from "./table.js";
import { faultCountInWords, faultOf, faultsIn, labelOf, markOf, nameOf, seatOf } from "./words.js";

/** In the order in which they are listed. */
const results = /** @type {const} */ (["byFault", "loss", "tie", "win", "noResult"]);

/** @typedef {{game: Game, seat: number, result: (typeof results)[number], place: number}} Row */

/**
 * @param {Game} game
 * @param {number} seat
 */
export function resultOf(game, seat) {
    const winner = game.ending?.winner;
    if (winner === undefined || winner === null) {
        return winner === null ? "tie" : "noResult";
    }
    return winner === seat ? "win" : faultOf(game) ? "byFault" : "loss";
}

/**
 * @param {Game[]} games
 * @param {string} name
 * @returns {Row[]} That player's, losses first. `place` is in the order of play.
 */
export function lossesFirst(games, name) {
    const inOrder = [...games].sort(
        (a, b) =>
            a.label.localeCompare(b.label) ||
            (a.round ?? 0) - (b.round ?? 0) ||
            (a.number ?? 0) - (b.number ?? 0),
    );
    /** @type {Row[]} */
    const rows = inOrder.flatMap((game, place) => {
        const seat = seatOf(game, name);
        return seat === undefined ? [] : { game, seat, result: resultOf(game, seat), place };
    });
    return rows.sort((a, b) => results.indexOf(a.result) - results.indexOf(b.result));
}

/**
 * @param {Row} row
 * @returns {{text: string, ply?: number}} Why it lost, and the moves played by then.
 */
function causeOf({ game, result }) {
    const fault = faultOf(game);
    if (result === "byFault" && fault) {
        return { text: say(fault), ply: game.moves.length };
    }
    if (result !== "loss") {
        return { text: "" };
    }
    const ply = game.deciding ?? undefined;
    if (ply === undefined) {
        return {
            text: say(game.lostFromStart ? "lostStart" : game.analyzed ? "noCause" : "notAnalyzed"),
        };
    }
    const move = `${game.moves[ply].text} ${markOf(game.moves[ply])}`;
    return { text: say("atMove", { number: ply + 1, move }), ply };
}

/** @param {Row} row */
function mistakesIn({ game, seat }) {
    return game.analyzed ? game.moves.filter((move) => move.seat === seat && move.mistake).length : -1;
}

/**
 * @param {(game: Game) => Route} routeOf
 * @returns {Column<Row>[]}
 */
function columnsFor(routeOf) {
    /** @type {(row: Row, text: string) => Child} */
    const toCause = (row, text) => link({ ...routeOf(row.game), move: String(causeOf(row).ply || "") }, text);
    return [
        {
            name: "game",
            kind: "label",
            value: ({ place }) => place,
            cell: (row) => toCause(row, labelOf(row.game)),
        },
        {
            name: "result",
            kind: "words",
            value: ({ result }) => results.indexOf(result),
            cell: ({ result }) => say(result),
        },
        {
            name: "why",
            kind: "words",
            value: (row) => causeOf(row).text,
            cell: (row) =>
                causeOf(row).ply === undefined ? causeOf(row).text : toCause(row, causeOf(row).text),
        },
        { name: "opponent", kind: "rival", value: ({ game, seat }) => nameOf(game, 1 - seat) },
        { name: "side", kind: "words", value: ({ game, seat }) => game.seats[seat].side },
        { name: "moveCount", value: ({ game }) => game.moves.length },
        {
            name: "mistakes",
            value: mistakesIn,
            cell: (row) => row.game.analyzed && String(mistakesIn(row)),
        },
    ];
}

/**
 * @param {Game[]} games
 * @param {string} name
 * @param {(game: Game) => Route} routeOf
 */
export function drawGameList(games, name, routeOf) {
    const rows = lossesFirst(games, name);
    const table = new Table("games", columnsFor(routeOf));
    const narrow = () => {
        const { result: wanted, find } = route();
        /** @param {Row} row */
        const isWanted = ({ game, seat, result }) =>
            (!wanted || wanted === result || (wanted === "loss" && result === "byFault")) &&
            matches(nameOf(game, 1 - seat), find);
        table.show(rows.filter(isWanted));
    };
    narrow();
    const choices = [["", say("anyResult")], ...results.map((result) => [result, say(result)])];
    const filters = [
        choiceField(say("result"), "result", choices, narrow),
        searchField(say("findOpponent"), narrow),
    ];
    return html("div", {}, html("div", { class: "filters" }, ...filters), table.element);
}

/** @param {Totals} totals */
export function drawTotals({ name, wins, draws, losses, faults }) {
    const count = faultsIn(faults);
    const each = Object.entries(faults).map(faultCountInWords);
    return paragraph(
        "totals",
        say("totals", { name, wins, draws, losses }),
        count > 0 && say("lostByFaults", { count, faults: listOf(each) }),
    );
}
