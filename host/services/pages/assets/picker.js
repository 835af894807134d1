// Follows a person's clicks until they add up to a move.

export class Picker {
    /** @type {{move: string, spots: string[]}[]} */
    #ways;
    /** @type {string[]} */
    #chosen = [];
    /** @type {string[]} */
    #hinted = [];

    /** @param {Offer[]} offer */
    constructor(offer) {
        this.#ways = offer.flatMap(({ move, ways }) => ways.map((spots) => ({ move, spots })));
    }

    /** @param {string[]} clicks */
    #waysThrough(clicks) {
        return this.#ways.filter(({ spots }) => clicks.every((spot, at) => spots[at] === spot));
    }

    /**
     * A click that leads nowhere begins afresh.
     * @param {string | undefined} spot
     * @returns {string | undefined} The move, once it is whole.
     */
    click(spot) {
        const takesBack = this.#chosen.length === 1 && this.#chosen[0] === spot;
        const tries = spot === undefined || takesBack ? [] : [[...this.#chosen, spot], [spot]];
        this.#chosen = tries.find((clicks) => this.#waysThrough(clicks).length > 0) ?? [];
        const [way] = this.#waysThrough(this.#chosen);
        if (way?.spots.length !== this.#chosen.length) {
            return undefined;
        }
        this.#chosen = [];
        return way.move;
    }

    /** @param {string} move */
    hint(move) {
        this.#chosen = [];
        this.#hinted = this.#ways.find((way) => way.move === move)?.spots ?? [];
    }

    /**
     * @param {string | undefined} spot
     * @returns {Attributes | undefined} For a spot that has a part in the move being made.
     */
    handleOf(spot) {
        if (spot === undefined) {
            return undefined;
        }
        const next = this.#chosen.length;
        const classes = [
            this.#waysThrough(this.#chosen).some(({ spots }) => spots[next] === spot) && "offered",
            this.#chosen.includes(spot) && "chosen",
            this.#hinted.includes(spot) && "hinted",
        ].filter(Boolean);
        if (classes.length === 0 && this.#waysThrough([spot]).length === 0) {
            return undefined;
        }
        const names = ["handle", ...classes].join(" ");
        return { class: names, "data-spot": spot, role: "button", tabindex: 0 };
    }
}
