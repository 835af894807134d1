// A viewer, and a menu of the games that it may show.
import { html } from "./dom.js";
import { Viewer } from "./viewer.js";
import { endingInWords, nameOf } from "./words.js";

export class Gallery {
    #viewer = new Viewer();
    #items;
    /** @type {Game[]} */
    #games = [];

    title = html("h1");
    menu = html("select", { "aria-label": "Game" });
    element = this.#viewer.element;

    /** @param {Item[]} items */
    constructor(items) {
        this.#items = items;
        this.menu.addEventListener("change", () => {
            this.#showChosen();
            this.menu.blur(); // So that the arrow keys step through the game.
        });
    }

    /**
     * @param {Game[]} games At least one.
     * @param {number} first
     */
    show(games, first = 0) {
        this.#games = games;
        this.menu.replaceChildren(
            ...games.map((game) => {
                const players = `${nameOf(game, 0)} against ${nameOf(game, 1)}`;
                return html("option", {}, `${game.label}: ${players}. ${endingInWords(game)}`);
            }),
        );
        this.menu.selectedIndex = first;
        this.#showChosen();
    }

    #showChosen() {
        const game = this.#games[this.menu.selectedIndex];
        this.title.textContent = game.title;
        this.#viewer.show(game, this.#items);
    }
}
