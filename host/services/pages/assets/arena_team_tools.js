// What only staff can do on a team's page.
import { post } from "./arena_calls.js";
import { DeadlineForm } from "./arena_deadline.js";
import { askFirst, buttonRow, panel } from "./arena_layout.js";
import { act } from "./arena_updates.js";
import { copyText } from "./clipboard.js";
import { button, html } from "./dom.js";
import { say } from "./language.js";
import { paragraph } from "./layout.js";
import { redraw } from "./redraw.js";

/**
 * @param {string} path
 * @param {boolean} isWithdrawn
 * @param {"team" | "version"} what
 */
function withdrawal(path, isWithdrawn, what) {
    const toggle = () => post(`${path}/withdrawal`, { withdrawn: !isWithdrawn });
    return isWithdrawn
        ? button(say(`${what}-restore`), () => act(toggle))
        : askFirst(say(`${what}-withdraw`), say(`${what}-withdraw-question`), toggle);
}

/** @param {Version} version */
export function withdrawalButton({ id, withdrawn }) {
    return withdrawal(`submissions/${id}`, withdrawn, "version");
}

export class TeamTools {
    #path;
    #extension;
    #buttons = buttonRow();
    #link = html("div", { role: "status" });

    /** @param {number} id */
    constructor(id) {
        this.#path = `teams/${id}`;
        this.#extension = new DeadlineForm("extension", (deadline) =>
            post(`${this.#path}/extension`, { deadline }),
        );
        this.element = panel(
            "tools",
            say("staffTools"),
            paragraph("note", say("staffToolsHelp")),
            html(
                "div",
                { class: "halves" },
                this.#extension.element,
                html("div", {}, this.#buttons, this.#link),
            ),
        );
    }

    /** @param {Team} team */
    show({ role, withdrawn, extension, now }) {
        // A guest, which came by the inbox, has no deadline and no link.
        const isEnrolled = role === "team";
        this.#extension.element.hidden = !isEnrolled;
        this.#extension.show(extension, now);
        redraw(
            this.#buttons,
            isEnrolled && askFirst(say("replaceLink"), say("replaceLinkQuestion"), () => this.#replaceLink()),
            withdrawal(this.#path, withdrawn, "team"),
        );
    }

    async #replaceLink() {
        const { link } = await post(`${this.#path}/link`);
        const [code, status] = [html("code", { class: "output" }, link), html("span")];
        const copy = async () => (status.textContent = await copyText(code));
        this.#link.replaceChildren(
            html("p", {}, say("newLink")),
            code,
            buttonRow(button(say("copyLink"), copy), status),
        );
    }
}
