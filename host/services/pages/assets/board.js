// Draws the items of a board as SVG, in the game's own units.
import { svg } from "./dom.js";

/** @param {Item} item */
export function classesOf(item) {
    return `${item.kind} ${item.tone} ${item.stress ?? ""}`;
}

/**
 * Browsers round very small fonts, so a text is set large and scaled down.
 * @param {string | undefined} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function lettering(text, x, y, size) {
    const transform = `translate(${x} ${y}) scale(${size / 100})`;
    return text ? svg("text", { transform, "font-size": 100 }, text) : undefined;
}

/** @param {Item} item */
function strokeOutline({ kind, box: [x, y, width, height], weight = 0.1 }) {
    const length = Math.hypot(width, height);
    const half = weight / 2;
    const neck = Math.max(0, length - 3 * weight);
    const tip =
        kind === "arrow"
            ? `H${neck}V${-4 * half}L${length} 0L${neck} ${4 * half}V${half}`
            : `H${length}V${half}`;
    const degrees = (Math.atan2(height, width) * 180) / Math.PI;
    return svg("path", {
        d: `M0 ${-half}${tip}H0Z`,
        transform: `translate(${x} ${y}) rotate(${degrees})`,
    });
}

/** @param {Item} item */
function partsOf(item) {
    const [x, y, width, height] = item.box;
    const [cx, cy] = [x + width / 2, y + height / 2];
    switch (item.kind) {
        case "square":
            return [
                svg("rect", { x, y, width, height }),
                lettering(item.text, x + 0.06 * width, y + 0.14 * height, 0.18 * height),
            ];
        case "disc":
            return [
                svg("ellipse", { cx, cy, rx: width / 2, ry: height / 2 }),
                lettering(item.text, cx, cy, 0.55 * height),
            ];
        case "figure": {
            const transform = `translate(${x} ${y}) scale(${width / 100} ${height / 100})`;
            return [svg("path", { d: item.detail, transform })];
        }
        case "line":
        case "arrow":
            return [strokeOutline(item)];
        default:
            return [lettering(item.text, cx, cy, height)];
    }
}

/**
 * A frame just within an item.
 * @param {Item} item
 * @param {Attributes} attributes
 */
function frameOf({ box: [x, y, width, height] }, attributes) {
    const inset = 0.025 * Math.min(width, height);
    return svg("rect", {
        x: x + inset,
        y: y + inset,
        width: width - 2 * inset,
        height: height - 2 * inset,
        rx: inset,
        ...attributes,
    });
}

/** @param {Item["box"]} box */
export function drawFrame(box) {
    return frameOf({ kind: "square", tone: "", box }, {});
}

/**
 * From the middle of each box to that of the next.
 * @param {Item["box"][]} boxes
 */
export function drawArrows(boxes) {
    const middles = boxes.map(([x, y, width, height]) => [x + width / 2, y + height / 2]);
    return middles.slice(1).map(([x, y], from) => {
        const [left, top] = middles[from];
        return strokeOutline({ kind: "arrow", tone: "", box: [left, top, x - left, y - top] });
    });
}

/**
 * Marks a move that was not made: a ring on each box that it takes a click on, and arrows between.
 * @param {Item["box"][]} boxes
 */
export function drawSuggestion(boxes) {
    return svg("g", { class: "suggestion" }, ...boxes.map(drawFrame), ...drawArrows(boxes));
}

/**
 * @param {Item["box"]} box
 * @param {Item[]} items
 * @param {(spot?: string) => Attributes | undefined} handleOf What makes a spot clickable, if it is.
 */
export function drawBoard(box, items, handleOf = () => undefined) {
    const board = svg("svg", { class: "board", viewBox: box.join(" ") });
    const handles = [];
    for (const item of items) {
        const isLit = item.kind === "square" && item.stress === "strong";
        board.append(
            svg("g", { class: classesOf(item) }, ...partsOf(item)),
            ...(isLit ? [frameOf(item, { class: "lit" })] : []),
        );
        const handle = handleOf(item.spot);
        if (handle) {
            handles.push(frameOf(item, { ...handle, "aria-label": item.spot }));
        }
    }
    board.append(...handles);
    board.classList.toggle("crowded", board.querySelectorAll(".offered").length > 40);
    return board;
}
