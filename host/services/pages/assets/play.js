// The page of `serve`. The server referees; this asks it for one move at a time.
import { button, dataAt, html, pageData, saveFile } from "./dom.js";
import { dropDoubleClicks } from "./double_click.js";
import { languageSwitch, say, translated } from "./language.js";
import { amendRoute, followRoutes, navigate, route } from "./router.js";
import { callServer } from "./server.js";
import { Setup } from "./setup.js";
import { Viewer } from "./viewer.js";
import { endingInWords, faultInWords, nameOf } from "./words.js";

class PlayPage {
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

    #title = html("h1", { tabindex: -1 }, "Dagor");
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
    #leave = button(say("newGame"), () => navigate({}));
    #actions = html("nav", {}, this.#undo, this.#hint, this.#hold, this.#save, this.#leave);
    #setup;

    /** @param {Lobby} lobby */
    constructor(lobby) {
        this.#setup = new Setup(lobby, (reservation) =>
            this.#call("new", reservation, (answer) => navigate({ game: String(JSON.parse(answer).id) })),
        );
        document.body.append(
            html("header", {}, this.#title, this.#status, this.#actions, languageSwitch()),
            html("main", {}, this.#problem, this.#fault, this.#setup.element, this.#viewer.element),
        );
        addEventListener("keydown", (event) => (this.#movesByKeyboard = dataAt(event, "spot") !== undefined));
        addEventListener("pointerdown", () => (this.#movesByKeyboard = false));
        dropDoubleClicks(() => this.#isBusy);
        followRoutes(() => this.#follow());
    }

    /** Shows the game that the address names, once any call that is under way has been answered. */
    async #follow() {
        this.#show(undefined);
        await this.#lastCall;
        const { game, move } = route();
        if (game) {
            this.#call("show", { id: Number(game) }, (answer) => {
                if (route().game === game) {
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
            const call = callServer(action, { ...about, ...given });
            this.#lastCall = call.catch(() => {});
            const answer = await call;
            this.#problem.textContent = "";
            if (asked === this.#liveGame) {
                use(answer);
            }
        } catch (error) {
            this.#problem.textContent = error instanceof Error ? error.message : String(error);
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
     * @param {LiveGame | undefined} liveGame Without one, it shows the form.
     * @param {number} [ply] By default, the last.
     */
    #show(liveGame, ply) {
        this.#viewer.pause();
        this.#isPaused &&= liveGame?.watching === true;
        this.#liveGame = liveGame;
        this.#setup.element.hidden = liveGame !== undefined;
        this.#viewer.element.hidden = this.#actions.hidden = liveGame === undefined;
        this.#title.textContent = liveGame?.games[0].title ?? "Dagor";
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
        this.#setup.element.inert = this.#isBusy;
        this.#undo.hidden = this.#hint.hidden = this.#liveGame?.watching === true;
        this.#undo.disabled = this.#isBusy || !this.#liveGame?.canUndo;
        this.#hint.disabled = this.#isBusy || !this.#liveGame?.canHint;
        this.#save.disabled = this.#isBusy || !isOver;
        this.#hold.hidden = isOver || !(this.#liveGame?.watching || this.#isPaused);
        this.#hold.textContent = this.#isPaused ? say("goOn") : say("hold");
        clearTimeout(this.#timer);
        if (game && !game.offer && !isOver && !this.#isPaused && !this.#isBusy) {
            this.#timer = setTimeout(() => this.#act("advance"), PlayPage.#pauseMilliseconds);
        }
    }
}

new PlayPage(/** @type {Lobby} */ (pageData()));
