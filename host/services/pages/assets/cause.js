// Why a game was lost, and the line that would have been better.
import { html } from "./dom.js";
import { say } from "./language.js";
import { link } from "./layout.js";
import { faultInWords, loserOf, mistakeInWords, nameOf } from "./words.js";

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
 * @param {Route} own The game's address.
 * @param {boolean} inLine Whether it is the better line that is shown.
 */
export function drawCause(game, own, inLine) {
    const { ending, deciding: ply, better } = game;
    if (ending?.fault !== undefined) {
        const end = { ...own, move: String(game.moves.length || "") };
        return html("p", { class: "cause" }, faultInWords(game), link(end, say("showDeciding")));
    }
    if (!game.analyzed || !ending || ending.winner === null) {
        return undefined;
    }
    const name = nameOf(game, loserOf(game));
    if (ply === undefined || ply === null) {
        return html(
            "p",
            { class: "cause" },
            say(game.lostFromStart ? "wasLostAtStart" : "foundNoCause", { name }),
        );
    }
    const values = { name, number: ply + 1, move: better?.moves[0].text ?? "" };
    const there = { ...own, move: String(ply || "") };
    if (inLine) {
        return html("p", { class: "cause line" }, say("inLine", values), link(there, say("backToGame")));
    }
    const line = { ...own, line: "better", move: String(ply + 1) };
    const decided = say(game.moves[ply].mistake?.proved ? "decided" : "probablyDecided", values);
    return html(
        "p",
        { class: "cause" },
        `${decided} ${mistakeInWords(game.moves[ply])}`,
        link(there, say("showDeciding")),
        better && link(line, say("showLine", values)),
    );
}
