// The final: staff's form that begins it, and the view for a projector, which sets its pace.
import { get, post } from "./arena_calls.js";
import { askFirst, buttonRow, panel, showArenaView } from "./arena_layout.js";
import { act } from "./arena_updates.js";
import { button, html } from "./dom.js";
import { numeral, say, translated } from "./language.js";
import { labelled, link, paragraph, scrolling, showView } from "./layout.js";
import { redraw } from "./redraw.js";
import { drawRounds } from "./rounds.js";
import { navigate, route } from "./router.js";
import { choiceField } from "./search.js";
import { Viewer } from "./viewer.js";

/** The milliseconds for which a move stays on the screen, by the address's `pace`. */
const paces = { slow: 1400, normal: 700, fast: 200 };
/** An ending stays for as long as this many moves. */
const movesAnEnding = 6;

const viewer = new Viewer({});

/** @param {Final} final */
function winnerOf({ results }) {
    return results?.missing === 0 ? results.standings[0].name : undefined;
}

/** @param {Final} final */
function drawBracket({ results }) {
    return drawRounds(results?.rounds ?? [], true, () => undefined, say("betterSeed"));
}

/** @param {Visit} visit */
export async function showFinalForm({ course, signal }) {
    /** @type {Final} */
    const final = await get("final", signal);
    const teams = html("input", { type: "number", min: 2, max: 64, value: 8, required: true });
    const games = html("select", {}, ...[2, 4, 6, 10, 20].map((count) => html("option", {}, numeral(count))));
    const guests = html("input", { type: "checkbox" });
    const begin = async () => {
        if (teams.reportValidity()) {
            const plan = { teams: teams.valueAsNumber, games: Number(games.value), guests: guests.checked };
            await post("final", plan);
            navigate({ view: "projector" });
        }
    };
    const winner = winnerOf(final);
    showArenaView(
        course,
        say("final"),
        final.results !== null &&
            panel(
                "current-final",
                winner ? say("winsFinal", { name: winner }) : say("finalUnderWay"),
                html("p", {}, link({ view: "projector" }, say("openProjector"))),
                scrolling(say("bracket"), drawBracket(final)),
            ),
        panel(
            "new-final",
            say("newFinal"),
            paragraph("faint", say("finalHelp")),
            html(
                "div",
                { class: "filters" },
                labelled(say("finalTeams"), teams),
                labelled(say("finalGames"), games),
            ),
            html("p", {}, html("label", {}, guests, " ", say("finalGuests"))),
            buttonRow(
                final.results
                    ? askFirst(say("beginFinal"), say("replaceFinalQuestion"), begin)
                    : button(say("beginFinal"), () => act(begin), { class: "main" }),
            ),
        ),
    );
}

class Projector {
    #signal;
    #final;
    #isHeld = true;
    #isBusy = false;
    #skips = false;
    /** @type {number | undefined} */
    #timer;
    #status = html("p", { class: "status" });
    #hold = button("", () => this.#holdOrGoOn(), { class: "main" });
    #skip = button(say("toTheEnd"), () => this.#skipToEnd());
    #winner = html("div", { role: "status" });
    #bracket = scrolling(say("bracket"), html("div"));

    /**
     * @param {Visit} visit
     * @param {Final} final
     */
    constructor({ course, signal }, final) {
        this.#signal = signal;
        this.#final = final;
        const choices = [
            ["slow", say("pace-slow")],
            ["", say("pace-normal")],
            ["fast", say("pace-fast")],
        ];
        const pace = choiceField(say("pace"), "pace", choices, () => this.#plan());
        const back = link({ view: "final" }, say("back"));
        showView(
            course.title,
            [this.#status, html("nav", { class: "pacing" }, this.#hold, this.#skip, pace, back)],
            this.#winner,
            html("div", { class: "projector" }, viewer.element, this.#bracket),
        );
        signal.addEventListener("abort", () => clearTimeout(this.#timer));
        this.#draw();
        this.#plan();
    }

    #holdOrGoOn() {
        this.#isHeld = !this.#isHeld;
        this.#skips = false;
        this.#plan(0);
    }

    #skipToEnd() {
        this.#skips = true;
        this.#plan();
    }

    /**
     * Sets the buttons, and the timer for the next move if one is due.
     * @param {number} [moves] How long to wait for it.
     */
    #plan(moves = this.#final.games[0]?.ending ? movesAnEnding : 1) {
        const isOver = winnerOf(this.#final) !== undefined;
        const hasBegun = this.#final.match !== null || this.#final.results?.games !== 0;
        this.#hold.textContent = say(!this.#isHeld ? "hold" : hasBegun ? "goOn" : "start");
        this.#hold.hidden = this.#skip.hidden = isOver;
        clearTimeout(this.#timer);
        if (!isOver && !this.#isBusy && !this.#signal.aborted && (this.#skips || !this.#isHeld)) {
            const { pace } = route();
            const pause = moves * paces[pace === "slow" || pace === "fast" ? pace : "normal"];
            this.#timer = setTimeout(() => act(() => this.#advance()), this.#skips ? 0 : pause);
        }
    }

    async #advance() {
        this.#isBusy = true;
        try {
            this.#final = await post("final/advance", { to_the_end: this.#skips });
            // A slow game takes several calls to reach its end.
            this.#skips &&= !this.#final.games[0].ending;
            this.#draw();
        } catch (error) {
            this.#isHeld = true;
            this.#skips = false;
            throw error;
        } finally {
            this.#isBusy = false;
            this.#plan();
        }
    }

    #draw() {
        if (this.#signal.aborted) {
            return;
        }
        const { games, items, match } = this.#final;
        const [game] = games;
        const name = winnerOf(this.#final);
        redraw(this.#status, match !== null && say("gameOfRound", { ...match, number: match.game }));
        redraw(this.#winner, paragraph("winner", name && say("winsFinal", { name })));
        viewer.element.hidden = !game;
        if (game) {
            viewer.show(game, translated(items), game.moves.length);
        }
        const bracket = drawBracket(this.#final);
        const playing = game?.seats.map((seat) => seat.name) ?? [];
        for (const tie of bracket.children[(match?.round ?? 0) - 1]?.querySelectorAll(".tie") ?? []) {
            tie.classList.toggle("playing", playing.includes(tie.querySelector("span")?.textContent ?? ""));
        }
        redraw(this.#bracket, bracket);
        if (game?.moves.length === 0) {
            this.#bracket.querySelector(".playing")?.scrollIntoView({ block: "nearest", inline: "nearest" });
        }
    }
}

/** @param {Visit} visit */
export async function showProjector(visit) {
    /** @type {Final} */
    const final = await get("final", visit.signal);
    if (final.results) {
        new Projector(visit, final);
    } else {
        await showFinalForm(visit);
    }
}
