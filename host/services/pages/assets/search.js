// Controls that narrow a list. What they hold is in the address.
import { html } from "./dom.js";
import { labelled } from "./layout.js";
import { amendRoute, route } from "./router.js";

/** @param {string} text */
function folded(text) {
    return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * Whether a name has every word of a search, whatever their case and accents.
 * @param {string} name
 * @param {string | undefined} search
 */
export function matches(name, search = "") {
    return folded(search).split(/\s+/).every((word) => folded(name).includes(word));
}

/**
 * @param {string} label
 * @param {string} key In the address.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {() => void} onChange
 */
function filter(label, key, control, onChange) {
    control.value = route()[key] ?? "";
    control.addEventListener("input", () => {
        amendRoute({ [key]: control.value });
        onChange();
    });
    return labelled(label, control);
}

/**
 * Its text is the address's `find`.
 * @param {string} label
 * @param {() => void} onChange
 */
export function searchField(label, onChange) {
    return filter(label, "find", html("input", { type: "search", autocomplete: "off" }), onChange);
}

/**
 * @param {string} label
 * @param {string} key In the address.
 * @param {string[][]} choices A value and its text. The empty value is the default.
 * @param {() => void} onChange
 */
export function choiceField(label, key, choices, onChange) {
    const options = choices.map(([value, text]) => html("option", { value }, text));
    return filter(label, key, html("select", { name: key }, ...options), onChange);
}
