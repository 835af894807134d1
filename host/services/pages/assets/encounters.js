// What happened between any two players of a tournament, and where its replays are.

/** @typedef {{wins: number, draws: number, losses: number}} Score */

export class Encounters {
    /** @type {Map<number, Score>} */
    #scores = new Map();
    /** @type {Map<number, number[]>} */
    #replays = new Map();
    #players;

    /** @param {ReportData} data */
    constructor({ results, scores, index }) {
        this.#players = results.standings.length;
        for (let at = 0; at < scores.length; at += 5) {
            const [one, other, wins, draws, losses] = scores.slice(at, at + 5);
            this.#add(one, other, { wins, draws, losses });
            this.#add(other, one, { wins: losses, draws, losses: wins });
        }
        const inOrder = [...index.entries()].sort(([, a], [, b]) => a[2] - b[2] || a[3] - b[3]);
        for (const [game, [one, other]] of inOrder) {
            const games = this.replays(one, other);
            games.push(game);
            this.#replays.set(this.#key(one, other), games).set(this.#key(other, one), games);
        }
    }

    /**
     * @param {number} place
     * @param {number} other
     */
    #key(place, other) {
        return place * this.#players + other;
    }

    /**
     * @param {number} place
     * @param {number} other
     * @param {Score} more
     */
    #add(place, other, more) {
        const { wins, draws, losses } = this.score(place, other);
        this.#scores.set(this.#key(place, other), {
            wins: wins + more.wins,
            draws: draws + more.draws,
            losses: losses + more.losses,
        });
    }

    /**
     * @param {number} place
     * @param {number} other
     * @returns {Score} For the first, over all rounds.
     */
    score(place, other) {
        return this.#scores.get(this.#key(place, other)) ?? { wins: 0, draws: 0, losses: 0 };
    }

    /**
     * @param {number} place
     * @param {number} other
     * @returns {number[]} Indexes of the bundle's games, in the order of play.
     */
    replays(place, other) {
        return this.#replays.get(this.#key(place, other)) ?? [];
    }

    /**
     * @param {number} place
     * @param {number} other
     * @param {number} game The one to open first.
     * @returns {string | undefined} Nothing if the page has no game of theirs.
     */
    link(place, other, game = this.replays(place, other)[0]) {
        return game === undefined ? undefined : `#${place}-${other}-${game}`;
    }
}
