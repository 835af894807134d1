// What the arena's views have around them, and the parts that they share.
import { download, signOut } from "./arena_calls.js";
import { act } from "./arena_updates.js";
import { button, html } from "./dom.js";
import { say } from "./language.js";
import { paragraph, showView } from "./layout.js";
import { addressOf, route } from "./router.js";

/** @param {Course} course */
export function isStaff(course) {
    return course.caller.role === "staff";
}

/**
 * A student's own team is at the arena's root.
 * @param {Course} course
 * @param {number} team
 * @returns {Route}
 */
export function routeOfTeam(course, team) {
    return team === course.caller.id ? {} : { team: String(team) };
}

async function leave() {
    await signOut();
    location.reload();
}

/**
 * @param {Course} course
 * @param {string} title
 * @param {...Child} content
 */
export function showArenaView(course, title, ...content) {
    const { view: shown = "", team, version } = route();
    /** @type {(view: string, text: string) => Child} */
    const tab = (view, text) => {
        const isShown = view === shown && !team && !version;
        return html("a", { href: addressOf({ view }), "aria-current": isShown && "page" }, text);
    };
    const tabs = html(
        "nav",
        { class: "tabs" },
        tab("", say(isStaff(course) ? "theClass" : "myTeam")),
        tab("standings", say("standings")),
        tab("rules", say("rules")),
        isStaff(course) && tab("final", say("final")),
    );
    showView(title, [tabs, button(say("signOut"), () => act(leave))], ...content);
    document.title = `${title} · ${course.title}`;
}

/**
 * @param {string} kind Its class.
 * @param {string | false} title
 * @param {...Child} content
 */
export function panel(kind, title, ...content) {
    return html("section", { class: `${kind} panel` }, title && html("h2", {}, title), ...content);
}

/** @param {...Child} controls */
export function buttonRow(...controls) {
    return html("div", { class: "buttons" }, ...controls);
}

/**
 * What a program wrote. It is in English, and the keyboard can scroll it.
 * @param {string} text
 */
export function output(text) {
    return text !== "" && html("pre", { class: "output", lang: "en", tabindex: 0 }, text);
}

/**
 * @param {string} label
 * @param {number} [share] From 0 to 1, if it is known.
 */
export function progress(label, share) {
    return html("progress", { "aria-label": label, value: share });
}

/**
 * @param {string} text
 * @param {string} path
 * @param {string} name Of the file.
 */
export function downloadButton(text, path, name) {
    return button(text, () => act(() => download(path, name)));
}

/** @param {Course} course */
export function starterButtons({ starters }) {
    const spellings = new Map(Object.entries({ cpp: "C++", javascript: "JavaScript" }));
    return starters.map((name) => {
        const text = spellings.get(name) ?? name[0].toUpperCase() + name.slice(1);
        return downloadButton(text, `starters/${encodeURIComponent(name)}`, `starter-${name}.zip`);
    });
}

/**
 * Says why no games are being played, unless it is that none are needed.
 * @param {ArenaState} state
 */
export function stateWarning(state) {
    return paragraph("warning", (state === "paused" || state === "grading") && say(`state-${state}`));
}

/**
 * A button that opens a question in the page, and acts only on a yes.
 * @param {string} text
 * @param {string} question
 * @param {() => Promise<unknown>} action
 */
export function askFirst(text, question, action) {
    /** @param {Event} event */
    const close = ({ target }) => {
        const details = /** @type {Element} */ (target).closest("details");
        details?.removeAttribute("open");
        details?.querySelector("summary")?.focus();
    };
    /** @param {Event} event */
    const agree = (event) => {
        close(event);
        act(action);
    };
    return html(
        "details",
        { class: "question", "data-key": text },
        html("summary", { class: "button" }, text),
        html(
            "div",
            {},
            html("p", {}, question),
            buttonRow(button(say("yes"), agree, { class: "danger" }), button(say("cancel"), close)),
        ),
    );
}
