// What every view has around it, and the small parts that views share.
import { html } from "./dom.js";
import { languageSwitch } from "./language.js";
import { addressOf } from "./router.js";

/**
 * Puts a view in the place of the one that is shown.
 * @param {string} title
 * @param {Child[]} controls They stand beside the title.
 * @param {...Child} content
 */
export function showView(title, controls, ...content) {
    document.title = `${title} · Dagor`;
    document.querySelectorAll("body > :is(header, main)").forEach((node) => node.remove());
    document.body.append(
        html("header", {}, html("h1", { tabindex: -1 }, title), ...controls, languageSwitch()),
        html("main", {}, ...content),
    );
}

/**
 * Sentences as one paragraph, if there are any.
 * @param {string} kind Its class.
 * @param {...(string | false | undefined)} sentences
 */
export function paragraph(kind, ...sentences) {
    const text = sentences.filter(Boolean).join(" ");
    return text !== "" && html("p", { class: kind }, text);
}

/**
 * @param {Route} view
 * @param {...Child} content
 */
export function link(view, ...content) {
    return html("a", { href: addressOf(view) }, ...content);
}

/**
 * @param {string} label
 * @param {Node} control
 */
export function labelled(label, control) {
    return html("label", {}, html("span", {}, label), control);
}

/**
 * A part that may be wider than the screen, and that the keyboard can scroll.
 * @param {string} label
 * @param {Node} content
 */
export function scrolling(label, content) {
    return html("div", { class: "wide", role: "group", tabindex: 0, "aria-label": label }, content);
}
