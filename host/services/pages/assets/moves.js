// Both seats' moves, in two columns.
import { html } from "./dom.js";
import { timeInWords } from "./words.js";

/**
 * @param {Move} move
 * @param {number} ply The moves played once it is made.
 */
function moveButton({ text, story, seconds, mistake }, ply) {
    const mark = mistake && (mistake.proved ? "??" : "?");
    return html(
        "button",
        { type: "button", "data-ply": ply },
        html("span", { class: "number" }, `${ply}.`),
        html(
            "span",
            { class: "what" },
            story?.trim() || text || "…",
            mark && html("b", { class: "mistake", title: mistake?.text }, ` ${mark}`),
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
