// A game that is being played. The server referees; this asks it for one move at a time.
import { button, dataAt, html, saveFile } from "./dom.js";
import { dropDoubleClicks } from "./double_click.js";
import { say, translated } from "./language.js";
import { amendRoute, route } from "./router.js";
import { Viewer } from "./viewer.js";
import { endingInWords, faultInWords, messageOf, nameOf } from "./words.js";

/**
 * @typedef {object} LivePage What the page around the game gives it.
 * @property {string} key The game's number has this name in the address.
 * @property {(action: string, given: object) => Promise<string>} call Makes one of `serve`'s calls.
 * @property {() => void} onNewGame
 * @property {(game: Game | undefined, isBusy: boolean) => void} [onChange]
 * @property {boolean} hasHints
 */

export class LiveView {
    /** A player's move waits this long, so that the eye can follow. */
    static #pauseMilliseconds = 350;

    /** @type {LiveGame | undefined} */
    #liveGame;
    /** @type {number | undefined} */
    #timer;
    #isPaused = false;
    #isBusy = false;
    #movesByKeyboard = false;
    /** @type {Promise<unknown> | undefined} */
    #lastCall;

    #status = html("p", { class: "status", role: "status" });
    #problem = html("p", { class: "problem", role: "alert" });
    #fault = html("p", { class: "problem" });
    #viewer = new Viewer({
        onMove: (move) => this.#act("move", { move }),
        // The last position has no number, so that its address follows the game.
        onStep: (ply) =>
            amendRoute({ move: ply === this.#liveGame?.games[0].moves.length ? "" : String(ply) }),
    });
    #undo = button(say("undo"), () => this.#act("undo"));
    #hint = button(say("hint"), () => this.#askForHint());
    #hold = button(say("hold"), () => this.#holdOrGoOn());
    #save = button(say("saveRecord"), () => this.#saveRecord());
    #leave = button(say("newGame"), () => this.#page.onNewGame());
    #actions = html("nav", {}, this.#undo, this.#hint, this.#hold, this.#save, this.#leave);
    #page;

    /** The page puts each of them in its place. */
    parts = {
        status: this.#status,
        actions: this.#actions,
        problems: [this.#problem, this.#fault],
        board: this.#viewer.element,
    };

    /** @param {LivePage} page */
    constructor(page) {
        this.#page = page;
        addEventListener("keydown", (event) => (this.#movesByKeyboard = dataAt(event, "spot") !== undefined));
        addEventListener("pointerdown", () => (this.#movesByKeyboard = false));
        dropDoubleClicks(() => this.#isBusy);
    }

    /**
     * @param {NewGameRequest} request
     * @param {(id: number) => void} onBegun
     */
    begin(request, onBegun) {
        this.#call("new", request, (answer) => onBegun(JSON.parse(answer).id));
    }

    leave() {
        this.#problem.textContent = "";
        this.#show(undefined);
    }

    /** Shows the game that the address names, once any call that is under way has been answered. */
    async follow() {
        this.#show(undefined);
        await this.#lastCall;
        const { [this.#page.key]: game, move } = route();
        if (game) {
            this.#call("show", { id: Number(game) }, (answer) => {
                if (route()[this.#page.key] === game) {
                    this.#show(JSON.parse(answer), move ? Number(move) : undefined);
                }
            });
        }
    }

    /**
     * Makes one call at a time, and drops an answer about a game that has been left since.
     * @param {string} action
     * @param {object} given
     * @param {(answer: string) => void} use
     */
    async #call(action, given, use) {
        if (this.#isBusy) {
            return;
        }
        const asked = this.#liveGame;
        this.#isBusy = true;
        this.#update();
        try {
            const about = { id: asked?.id, played: asked?.games[0].moves.length };
            const call = this.#page.call(action, { ...about, ...given });
            this.#lastCall = call.catch(() => {});
            const answer = await call;
            this.#problem.textContent = "";
            if (asked === this.#liveGame) {
                use(answer);
            }
        } catch (error) {
            this.#problem.textContent = messageOf(error);
            this.#isPaused = asked !== undefined;
        }
        this.#isBusy = false;
        this.#update();
    }

    /**
     * @param {string} action One that answers with the game as it then stands.
     * @param {object} given
     */
    #act(action, given = {}) {
        this.#call(action, given, (answer) => this.#show(JSON.parse(answer)));
    }

    #askForHint() {
        this.#call("hint", {}, (answer) => {
            const { move } = JSON.parse(answer);
            this.#viewer.hint(move);
            this.#status.textContent = say("hinted", { move });
        });
    }

    #saveRecord() {
        this.#call("record", {}, (record) => saveFile("game.jsonl", record));
    }

    #holdOrGoOn() {
        this.#isPaused = !this.#isPaused;
        this.#update();
    }

    /**
     * @param {LiveGame | undefined} liveGame Without one, it shows nothing.
     * @param {number} [ply] By default, the last.
     */
    #show(liveGame, ply) {
        this.#viewer.pause();
        this.#isPaused &&= liveGame?.watching === true;
        this.#liveGame = liveGame;
        this.#viewer.element.hidden = this.#actions.hidden = liveGame === undefined;
        this.#fault.textContent = liveGame ? faultInWords(liveGame.games[0]) : "";
        if (liveGame) {
            const [game] = liveGame.games;
            game.seats.filter(({ name }) => name === "human").forEach((seat) => (seat.name = say("human")));
            const turn = game.offer
                ? say("yourMove")
                : say("toMove", { name: nameOf(game, liveGame.toMove) });
            this.#status.textContent = endingInWords(game) || turn;
            this.#viewer.show(game, translated(liveGame.items), ply ?? game.moves.length);
            if (this.#movesByKeyboard) {
                // What had the focus has been drawn anew.
                /** @type {SVGElement | null} */ (this.#viewer.element.querySelector(".offered"))?.focus();
            }
        } else {
            this.#status.textContent = "";
        }
        this.#update();
    }

    /** Sets the buttons, and has a player move if that is due. */
    #update() {
        const game = this.#liveGame?.games[0];
        const isOver = game?.ending !== undefined;
        this.#page.onChange?.(game, this.#isBusy);
        this.#undo.hidden = this.#liveGame?.watching === true;
        this.#hint.hidden = this.#undo.hidden || !this.#page.hasHints;
        this.#undo.disabled = this.#isBusy || !this.#liveGame?.canUndo;
        this.#hint.disabled = this.#isBusy || !this.#liveGame?.canHint;
        this.#save.disabled = this.#isBusy || !isOver;
        this.#hold.hidden = isOver || !(this.#liveGame?.watching || this.#isPaused);
        this.#hold.textContent = this.#isPaused ? say("goOn") : say("hold");
        clearTimeout(this.#timer);
        if (game && !game.offer && !isOver && !this.#isPaused && !this.#isBusy) {
            this.#timer = setTimeout(() => this.#act("advance"), LiveView.#pauseMilliseconds);
        }
    }
}
