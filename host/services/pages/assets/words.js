// Numbers and results in words.

/** A search scores a win in n moves as this, less n. See dagor/search/score.hpp. */
const winScore = 1e9;

/** @param {number} score */
export function isDecisive(score) {
    return Math.abs(score) > winScore / 2;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function countOf(count, noun) {
    return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} seconds */
export function timeInWords(seconds) {
    /** @type {[number, string]} */
    const [amount, unit] =
        seconds >= 1 ? [seconds, "s"] : seconds >= 1e-3 ? [seconds * 1e3, "ms"] : [seconds * 1e6, "µs"];
    return `${amount.toFixed(amount < 10 && unit !== "µs" ? 1 : 0)} ${unit}`;
}

/** @param {NonNullable<Move["search"]>} search */
export function searchInWords({ depth, nodes, score, exact }) {
    const effort = `depth ${depth}, ${countOf(nodes, "node")}`;
    if (score === null) {
        return effort;
    }
    if (isDecisive(score)) {
        return `${effort}, sees a ${score > 0 ? "win" : "loss"} in ${winScore - Math.abs(score)}`;
    }
    return `${effort}, ${exact ? "proved score" : "score"} ${Number(score.toPrecision(4))}`;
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
 * @returns {string} Empty while the game goes on.
 */
export function endingInWords(game) {
    if (!game.ending) {
        return game.error ?? "";
    }
    const { winner, reason, fault } = game.ending;
    if (winner === null) {
        return reason === "move-limit" ? "A draw, at the move limit" : "A draw";
    }
    const victory = `${nameOf(game, winner)} wins`;
    return fault === undefined ? victory : `${victory} by a fault: ${reason.replaceAll("-", " ")}`;
}
