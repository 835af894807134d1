// Both seats' moves, in two columns.
import { html } from "./dom.js";
import { markOf, mistakeInWords, timeInWords } from "./words.js";

/**
 * @param {Move} move
 * @param {number} ply The moves played once it is made.
 */
function moveButton(move, ply) {
    const { text, story, seconds } = move;
    const mark = markOf(move);
    return html(
        "button",
        // The arrow keys reach each move, so Tab need not stop at them all.
        { type: "button", "data-ply": ply, tabindex: -1 },
        html("span", { class: "number" }, `${ply}.`),
        html(
            "span",
            { class: "what" },
            story?.trim() || text || "…",
            mark && html("b", { class: "mistake", title: mistakeInWords(move) }, ` ${mark}`),
        ),
        seconds !== undefined && html("span", { class: "time" }, timeInWords(seconds)),
    );
}

/**
 * A seat that moves twice running gets a line for each move.
 * @param {Move[]} moves
 */
export function drawMoves(moves) {
    return moves.map((move, place) => {
        const node = moveButton(move, place + 1);
        node.className = `seat${move.seat}${move.story === undefined ? "" : " story"}`;
        return node;
    });
}
