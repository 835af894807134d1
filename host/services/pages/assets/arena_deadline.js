// The form in which staff state a deadline, always with its time zone.
import { askFirst, buttonRow } from "./arena_layout.js";
import { deadlineInWords } from "./arena_words.js";
import { button, html } from "./dom.js";
import { say } from "./language.js";
import { labelled } from "./layout.js";
import { redraw } from "./redraw.js";

/** In hours east of UTC: every whole one, and the others that some country keeps. */
const zones = [
    ...Array.from({ length: 27 }, (_, at) => at - 12),
    ...[-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 8.75, 9.5, 10.5, 12.75, 13.75],
].sort((a, b) => a - b);

/**
 * As "-06:00".
 * @param {number} minutes
 */
function zoneText(minutes) {
    const parts = [Math.floor(Math.abs(minutes) / 60), Math.floor(Math.abs(minutes) % 60)];
    return (minutes < 0 ? "-" : "+") + parts.map((part) => String(part).padStart(2, "0")).join(":");
}

export class DeadlineForm {
    #kind;
    #send;
    #now = 0;
    #isSet = false;
    #time = html("input", { type: "datetime-local", required: true, max: "9999-12-31T23:59" });
    #zone = html(
        "select",
        {},
        html("option", { value: "" }, Intl.DateTimeFormat().resolvedOptions().timeZone),
        ...zones
            .map((hours) => zoneText(60 * hours))
            .map((value) => html("option", { value }, `UTC${value}`)),
    );
    #buttons = buttonRow();

    /**
     * @param {"deadline" | "extension"} kind
     * @param {(text: string | null) => Promise<unknown>} send
     */
    constructor(kind, send) {
        this.#kind = kind;
        this.#send = send;
        this.element = html(
            "div",
            {},
            html(
                "div",
                { class: "filters" },
                labelled(say(`${kind}-field`), this.#time),
                labelled(say("timeZone"), this.#zone),
            ),
            this.#buttons,
        );
        this.element.addEventListener("input", () => this.#draw());
    }

    /**
     * @param {Deadline | null} current
     * @param {number} now
     */
    show(current, now) {
        this.#isSet = current !== null;
        this.#now = now;
        this.#draw();
    }

    /** @returns {Deadline} The reader's own zone is taken as it will be on that day, in summer or winter. */
    #typed() {
        const time = this.#time.value.slice(0, 16);
        const zone = this.#zone.value || zoneText(-new Date(time).getTimezoneOffset());
        // It lasts to the end of its minute.
        return { text: `${time.replace("T", " ")}:59 ${zone}`, at: Date.parse(`${time}:59${zone}`) / 1000 };
    }

    #draw() {
        const kind = this.#kind;
        const typed = this.#time.validity.valid && this.#typed();
        const set = typed
            ? askFirst(
                  say(`${kind}-set`),
                  say(`${kind}-set-question`, { time: deadlineInWords(typed, this.#now) }),
                  () => this.#send(typed.text),
              )
            : button(say(`${kind}-set`), () => this.#time.reportValidity());
        const clear = askFirst(say(`${kind}-clear`), say(`${kind}-clear-question`), () => this.#send(null));
        redraw(this.#buttons, set, this.#isSet && clear);
    }
}
