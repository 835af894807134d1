// The controls that go through a game: step, play, scrub, and the keys that do the same.
import { button, html } from "./dom.js";
import { say } from "./language.js";

export class Transport {
    static #millisecondsPerMove = 600;

    #range = html("input", { type: "range", min: 0, "aria-label": say("movesPlayed") });
    #count = html("output");
    #toggle = button(say("play"), () => this.#playOrPause(), { class: "toggle" });
    /** @type {number | undefined} */
    #timer;
    #onChange;

    element = html(
        "div",
        { class: "transport" },
        button("|‹", () => this.go(0), { "aria-label": say("firstPosition") }),
        button("‹", () => this.go(this.ply - 1), { "aria-label": say("previousMove") }),
        this.#toggle,
        button("›", () => this.go(this.ply + 1), { "aria-label": say("nextMove") }),
        button("›|", () => this.go(this.last), { "aria-label": say("lastPosition") }),
        this.#range,
        this.#count,
    );

    /** @param {() => void} onChange */
    constructor(onChange) {
        this.#onChange = onChange;
        this.#range.addEventListener("input", () => this.go(this.ply));
        document.addEventListener("keydown", (event) => this.#press(event));
    }

    /** The moves played in the position that is shown. */
    get ply() {
        return this.#range.valueAsNumber;
    }

    get last() {
        return Number(this.#range.max);
    }

    /**
     * @param {number} ply
     * @param {number} last
     */
    go(ply, last = this.last) {
        this.pause();
        this.#range.max = String(last);
        this.#show(ply);
    }

    pause() {
        clearInterval(this.#timer);
        this.#timer = undefined;
        this.#toggle.textContent = say("play");
    }

    /** @param {number} ply */
    #show(ply) {
        this.#range.valueAsNumber = ply;
        this.#count.value = `${this.ply} / ${this.last}`;
        this.#onChange();
    }

    #playOrPause() {
        if (this.#timer !== undefined) {
            this.pause();
            return;
        }
        this.#show(this.ply === this.last ? 0 : this.ply);
        this.#toggle.textContent = say("pause");
        this.#timer = setInterval(() => {
            this.#show(this.ply + 1);
            if (this.ply === this.last) {
                this.pause();
            }
        }, Transport.#millisecondsPerMove);
    }

    /** @param {KeyboardEvent} event */
    #press(event) {
        const focus = document.activeElement;
        const isShown = this.element.offsetParent !== null;
        if (!isShown || event.altKey || event.ctrlKey || event.metaKey) {
            return;
        }
        /** @type {Record<string, number | undefined>} */
        const plies = { ArrowLeft: this.ply - 1, ArrowRight: this.ply + 1, Home: 0, End: this.last };
        const ply = plies[event.key];
        if (ply !== undefined && !focus?.matches("input:not([type=checkbox]), select")) {
            event.preventDefault();
            this.go(ply);
        } else if (event.key === " " && focus?.matches("body, h1")) {
            event.preventDefault();
            this.#playOrPause();
        }
    }
}
