// What happened between any two players of a tournament, and where its replays are. Players go by
// their names, which last when the standings change.
import { addressOf } from "./router.js";

/** @typedef {{wins: number, draws: number, losses: number, games: Game[]}} Encounter */

export class Encounters {
    /** @type {Map<string, Map<string, Encounter>>} */
    #encounters = new Map();
    /** @type {Map<Game, string[]>} */
    #players = new Map();

    /** @param {ReportData} data */
    constructor({ results: { standings }, scores, index, games }) {
        for (let at = 0; at < scores.length; at += 5) {
            const [one, other, wins, draws, losses] = scores.slice(at, at + 5);
            this.#add(standings[one].name, standings[other].name, [wins, draws, losses]);
            this.#add(standings[other].name, standings[one].name, [losses, draws, wins]);
        }
        games.forEach((game, at) => this.#players.set(game, index[at].map((one) => standings[one].name)));
        const inOrder = [...this.#players].sort(
            ([a], [b]) => (a.round ?? 0) - (b.round ?? 0) || (a.number ?? 0) - (b.number ?? 0),
        );
        for (const [game, [one, other]] of inOrder) {
            this.between(one, other).games.push(game);
            this.between(other, one).games.push(game);
        }
    }

    /**
     * @param {string} name
     * @param {string} rival
     * @param {number[]} more
     */
    #add(name, rival, [wins, draws, losses]) {
        const encounter = this.between(name, rival);
        encounter.wins += wins;
        encounter.draws += draws;
        encounter.losses += losses;
        this.#encounters.set(name, (this.#encounters.get(name) ?? new Map()).set(rival, encounter));
    }

    /**
     * @param {string} name
     * @param {string} rival
     * @returns {Encounter} For the first, over all rounds, with this page's games in the order of play.
     */
    between(name, rival) {
        return this.#encounters.get(name)?.get(rival) ?? { wins: 0, draws: 0, losses: 0, games: [] };
    }

    /**
     * @param {string} name
     * @returns {Game[]} Those of that player's that this page has.
     */
    gamesOf(name) {
        return [...(this.#encounters.get(name)?.values() ?? [])].flatMap(({ games }) => games);
    }

    /**
     * @param {Game} game
     * @param {string} [name] The player from whose side it is seen.
     * @returns {Route}
     */
    routeOf(game, name) {
        const players = this.#players.get(game) ?? [];
        const [player, against] = players[1] === name ? [players[1], players[0]] : players;
        return { player, against, round: String(game.round ?? ""), game: String(game.number) };
    }

    /**
     * @param {Game | undefined} game
     * @param {string} [name]
     */
    link(game, name) {
        return game && addressOf(this.routeOf(game, name));
    }
}
