// The page of `serve`. The server referees; this asks it for one move at a time.
import { button, html, pageData, saveFile } from "./dom.js";
import { callServer } from "./server.js";
import { Setup } from "./setup.js";
import { Viewer } from "./viewer.js";
import { endingInWords, nameOf } from "./words.js";

class PlayPage {
    /** A player's move waits this long, so that the eye can follow. */
    static #pauseMilliseconds = 350;
    /** Where a tab keeps its game's number, to find it again after a reload. */
    static #storageKey = `liveGame${location.search}`;

    /** @type {LiveGame | undefined} */
    #liveGame;
    /** @type {number | undefined} */
    #timer;
    #isPaused = false;
    #isBusy = false;

    #title = html("h1", {}, "Dagor");
    #status = html("p", { class: "status", role: "status" });
    #problem = html("p", { class: "problem", role: "alert" });
    #viewer = new Viewer((move) => this.#act("move", { move }));
    #undo = button("Undo", () => this.#act("undo"));
    #hint = button("Hint", () => this.#askForHint());
    #hold = button("Hold", () => this.#holdOrGoOn());
    #save = button("Save record", () => this.#saveRecord());
    #leave = button("New game", () => this.#show(undefined));
    #actions = html("nav", {}, this.#undo, this.#hint, this.#hold, this.#save, this.#leave);
    #setup;

    /** @param {Lobby} lobby */
    constructor(lobby) {
        this.#setup = new Setup(lobby, (reservation) => this.#act("new", reservation));
        document.body.append(
            html("header", {}, this.#title, this.#status, this.#actions),
            html("main", {}, this.#problem, this.#setup.element, this.#viewer.element),
        );
        const id = sessionStorage.getItem(PlayPage.#storageKey);
        this.#show(undefined);
        if (id !== null) {
            this.#act("show", { id: Number(id) });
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
            const answer = await callServer(action, { ...about, ...given });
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
            this.#status.textContent = `Your move. Hint: ${move}`;
        });
    }

    #saveRecord() {
        this.#call("record", {}, (record) => saveFile("game.jsonl", record));
    }

    #holdOrGoOn() {
        this.#isPaused = !this.#isPaused;
        this.#update();
    }

    /** @param {LiveGame | undefined} liveGame Without one, it shows the form. */
    #show(liveGame) {
        this.#isPaused &&= liveGame?.watching === true;
        this.#liveGame = liveGame;
        this.#setup.element.hidden = liveGame !== undefined;
        this.#viewer.element.hidden = this.#actions.hidden = liveGame === undefined;
        this.#title.textContent = liveGame?.games[0].title ?? "Dagor";
        if (liveGame) {
            const [game] = liveGame.games;
            const turn = game.offer ? "Your move" : `${nameOf(game, liveGame.toMove)} to move`;
            this.#status.textContent = endingInWords(game) || turn;
            this.#viewer.show(game, liveGame.items, game.moves.length);
            sessionStorage.setItem(PlayPage.#storageKey, String(liveGame.id));
        } else {
            this.#status.textContent = "";
            sessionStorage.removeItem(PlayPage.#storageKey);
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
        this.#hold.textContent = this.#isPaused ? "Go on" : "Hold";
        clearTimeout(this.#timer);
        if (game && !game.offer && !isOver && !this.#isPaused && !this.#isBusy) {
            this.#timer = setTimeout(() => this.#act("advance"), PlayPage.#pauseMilliseconds);
        }
    }
}

new PlayPage(/** @type {Lobby} */ (pageData()));
