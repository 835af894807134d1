// Turns a game's frames into scenes, and a scene into elements.
import { classesOf, drawBoard } from "./board.js";
import { html } from "./dom.js";

/** @typedef {{head: Item, items: Item[]}} Panel */

/**
 * @param {Game} game
 * @param {Item[]} items
 * @returns {Item[][]} The scene of each position.
 */
export function scenesOf(game, items) {
    /** @type {Item[]} */
    let scene = [];
    return game.frames.map((frame) => {
        const before = scene;
        scene = frame.flatMap((part) =>
            typeof part === "number" ? [items[part]] : before.slice(part[0], part[0] + part[1]),
        );
        return scene;
    });
}

/** @param {Item[]} scene */
function panelsOf(scene) {
    /** @type {Panel[]} */
    const panels = [];
    for (const item of scene) {
        if (["board", "row", "key", "drawing"].includes(item.kind)) {
            panels.push({ head: item, items: [] });
        } else {
            panels.at(-1)?.items.push(item);
        }
    }
    return panels;
}

/**
 * What stands for a seat, if the game says.
 * @param {Item[]} scene
 * @param {number} seat
 */
export function drawKey(scene, seat) {
    const item = panelsOf(scene).find(({ head }) => head.kind === "key")?.items[seat];
    return item && html("span", { class: "key" }, drawBoard([-0.05, -0.05, 1.1, 1.1], [item]));
}

/**
 * @param {Item} item
 * @param {Attributes | undefined} handle
 */
function drawInRow(item, handle) {
    const attributes = { ...handle, class: `${classesOf(item)} ${handle?.class ?? ""}` };
    if (item.kind !== "card") {
        return html("span", attributes, item.text);
    }
    return html(
        "div",
        attributes,
        html("div", { class: "head" }, html("b", {}, item.text), html("span", {}, item.badge)),
        item.detail && html("div", { class: "detail" }, item.detail),
        item.value && html("b", { class: "value" }, item.value),
    );
}

/**
 * @param {Item[]} scene
 * @param {(spot?: string) => Attributes | undefined} handleOf What makes a spot clickable, if it is.
 * @returns {Element[]}
 */
export function drawScene(scene, handleOf) {
    return panelsOf(scene).flatMap(({ head, items }) => {
        if (head.kind === "board") {
            return /** @type {Element} */ (drawBoard(head.box, items, handleOf));
        }
        if (head.kind === "drawing") {
            return html("pre", { class: "drawing" }, head.text);
        }
        if (head.kind === "key" || !(head.text || items.length > 0)) {
            return [];
        }
        return html(
            "div",
            { class: head.text ? "row" : "row bare" },
            head.text && html("h3", {}, head.text),
            html("div", {}, ...items.map((item) => drawInRow(item, handleOf(item.spot)))),
        );
    });
}
