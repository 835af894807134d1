// The view of one stored game, with a menu of the games that go with it.
import { AskPanel } from "./ask.js";
import { betterGame, drawCause } from "./cause.js";
import { html } from "./dom.js";
import { resultOf } from "./game_list.js";
import { say, translated } from "./language.js";
import { paragraph, showView } from "./layout.js";
import { amendRoute, navigate, route } from "./router.js";
import { Viewer } from "./viewer.js";
import { endingInWords, labelOf, nameOf, seatOf } from "./words.js";

/**
 * A menu cuts a long line short, so the result of the address's player comes before any name.
 * @param {Game} game
 */
function menuLine(game) {
    const seat = seatOf(game, route().player);
    const rest =
        seat === undefined
            ? `${nameOf(game, 0)} – ${nameOf(game, 1)}. ${endingInWords(game)}`
            : say("resultAgainst", { result: say(resultOf(game, seat)), rival: nameOf(game, 1 - seat) });
    return `${labelOf(game)}: ${rest}`;
}

export class ReplayView {
    #viewer = new Viewer({ onStep: (ply) => this.#onStep(ply) });
    #cause = html("div");
    #ask = new AskPanel();
    /** @type {(ply: number) => void} */
    #onStep = () => {};
    /** @type {Item[]} */
    #items = [];
    #routeOf;

    /**
     * @param {Item[]} items
     * @param {(game: Game) => Route} routeOf
     */
    constructor(items, routeOf) {
        this.useItems(items);
        this.#routeOf = routeOf;
    }

    /** @param {Item[]} items Of the games that are shown from now on. */
    useItems(items) {
        this.#items = translated(items);
    }

    /**
     * Shows a game at the move that the address names.
     * @param {Game} game
     * @param {Game[]} games Those of the menu. With none, there is no menu.
     * @param {Child} back A link to where the reader came from.
     * @param {...(string | false)} notes
     */
    show(game, games, back, ...notes) {
        const line = this.#explain(game);
        const untimed = game.moves.every(({ seconds }) => seconds === undefined);
        showView(
            game.title,
            [back, games.length > 0 && this.#menu(game, games)],
            this.#cause,
            this.#viewer.element,
            this.#ask.element,
            paragraph(
                "note",
                ...notes,
                say("keys"),
                untimed && say("untimed"),
                game.ask === null && !game.error && say("noAsking"),
            ),
        );
        this.#viewer.show(line ?? game, this.#items, Number(route().move) || 0);
    }

    /** @param {string} text It stands where the cause of the loss will, until the game is revised. */
    announce(text) {
        this.#cause.replaceChildren(paragraph("cause line", text) || "");
    }

    /** @param {ReplayBundle} bundle The game that is shown, now analysed. */
    revise({ games: [game], items }) {
        this.useItems(items);
        const line = this.#explain(game);
        if (line) {
            this.#viewer.show(line, this.#items, Number(route().move) || 0);
        } else {
            this.#viewer.revise(game, this.#items);
        }
    }

    /**
     * Says why a game was lost, and has the address and the command follow its moves.
     * @param {Game} game
     * @returns {Game | undefined} Its better line, if the address names that.
     */
    #explain(game) {
        const line = route().line ? betterGame(game) : undefined;
        this.#onStep = (ply) => {
            amendRoute({ move: String(ply || "") });
            this.#ask.show(line ?? game, ply, !line || ply <= (game.deciding ?? 0));
        };
        this.#cause.replaceChildren(drawCause(game, this.#routeOf(game), line !== undefined) ?? "");
        return line;
    }

    /** Stops a game that is playing by itself, which would go on changing the address. */
    leave() {
        this.#viewer.pause();
    }

    /**
     * @param {Game} shown
     * @param {Game[]} games
     */
    #menu(shown, games) {
        const menu = html("select", { "aria-label": say("game") });
        for (const game of games) {
            menu.append(html("option", { selected: game === shown }, menuLine(game)));
        }
        menu.addEventListener("change", () => navigate(this.#routeOf(games[menu.selectedIndex])));
        return menu;
    }
}
