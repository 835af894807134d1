// A version's games, losses first, a page at a time.
import { get } from "./arena_calls.js";
import { buttonRow, panel } from "./arena_layout.js";
import { act } from "./arena_updates.js";
import { labelInWords } from "./arena_words.js";
import { button, html } from "./dom.js";
import { say } from "./language.js";
import { link } from "./layout.js";
import { redraw } from "./redraw.js";
import { amendRoute, route } from "./router.js";
import { Table } from "./table.js";

/** As the server gives them. */
const gamesAPage = 50;

/** @type {Fault[]} */
const faults = ["timeout", "crash", "illegal-move", "memory", "load"];

/** @param {GameLine} game */
function drawResult({ points, reason }) {
    const result = points === 0 ? "loss" : points === 1 ? "win" : "tie";
    const fault = faults.find((one) => one === reason);
    return [html("b", { class: result }, say(result)), fault && ` (${say(fault)})`];
}

export class GameList {
    /** What the list that is shown was asked with, and what had been played by then. */
    #shown = "";
    /** @type {Route} */
    #origin = {};
    #title = html("h2");
    #pages = html("div");
    /** @type {Table<GameLine>} */
    #table = new Table(
        "games",
        [
            {
                name: "game",
                kind: "label",
                value: ({ id }) => id,
                cell: ({ id }) =>
                    link({ ...this.#origin, game: String(id) }, say("gameNumber", { number: String(id) })),
            },
            { name: "result", kind: "words", value: ({ points }) => points, cell: drawResult },
            { name: "occasion", kind: "words", value: ({ kind }) => say(`kind-${kind}`) },
            { name: "opponent", kind: "rival", value: ({ opponent }) => labelInWords(opponent) },
        ],
        ({ id }) => ({ "data-key": id }),
    );

    element = panel("game-list", false, this.#title, this.#table.element, this.#pages);

    /**
     * Asks for the games, unless they cannot have changed.
     * @param {Version | undefined} version
     * @param {Team} team
     * @param {AbortSignal} signal
     * @param {number} [challenge] To list only its games.
     */
    async update(version, team, signal, challenge) {
        if (!version) {
            this.element.hidden = true;
            return;
        }
        const page = Math.max(1, Math.floor(Number(route().page)) || 1);
        const only = challenge ? `&challenge=${challenge}` : "";
        const path = `submissions/${version.id}/games?skip=${(page - 1) * gamesAPage}${only}`;
        const wanted = JSON.stringify([path, version.games, team.challenges]);
        if (wanted === this.#shown) {
            return;
        }
        /** @type {{games: GameLine[], more: boolean}} */
        const { games, more } = await get(path, signal);
        this.#shown = wanted;
        this.#origin = { version: String(version.id), challenge: String(challenge ?? "") };
        this.#title.textContent = say("gamesOfVersion", { number: version.number });
        this.element.hidden = games.length === 0 && page === 1;
        this.#table.show(games);
        /** @param {number} next */
        const turnTo = (next) => act(async () => amendRoute({ page: next > 1 ? String(next) : "" }));
        const buttons = buttonRow(
            button(say("previousPage"), () => turnTo(page - 1), { disabled: page === 1 }),
            html("span", {}, say("pageNumber", { number: page })),
            button(say("nextPage"), () => turnTo(page + 1), { disabled: !more }),
        );
        redraw(this.#pages, (page > 1 || more) && buttons);
    }
}
