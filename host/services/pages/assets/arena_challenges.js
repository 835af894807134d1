// Tries a version out: against an opponent of the team's choice, or against the reader.
import { get, post } from "./arena_calls.js";
import { GameList } from "./arena_games.js";
import { buttonRow, panel, progress, routeOfTeam, showArenaView, stateWarning } from "./arena_layout.js";
import { act, keepUpToDate } from "./arena_updates.js";
import { gamesIn, labelInWords, plays, scoreInWords } from "./arena_words.js";
import { button, html } from "./dom.js";
import { say } from "./language.js";
import { labelled, link, paragraph } from "./layout.js";
import { redraw } from "./redraw.js";
import { navigate } from "./router.js";

/** @param {Challenge} challenge */
export function isOpen(challenge) {
    return gamesIn(challenge) < challenge.due;
}

/**
 * @param {number} version
 * @param {number} opponent Of another team, the server takes whichever version is on the ladder.
 * @returns {Promise<Route>} Where its games come.
 */
export async function challenge(version, opponent) {
    const { id } = await post(`submissions/${version}/challenges`, { opponent });
    return { version: String(version), challenge: String(id) };
}

/** @param {Challenge} one */
function pairInWords({ own, opponent }) {
    return say("against", { own: `v${own.number}`, opponent: labelInWords(opponent) });
}

/** @param {Challenge} one */
function drawOutcome(one) {
    const played = say("gamesPlayed", { played: gamesIn(one), due: one.due });
    return isOpen(one)
        ? [html("span", {}, played), progress(played, gamesIn(one) / one.due)]
        : [html("span", {}, scoreInWords(one))];
}

/**
 * @param {Version} own
 * @param {Team} team
 * @param {Ladder} ladder
 */
function drawOpponents(own, team, { bosses, standings }) {
    /** @type {(label: string, choices: {key: string, value: number, text: string}[]) => Child} */
    const group = (label, choices) =>
        choices.length > 0 &&
        html(
            "optgroup",
            { label, "data-key": label },
            ...choices.map(({ key, value, text }) => html("option", { value, "data-key": key }, text)),
        );
    // In an order that lasts, so that the list does not change under the pointer.
    const others = standings
        .filter((row) => row.team !== team.id)
        .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    const versions = team.versions.filter((version) => plays(version) && version.id !== own.id);
    return [
        group(
            say("bosses"),
            bosses.map(({ name, version }) => ({ key: name, value: version, text: name })),
        ),
        group(
            say("teams"),
            others.map((row) => ({ key: `${row.team}`, value: row.version, text: row.name })),
        ),
        group(
            say("ownVersions"),
            versions.map(({ id, number }) => ({ key: `${id}`, value: id, text: `v${number}` })),
        ),
    ];
}

export class Practice {
    #version = 0;
    #title = html("h2");
    #opponent = html("select", { name: "opponent" });
    #challenges = html("ul", { class: "challenges" });

    /** @param {Course} course */
    constructor({ sides, limits }) {
        const send = () => act(() => challenge(this.#version, Number(this.#opponent.value)));
        this.element = panel(
            "practice",
            false,
            this.#title,
            html(
                "div",
                { class: "filters" },
                labelled(say("opponent"), this.#opponent),
                button(say("challenge"), send),
            ),
            paragraph("note", say("challengeHelp", limits)),
            this.#challenges,
            html("h3", {}, say("playYourself")),
            buttonRow(
                ...sides.map((side, seat) =>
                    button(say("playAs", { side }), () => act(() => this.#play(seat))),
                ),
            ),
        );
    }

    /**
     * @param {Version | undefined} version
     * @param {Team} team
     * @param {Ladder} ladder
     */
    show(version, team, ladder) {
        this.element.hidden = !version || !plays(version);
        if (!version) {
            return;
        }
        this.#version = version.id;
        this.#title.textContent = say("tryVersion", { number: version.number });
        redraw(this.#opponent, ...drawOpponents(version, team, ladder));
        const lines = team.challenges.map((one) =>
            html(
                "li",
                { "data-key": one.id },
                link({ version: String(one.own.version), challenge: String(one.id) }, pairInWords(one)),
                ...drawOutcome(one),
            ),
        );
        redraw(this.#challenges, ...lines);
    }

    /** @param {number} seat The reader's. */
    async #play(seat) {
        const version = String(this.#version);
        const { id } = await post(`submissions/${version}/play`, { seat });
        navigate({ version, play: String(id) });
    }
}

/**
 * One challenge, with its games as they come.
 * @param {Visit} visit
 * @param {number} versionId
 * @param {number} id
 */
export async function showChallenge({ course, signal }, versionId, id) {
    const summary = html("div");
    const games = new GameList();
    /** @type {Version} */
    const version = await get(`submissions/${versionId}`, signal);
    await keepUpToDate(signal, async () => {
        /** @type {Team} */
        const team = await get(`teams/${version.team}`, signal);
        await games.update(version, team, signal, id);
        const shown = team.challenges.find((one) => one.id === id);
        redraw(
            summary,
            html("p", {}, link(routeOfTeam(course, team.id), say("backTo", { name: team.name }))),
            stateWarning(team.state),
            shown &&
                panel(
                    "challenge",
                    pairInWords(shown),
                    html("p", { class: "totals", role: "status" }, ...drawOutcome(shown)),
                ),
        );
        return shown !== undefined && isOpen(shown);
    });
    showArenaView(course, say("kind-challenge"), summary, games.element);
}
