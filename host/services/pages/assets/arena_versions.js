// A team's versions with their ratings, and the choice of the one that counts.
import { post } from "./arena_calls.js";
import { askFirst, isStaff, panel } from "./arena_layout.js";
import { act } from "./arena_updates.js";
import { penaltyInWords } from "./arena_verdict.js";
import { dateInWords, eloInWords, hundredths, plays } from "./arena_words.js";
import { button, html } from "./dom.js";
import { numeral, say } from "./language.js";
import { link } from "./layout.js";
import { redraw } from "./redraw.js";
import { ratingColumns } from "./standings.js";
import { Table } from "./table.js";

/** @typedef {Version & Rating & {owner: Team}} Row */

/**
 * @param {Team} team
 * @param {Course} course
 */
function mayChoose({ deadline, now }, course) {
    return isStaff(course) || !deadline || now <= deadline.at;
}

/**
 * @param {Team} team
 * @param {number | null} version Null stands for whichever is the latest.
 */
function choose(team, version) {
    return post(`teams/${team.id}/choice`, { version });
}

/**
 * @param {Version} version
 * @param {Team} team
 * @param {Course} course
 */
export function choiceButton(version, team, course) {
    const { id, number, counts, late } = version;
    const isOpen = plays(version) && mayChoose(team, course) && (!late || isStaff(course));
    const text = say(counts ? "keepCounting" : "makeCount", { number });
    if (!isOpen || (counts && team.chosen === id)) {
        return false;
    }
    const penalty = !counts && penaltyInWords(version, team);
    const send = () => choose(team, id);
    return penalty ? askFirst(text, penalty, send) : button(text, () => act(send));
}

/** @param {Version} version */
function stateOf({ status, counts, late, withdrawn }) {
    /** @type {(import("./language.js").TextName | false)[]} */
    const tags = [counts ? "tag-counts" : `tag-${status}`, late && "tag-late", withdrawn && "tag-withdrawn"];
    return tags.filter((tag) => tag !== false);
}

/** @param {import("./language.js").TextName} name */
export function drawTag(name) {
    return html("span", { class: `tag ${name}` }, say(name));
}

export class VersionList {
    #course;
    /** @type {Row[]} */
    #rows = [];
    #rule = html("p", { class: "rule" });
    /** @type {Table<Row>} */
    #table = new Table(
        "versions",
        [
            {
                name: "version",
                kind: "label",
                value: ({ number }) => number,
                cell: ({ id, number }) => link({ version: String(id) }, say("versionNumber", { number })),
            },
            {
                name: "state",
                kind: "words",
                value: (row) => say(stateOf(row)[0]),
                cell: (row) => stateOf(row).map(drawTag),
            },
            ...ratingColumns(() => this.#rows, eloInWords),
            { name: "games", value: ({ games = 0 }) => games },
            {
                name: "bossesBeaten",
                value: ({ bosses = [] }) => bosses.filter(({ beaten }) => beaten).length,
            },
            {
                name: "points",
                value: ({ score }) => score?.points ?? -1,
                cell: ({ score }) => typeof score?.points === "number" && numeral(hundredths(score.points)),
            },
            {
                name: "received",
                value: ({ received }) => received,
                cell: ({ received }) => dateInWords(received),
            },
            {
                name: "choice",
                value: ({ counts }) => Number(counts),
                cell: (row) => choiceButton(row, row.owner, this.#course),
            },
        ],
        ({ id, counts }) => ({ "data-key": id, class: counts && "own" }),
    );

    element = panel("version-list", say("versions"), this.#rule, this.#table.element);

    /** @param {Course} course */
    constructor(course) {
        this.#course = course;
    }

    /** @param {Team} team */
    show(team) {
        const isOpen = mayChoose(team, this.#course);
        const chosen = team.versions.find(({ id, counts }) => id === team.chosen && counts);
        const usual = team.penalty_from ? "leastLateCounts" : "latestCounts";
        this.element.hidden = team.versions.length === 0;
        redraw(
            this.#rule,
            chosen ? say("chosenCounts", { number: chosen.number }) : say(usual),
            " ",
            !isOpen && say("error-closed"),
            isOpen && team.chosen !== null && button(say("useLatest"), () => act(() => choose(team, null))),
        );
        this.#rows = team.versions.map((one) => ({ elo: null, elo_error: null, ...one, owner: team }));
        this.#table.show(this.#rows);
    }
}
