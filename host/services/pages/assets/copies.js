// The page of similar submissions, which `grade` writes for staff.
import { html, pageData } from "./dom.js";
import { say } from "./language.js";
import { showView } from "./layout.js";
import { amendRoute, followRoutes, route } from "./router.js";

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
    const [one, other] = sides.map(({ name }) => name);
    const title = say("copiedPair", { percent: Math.round(100 * overlap), one, other });
    const details = html("details", {}, html("summary", {}, title));
    const layOut = () => details.append(html("div", { class: "sides" }, ...sides.map(copiedSide)));
    details.addEventListener("toggle", layOut, { once: true });
    details.firstChild?.addEventListener("click", () => details.open || amendRoute({ one, other }));
    details.open = route().one ? route().one === one && route().other === other : place === 0;
    return details;
}

/** @param {CopiedPair[]} pairs */
function showCopies(pairs) {
    const note = say(pairs.length === 0 ? "noCopies" : "copiesHelp");
    showView(say("copies"), [], html("p", {}, note), ...pairs.map(copiedPair));
}

followRoutes(() => showCopies(/** @type {CopiedPair[]} */ (pageData())));
