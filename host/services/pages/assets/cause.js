// Why a game was lost, and the line that would have been better.
import { html } from "./dom.js";
import { say } from "./language.js";
import { addressOf } from "./router.js";
import { faultInWords, mistakeInWords, nameOf } from "./words.js";

/**
 * @param {Game} game
 * @returns {Game | undefined} As it might have gone, with the better move.
 */
export function betterGame({ better, deciding, ...game }) {
    const ply = deciding ?? 0;
    return (
        better && {
            ...game,
            ending: undefined,
            moves: [...game.moves.slice(0, ply), ...better.moves],
            frames: [...game.frames.slice(0, ply + 1), ...better.frames],
        }
    );
}

/**
 * @param {Game} game
 * @param {Route} own The game's.
 * @param {boolean} inLine Whether it is the better line that is shown.
 */
export function drawCause(game, own, inLine) {
    const { ending, deciding: ply, better } = game;
    if (ending?.fault !== undefined) {
        const href = addressOf({ ...own, move: String(game.moves.length || "") });
        return html("p", { class: "cause" }, faultInWords(game), html("a", { href }, say("showDeciding")));
    }
    if (!game.analyzed || !ending || ending.winner === null) {
        return undefined;
    }
    const name = nameOf(game, 1 - ending.winner);
    if (ply === undefined || ply === null) {
        return html(
            "p",
            { class: "cause" },
            say(game.lostFromStart ? "wasLostAtStart" : "foundNoCause", { name }),
        );
    }
    const values = { name, number: ply + 1, move: better?.moves[0].text ?? "" };
    const there = addressOf({ ...own, move: String(ply || "") });
    if (inLine) {
        return html(
            "p",
            { class: "cause line" },
            say("inLine", values),
            html("a", { href: there }, say("backToGame")),
        );
    }
    const line = addressOf({ ...own, line: "better", move: String(ply + 1) });
    const decided = say(game.moves[ply].mistake?.proved ? "decided" : "probablyDecided", values);
    return html(
        "p",
        { class: "cause" },
        `${decided} ${mistakeInWords(game.moves[ply])}`,
        html("a", { href: there }, say("showDeciding")),
        better && html("a", { href: line }, say("showLine", values)),
    );
}
