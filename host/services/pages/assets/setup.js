// The form that chooses a game, its options and its players.
import { html } from "./dom.js";
import { say } from "./language.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} help
 */
function field(label, control, help = "") {
    return html("label", {}, html("b", {}, label), control, help && html("small", {}, help));
}

/** @param {GameOption} option */
function optionControl({ name, value, choices }) {
    const control = choices
        ? html("select", { name }, ...choices.map((choice) => html("option", {}, choice)))
        : html("input", { name, autocomplete: "off" });
    control.value = value;
    return control;
}

export class Setup {
    #lobby;
    #game = html("select", { name: "game" });
    #summary = html("p", { class: "faint" });
    #seats = [html("select", { name: "first" }), html("select", { name: "second" })];
    #seconds = html("input", { type: "number", min: 0.001, max: 60, step: "any", required: true });
    #position = html("input", { name: "position", autocomplete: "off" });
    #seed = html("input", { name: "seed", inputmode: "numeric", autocomplete: "off" });
    #optionFields = html("div", { class: "fields" });
    /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
    #options = [];

    element = html(
        "form",
        { class: "setup" },
        html(
            "div",
            { class: "fields" },
            field(say("whichGame"), this.#game),
            field(say("firstSeat"), this.#seats[0]),
            field(say("secondSeat"), this.#seats[1]),
            field(say("secondsAMove"), this.#seconds),
        ),
        this.#summary,
        this.#optionFields,
        html(
            "div",
            { class: "fields" },
            field(say("position"), this.#position, say("positionHelp")),
            field(say("seed"), this.#seed, say("seedHelp")),
        ),
        html("button", { class: "main" }, say("start")),
    );

    /**
     * @param {Lobby} lobby
     * @param {(request: NewGameRequest) => void} onStart
     */
    constructor(lobby, onStart) {
        this.#lobby = lobby;
        this.#seconds.valueAsNumber = lobby.seconds;
        this.#game.append(...lobby.games.map(({ name }) => html("option", {}, name)));
        this.#game.addEventListener("change", () => this.#showGame());
        this.element.addEventListener("submit", (event) => {
            event.preventDefault();
            onStart(this.#request());
        });
        this.#showGame();
    }

    get #chosen() {
        return this.#lobby.games[this.#game.selectedIndex];
    }

    #showGame() {
        const { summary, options, players } = this.#chosen;
        this.#summary.textContent = summary;
        for (const seat of this.#seats) {
            seat.replaceChildren(
                html("option", { value: "" }, say("you")),
                ...players.map(({ name, summary: title }) =>
                    html("option", { value: name, title }, name),
                ),
            );
        }
        this.#seats[1].selectedIndex = Math.min(1, players.length);
        this.#position.value = "";
        this.#options = options.map(optionControl);
        this.#optionFields.replaceChildren(
            ...options.map((option, at) => field(option.name, this.#options[at], option.summary)),
        );
    }

    /** @returns {NewGameRequest} With just the options that were changed, since one may imply another. */
    #request() {
        const changed = this.#options.filter(({ value }, at) => value !== this.#chosen.options[at].value);
        return {
            game: this.#chosen.name,
            options: Object.fromEntries(changed.map(({ name, value }) => [name, value])),
            players: this.#seats.map(({ value }) => value || null),
            seconds: this.#seconds.valueAsNumber,
            position: this.#position.value,
            seed: this.#seed.value,
        };
    }
}
