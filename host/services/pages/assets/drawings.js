// What a player drew while it chose a move, and what it printed.
import { drawArrows, drawFrame, lettering } from "./board.js";
import { html, svg } from "./dom.js";
import { say } from "./language.js";
import { nameOf } from "./words.js";

/**
 * What a cell has room for: a fraction to three digits, and ten characters of any other text.
 * @param {string} text
 */
function shortened(text) {
    if (/^-?\d{1,9}\.\d{3,}$/.test(text)) {
        const number = Number(text);
        return String(Math.abs(number) < 100 ? Number(number.toPrecision(3)) : Math.round(number));
    }
    const letters = [...text];
    return letters.length > 10 ? `${letters.slice(0, 9).join("")}…` : text;
}

/**
 * One label for each cell, with a line for each that was drawn there: two moves may end on one cell.
 * @param {Shape[]} labels
 */
function stacked(labels) {
    /** @type {Map<string, Shape>} */
    const cells = new Map();
    for (const label of labels) {
        const above = cells.get(String(label.boxes));
        cells.set(String(label.boxes), above ? { ...label, text: `${above.text}\n${label.text}` } : label);
    }
    return [...cells.values()];
}

/** @param {Shape} shape */
function partsOf({ kind, boxes, text = "" }) {
    const [x, y, width, height] = boxes[0];
    const side = Math.min(width, height);
    switch (kind) {
        case "label": {
            const lines = text.split("\n").map(shortened);
            const longest = Math.max(...lines.map((line) => [...line].length));
            const size = side * Math.min(0.34, 1.25 / longest, 0.9 / lines.length);
            const top = y + height / 2 - (size * (lines.length - 1)) / 2;
            return lines.map((line, row) => lettering(line, x + width / 2, top + row * size, size));
        }
        case "step": {
            // Each has a place of its own along the cell's edges, since a line may come back to a cell.
            const place = Number(text) - 1;
            const cx = x + width * (0.16 + 0.227 * (place % 4));
            const cy = place < 4 ? y + 0.16 * side : y + height - 0.16 * side;
            return [svg("circle", { cx, cy, r: 0.125 * side }), lettering(text, cx, cy, 0.19 * side)];
        }
        default:
            return boxes.length > 1 ? drawArrows(boxes) : [drawFrame(boxes[0])];
    }
}

/**
 * Texts come last, so that no arrow hides one.
 * @param {Shape[]} shapes
 */
function drawShapes(shapes) {
    const ordered = [
        ...shapes.filter(({ text }) => !text),
        ...stacked(shapes.filter(({ kind }) => kind === "label")),
        ...shapes.filter(({ kind }) => kind === "step"),
    ];
    return svg(
        "g",
        { class: "drawn" },
        ...ordered.map((shape) => {
            const look = shape.tone ?? (shape.seat === undefined ? "" : `seat${shape.seat}`);
            return svg("g", { class: `drawn-${shape.kind} ${look}` }, ...partsOf(shape));
        }),
    );
}

/**
 * @param {Game} game
 * @param {Move} move
 */
function drawRemarks(game, { seat, text = "", drawing = {} }) {
    const { notes = [], line, unplaced = [], cut } = drawing;
    return [
        html("b", {}, say("beforePlaying", { name: nameOf(game, seat), move: text })),
        ...notes.map((note) => html("p", { class: "said" }, note)),
        line ? html("p", { class: "expected" }, say("expects", { line })) : "",
        unplaced.length > 0
            ? html("p", { class: "unplaced faint" }, say("notOnBoard", { items: unplaced.join("; ") }))
            : "",
        cut ? html("p", { class: "cut faint" }, say("drawingCut")) : "",
    ];
}

export class DrawingPanel {
    #switch = html("input", { type: "checkbox", checked: true });
    #remarks = html("div", { tabindex: 0, role: "group", "aria-label": say("drawings") });

    element = html(
        "div",
        { class: "drawings", hidden: true },
        html("label", {}, this.#switch, say("drawings")),
        this.#remarks,
    );

    /** @param {() => void} onSwitch */
    constructor(onSwitch) {
        this.#switch.addEventListener("change", onSwitch);
    }

    /** @param {Game} game */
    open(game) {
        this.element.hidden = !game.moves.some(({ drawing }) => drawing);
    }

    /**
     * A drawing goes on the position that its player was looking at.
     * @param {Game} game
     * @param {number} ply
     * @param {Element | null} board
     */
    show(game, ply, board) {
        const move = game.moves[ply];
        const drawing = this.#switch.checked ? move?.drawing : undefined;
        this.#remarks.replaceChildren(...(drawing ? drawRemarks(game, move) : []));
        if (drawing?.shapes) {
            board?.append(drawShapes(drawing.shapes));
        }
    }
}

/** @param {Game} game */
export function drawLogs(game) {
    return game.seats.flatMap(({ log }, seat) =>
        log
            ? html(
                  "details",
                  { class: "log" },
                  html("summary", {}, say("logOf", { name: nameOf(game, seat) })),
                  html("pre", { tabindex: 0 }, log),
              )
            : [],
    );
}
