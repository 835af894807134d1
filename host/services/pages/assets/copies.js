// The page of similar submissions, which `grade` writes for staff.
import { html, pageData } from "./dom.js";

/** @typedef {{ name: string, text: string, lines: number[] }} CopiedFile */
/** @typedef {{ name: string, files: CopiedFile[] }} CopiedSide */
/** @typedef {{ overlap: number, sides: CopiedSide[] }} CopiedPair */

/** @param {CopiedFile} file */
function markedSource({ name, text, lines }) {
    const marked = new Set(lines);
    const list = html("ol");
    for (const [number, line] of text.split("\n").entries()) {
        list.append(html("li", {}, marked.has(number) ? html("mark", {}, line) : line));
    }
    return html("div", {}, html("h3", {}, name), list);
}

/** @param {CopiedSide} side */
function copiedSide({ name, files }) {
    return html("section", { tabindex: 0 }, html("h2", {}, name), ...files.map(markedSource));
}

/**
 * A pair's source is laid out only when it is opened.
 * @param {CopiedPair} pair
 * @param {number} place
 */
function copiedPair({ overlap, sides }, place) {
    const title = `${Math.round(100 * overlap)}%: ${sides[0].name} and ${sides[1].name}`;
    const details = html("details", {}, html("summary", {}, title));
    const layOut = () => details.append(html("div", { class: "sides" }, ...sides.map(copiedSide)));
    details.addEventListener("toggle", layOut, { once: true });
    details.open = place === 0;
    return details;
}

/** @param {CopiedPair[]} pairs */
function showCopies(pairs) {
    document.title = "Similar submissions · Dagor";
    const note =
        pairs.length === 0
            ? "No two submissions share much code."
            : "The figure is how much of the smaller one's own code the other has too. " +
              "Matching lines are marked. Read both before you conclude anything.";
    document.body.append(
        html("header", {}, html("h1", {}, "Similar submissions")),
        html("main", {}, html("p", {}, note), ...pairs.map(copiedPair)),
    );
}

showCopies(/** @type {CopiedPair[]} */ (pageData()));
