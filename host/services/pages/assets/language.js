// Says a text in the reader's language: the one in the address, or else the browser's.
import { button } from "./dom.js";
import { navigate, route } from "./router.js";
import { texts } from "./texts.js";

/** @import { errorTexts } from "./arena_error_texts.js" */
/** @import { staffTexts } from "./arena_staff_texts.js" */
/** @import { arenaTexts } from "./arena_texts.js" */

/** @typedef {keyof (typeof texts & typeof arenaTexts & typeof errorTexts & typeof staffTexts)} TextName */

/** In the order of a text's forms. */
const languages = ["en", "es"];

export const language =
    [route().lang ?? "", ...navigator.languages]
        .map((tag) => tag.split("-")[0])
        .find((code) => languages.includes(code)) ?? "en";

document.documentElement.lang = language;

/** With the reader's country, since some write Spanish with a decimal point, and others with a comma. */
export const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

const numbers = new Intl.NumberFormat(locale, { maximumSignificantDigits: 15 });

/** @type {Record<string, string[]>} */
const known = { ...texts };

/** @param {Record<string, string[]>} more Texts that only one page carries. */
export function addTexts(more) {
    Object.assign(known, more);
}

/** @param {number} number */
export function numeral(number) {
    return numbers.format(number);
}

/**
 * @param {TextName} name
 * @param {Record<string, string | number>} values
 */
export function say(name, values = {}) {
    const forms = known[name][languages.indexOf(language)].split("|");
    return forms[values.count === 1 ? 0 : forms.length - 1].replace(/\{(\w+)\}/g, (_, key) => {
        const value = values[key];
        return typeof value === "number" ? numeral(value) : value;
    });
}

/**
 * A game may follow a text with its translations, each on a new line after a tag such as "[es] ".
 * @param {Item[]} items
 * @returns {Item[]} With just the reader's language, or else the first.
 */
export function translated(items) {
    /** @param {string | undefined} text */
    const chosen = (text) => {
        const parts = text?.split(/\n\[([a-z]{2})\] /) ?? [];
        return parts[parts.findIndex((part, at) => at % 2 === 1 && part === language) + 1];
    };
    return items.map((item) =>
        item.kind === "drawing"
            ? item
            : {
                  ...item,
                  text: chosen(item.text),
                  badge: chosen(item.badge),
                  detail: chosen(item.detail),
                  value: chosen(item.value),
              },
    );
}

/**
 * "a, b and c", or "a, b or c".
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} type
 */
export function listOf(items, type = "conjunction") {
    return new Intl.ListFormat(language, { type }).format(items);
}

export function languageSwitch() {
    const lang = language === "en" ? "es" : "en";
    return button(say("otherLanguage"), () => navigate({ ...route(), lang }), { class: "language", lang });
}
