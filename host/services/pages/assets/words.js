// Numbers, results and errors in words.
import { listOf, numeral, say } from "./language.js";

/** A search scores a win in n moves as this, less n. See dagor/search/score.hpp. */
const winScore = 1e9;

/** @param {number} score */
export function isDecisive(score) {
    return Math.abs(score) > winScore / 2;
}

/** @param {number} seconds */
export function timeInWords(seconds) {
    /** @type {[number, string]} */
    const [amount, unit] =
        seconds >= 1 ? [seconds, "s"] : seconds >= 1e-3 ? [seconds * 1e3, "ms"] : [seconds * 1e6, "µs"];
    return `${numeral(Number(amount.toFixed(amount < 10 && unit !== "µs" ? 1 : 0)))} ${unit}`;
}

/** @param {NonNullable<Move["search"]>} search */
export function searchInWords({ depth, nodes, score, exact }) {
    const effort = say("searchEffort", { depth, count: nodes });
    if (score === null) {
        return effort;
    }
    if (isDecisive(score)) {
        return `${effort}, ${say(score > 0 ? "seesWin" : "seesLoss", { plies: winScore - Math.abs(score) })}`;
    }
    return `${effort}, ${say(exact ? "provedScore" : "score", { score: Number(score.toPrecision(4)) })}`;
}

/**
 * @param {Game} game
 * @param {number} seat
 */
export function nameOf(game, seat) {
    return game.seats[seat].name || game.seats[seat].side;
}

/**
 * @param {Game} game
 * @param {string | undefined} name
 */
export function seatOf(game, name) {
    return [0, 1].find((seat) => nameOf(game, seat) === name);
}

/**
 * @param {Game} game One that has a winner.
 * @returns {number} A seat.
 */
export function loserOf({ ending }) {
    return ending?.winner === 0 ? 1 : 0;
}

/**
 * @param {Game} game
 * @returns {string} Empty while the game goes on.
 */
export function endingInWords(game) {
    if (!game.ending) {
        return game.error ? say("brokenRecord", game.error) : "";
    }
    const { winner, reason } = game.ending;
    if (winner === null) {
        return say(reason === "move-limit" ? "drawAtLimit" : "draw");
    }
    const [name, fault] = [nameOf(game, winner), faultOf(game)];
    return fault ? say("winsByFault", { name, fault: say(fault) }) : say("wins", { name });
}

/**
 * @param {Game} game
 * @returns {Fault | undefined} The one that ended it.
 */
export function faultOf({ ending }) {
    return ending?.fault === undefined ? undefined : /** @type {Fault} */ (ending.reason);
}

/**
 * @param {Game} game
 * @returns {string} What its kind of fault means, and what to try. Empty if there was no fault.
 */
export function faultInWords(game) {
    const fault = faultOf(game);
    return fault ? say(`${fault}-help`, { name: nameOf(game, loserOf(game)) }) : "";
}

/** @param {Totals["faults"]} faults */
export function faultsIn(faults) {
    return Object.values(faults).reduce((sum, count) => sum + count, 0);
}

/** @param {[fault: string, count: number]} entry */
export function faultCountInWords([fault, count]) {
    return say("faultCount", { fault: say(/** @type {Fault} */ (fault)), count });
}

/** @param {Game} game */
export function labelOf({ label, round, number }) {
    const name = label ? "gameOfTest" : round ? "gameOfRound" : "gameNumber";
    return say(name, { test: label, round: round ?? 0, number: String(number) });
}

/**
 * @param {Move} move
 * @returns {string} Empty for a move that is no mistake.
 */
export function mistakeInWords({ text = "", mistake }) {
    if (!mistake) {
        return "";
    }
    const { proved, had, better } = mistake;
    /** @type {Record<string, import("./language.js").TextName>} */
    const harms = proved ? { win: "threwWin", draw: "threwDraw" } : { win: "gaveUpLead", draw: "fellBehind" };
    const advice = say(proved ? "wouldKeep" : "searchPrefers", { moves: listOf(better, "disjunction") });
    return say(harms[had], { move: text }) + (better.length > 0 ? ` ${advice}` : "");
}

/**
 * @param {Move} move
 * @returns {string} Empty for a move that is no mistake.
 */
export function markOf({ mistake }) {
    return mistake ? (mistake.proved ? "??" : "?") : "";
}

/** @param {unknown} error */
export function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
