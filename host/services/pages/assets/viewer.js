// One game on the screen: its scene, with the moves and the graphs beside it.
import { drawSuggestion } from "./board.js";
import { button, dataAt, html } from "./dom.js";
import { DrawingPanel, drawLogs } from "./drawings.js";
import { keepFitted } from "./fit.js";
import { drawGraphs } from "./graphs.js";
import { say } from "./language.js";
import { drawMoves } from "./moves.js";
import { Picker } from "./picker.js";
import { redraw } from "./redraw.js";
import { drawKey, drawScene, scenesOf } from "./scene.js";
import { Transport } from "./transport.js";
import { endingInWords, loserOf, mistakeInWords, nameOf, searchInWords } from "./words.js";

/**
 * What is known about the move that led to a position.
 * @param {Game} game
 * @param {number} ply
 */
function remarksOn(game, ply) {
    const move = game.moves[ply - 1];
    if (!move?.text) {
        return [];
    }
    const { seat, text, mistake, search } = move;
    const line = `${nameOf(game, seat)}: ${mistakeInWords(move) || text}`;
    return [
        mistake ? html("b", { class: "mistake" }, line) : line,
        search ? html("span", { class: "faint" }, ` (${searchInWords(search)})`) : "",
    ];
}

/** @param {Game} game */
function drawEnding(game) {
    const fault = game.ending?.fault;
    const details = fault ? `${nameOf(game, loserOf(game))} ${fault}` : game.error?.message;
    const isBad = game.error || fault !== undefined;
    return [
        html("p", { class: isBad ? "verdict bad" : "verdict" }, endingInWords(game)),
        details ? html("pre", { lang: "en", tabindex: 0 }, details) : "",
    ];
}

export class Viewer {
    #stage = html("div", { class: "stage" });
    #remarks = html("p", { class: "remarks" });
    #seats = html("div", { class: "seats" });
    #moves = html("div", { class: "moves", role: "group", tabindex: 0, "aria-label": say("moveCount") });
    #ending = html("div", { class: "ending", role: "status" });
    #graphs = html("div");
    #logs = html("div", { class: "logs" });
    #drawings = new DrawingPanel(() => this.#draw());
    #transport = new Transport(() => this.#draw());
    #picker = new Picker([]);
    /** @type {Game | undefined} */
    #game;
    /** @type {Item[][]} */
    #scenes = [];
    #onMove;
    #onStep;

    element = html(
        "div",
        { class: "viewer" },
        html("section", {}, this.#stage, this.#transport.element),
        html(
            "aside",
            {},
            this.#seats,
            this.#moves,
            this.#ending,
            this.#remarks,
            this.#drawings.element,
            this.#graphs,
        ),
        this.#logs,
    );

    /**
     * @param {object} listeners
     * @param {(move: string) => void} [listeners.onMove] Gets the move that a person picks from an offer.
     * @param {(ply: number) => void} [listeners.onStep] Gets the moves played in the position shown.
     */
    constructor({ onMove = () => {}, onStep = () => {} }) {
        this.#onMove = onMove;
        this.#onStep = onStep;
        keepFitted(this.#stage);
        this.element.addEventListener("click", (event) => {
            const ply = dataAt(event, "ply");
            if (ply !== undefined) {
                this.#transport.go(Number(ply));
            }
        });
        this.#stage.addEventListener("click", (event) => this.#pick(dataAt(event, "spot")));
        this.#stage.addEventListener("keydown", (event) => {
            const spot = dataAt(event, "spot");
            if (spot !== undefined && (event.key === "Enter" || event.key === " ")) {
                event.preventDefault();
                if (!event.repeat) {
                    this.#pick(spot);
                }
                /** @type {SVGElement | null} */ (this.#stage.querySelector(".offered"))?.focus();
            }
        });
    }

    /**
     * @param {Game} game
     * @param {Item[]} items
     * @param {number} ply
     */
    show(game, items, ply = 0) {
        this.#fill(game, items);
        this.#transport.go(ply, game.moves.length);
    }

    /**
     * Shows more about the same game, and disturbs nothing that the reader is doing.
     * @param {Game} game
     * @param {Item[]} items
     */
    revise(game, items) {
        this.#fill(game, items);
        this.#draw();
    }

    /**
     * @param {Game} game
     * @param {Item[]} items
     */
    #fill(game, items) {
        this.#game = game;
        this.#scenes = scenesOf(game, items);
        this.#picker = new Picker(game.offer ?? []);
        this.#seats.replaceChildren(
            ...game.seats.map(({ name, side }, seat) =>
                html(
                    "div",
                    { class: `seat${seat}` },
                    drawKey(this.#scenes[0] ?? [], seat),
                    html("span", {}, html("b", {}, name), html("small", {}, side)),
                ),
            ),
        );
        redraw(this.#moves, ...drawMoves(game.moves));
        redraw(this.#ending, ...drawEnding(game));
        this.#graphs.replaceChildren(...drawGraphs(game));
        redraw(this.#logs, ...drawLogs(game));
        this.#drawings.open(game);
    }

    pause() {
        this.#transport.pause();
    }

    /** @param {string} move One that is on offer. */
    hint(move) {
        this.#picker.hint(move);
        this.#transport.go(this.#transport.last);
    }

    /** @param {string | undefined} spot */
    #pick(spot) {
        if (this.#offer().some(({ ways }) => ways.length > 0)) {
            const move = this.#picker.click(spot);
            this.#draw();
            if (move !== undefined) {
                this.#onMove(move);
            }
        }
    }

    /** Moves are on offer in the last position alone. */
    #offer() {
        return this.#transport.ply === this.#transport.last ? (this.#game?.offer ?? []) : [];
    }

    #draw() {
        const ply = this.#transport.ply;
        const offer = this.#offer();
        const listed = offer
            .filter(({ ways }) => ways.length === 0)
            .map(({ move }) => button(move, () => this.#onMove(move)));
        this.#stage.replaceChildren(
            ...drawScene(this.#scenes[ply] ?? [], (spot) =>
                offer.length > 0 ? this.#picker.handleOf(spot) : undefined,
            ),
            listed.length > 0 ? html("div", { class: "listed" }, ...listed) : "",
        );
        if (this.#game?.better && this.#game.deciding === ply) {
            this.#stage.querySelector(".board")?.append(drawSuggestion(this.#game.better.boxes));
        }
        if (this.#game) {
            this.#drawings.show(this.#game, ply, this.#stage.querySelector(".board"));
        }
        this.#remarks.replaceChildren(...(this.#game ? remarksOn(this.#game, ply) : []));
        this.#markCurrent(ply);
        this.#onStep(ply);
    }

    /** @param {number} ply */
    #markCurrent(ply) {
        for (const node of this.element.querySelectorAll("[aria-current]")) {
            node.removeAttribute("aria-current");
        }
        for (const node of this.element.querySelectorAll(`[data-ply="${ply}"]`)) {
            node.setAttribute("aria-current", "step");
        }
        // Only the list scrolls, so that the board stays in sight on a phone.
        const current = /** @type {HTMLElement | undefined} */ (this.#moves.children[ply - 1]);
        this.#moves.scrollTop = (current?.offsetTop ?? 0) - this.#moves.clientHeight / 2;
    }
}
