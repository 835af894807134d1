// A team's page, which is a student's home, and the page of one of its versions.
import { get } from "./arena_calls.js";
import { isOpen, Practice } from "./arena_challenges.js";
import { GameList } from "./arena_games.js";
import { buttonRow, downloadButton, isStaff, panel, routeOfTeam, showArenaView } from "./arena_layout.js";
import { starterButtons, stateWarning } from "./arena_layout.js";
import { drawResults } from "./arena_results.js";
import { TeamTools, withdrawalButton } from "./arena_team_tools.js";
import { keepUpToDate } from "./arena_updates.js";
import { Uploader } from "./arena_upload.js";
import { drawVerdict, drawWarnings, penaltyInWords, whyNotCounting } from "./arena_verdict.js";
import { choiceButton, VersionList } from "./arena_versions.js";
import { deadlineInWords, isWaiting, percent } from "./arena_words.js";
import { html } from "./dom.js";
import { listOf, say } from "./language.js";
import { link, paragraph } from "./layout.js";
import { redraw } from "./redraw.js";

/** The standings are a longer answer than a team's, so they are asked for less often. */
const ladderMilliseconds = 4000;

/** The parts that both pages have about one version: its results, the ways to try it, and its games. */
class VersionParts {
    #signal;
    /** @type {Ladder | undefined} */
    #ladder;
    #ladderTime = 0;
    /** @type {Version | undefined} */
    #version;
    results = panel("results", false);
    games = new GameList();

    /** @param {Visit} visit */
    constructor({ course, signal }) {
        this.#signal = signal;
        this.practice = new Practice(course);
    }

    /**
     * @param {Version | undefined} version
     * @param {Team} team
     * @returns {Promise<boolean>} Whether anything of the team's is moving.
     */
    async update(version, team) {
        const before = this.#version;
        const isOld = performance.now() - this.#ladderTime > ladderMilliseconds;
        if (!this.#ladder || isOld || version?.counts !== before?.counts || version?.id !== before?.id) {
            this.#ladder = /** @type {Ladder} */ (await get("standings", this.#signal));
            this.#ladderTime = performance.now();
        }
        await this.games.update(version, team, this.#signal);
        this.#version = version;
        this.results.hidden = version?.status !== "ready";
        if (version) {
            const title = say(version.counts ? "versionCounts" : "versionNumber", { number: version.number });
            redraw(this.results, html("h2", {}, title), ...drawResults(version, this.#ladder));
        }
        this.practice.show(version, team, this.#ladder);
        const isPlaying = version?.placing || typeof version?.scoring === "number";
        const hasPlayed = version?.games !== before?.games;
        return isPlaying || hasPlayed || team.versions.some(isWaiting) || team.challenges.some(isOpen);
    }
}

/** @param {Team} team */
function drawDeadlines({ deadline, extension, penalty_from: penalty, late_penalty: share, now }) {
    /** @type {(name: string, moment: Deadline, more?: string) => Child} */
    const line = (name, moment, more = "") =>
        html("p", { class: "deadline" }, html("b", {}, name), ` ${deadlineInWords(moment, now)} ${more}`);
    const isExtended = extension !== null && extension.at === deadline?.at;
    return [
        penalty && line(say("dueLabel"), penalty, say("penaltyRule", { share: percent(share) })),
        deadline && line(say(isExtended ? "extendedLabel" : "deadlineLabel"), deadline),
    ].map((node) => node ?? false);
}

/** @param {Course} course */
function drawWelcome(course) {
    return [
        html("h2", {}, say("welcome")),
        html(
            "ol",
            {},
            html("li", {}, link({ view: "rules" }, say("readRules"))),
            course.starters.length > 0 &&
                html("li", {}, say("takeStarter"), buttonRow(...starterButtons(course))),
            html("li", {}, say("thenUpload")),
        ),
    ];
}

/**
 * @param {Visit} visit
 * @param {number} id
 */
export async function showTeam(visit, id) {
    const { course, signal } = visit;
    const [about, warnings, latest] = [html("div"), html("div", { role: "status" }), html("div")];
    const welcome = panel("results welcome", false, ...drawWelcome(course));
    const parts = new VersionParts(visit);
    const versions = new VersionList(course);
    const tools = isStaff(course) ? new TeamTools(id) : undefined;
    let name = "";
    await keepUpToDate(signal, async () => {
        /** @type {Team} */
        const team = await get(`teams/${id}`, signal);
        const counting = team.versions.find(({ counts }) => counts);
        const isMoving = await parts.update(counting, team);
        name = team.name;
        const facts = [course.title, listOf(team.members)].filter(Boolean).join(" · ");
        redraw(about, paragraph("faint", facts), ...drawDeadlines(team));
        redraw(warnings, stateWarning(team.state), ...drawWarnings(team));
        redraw(latest, ...team.versions.slice(0, 1).flatMap(drawVerdict));
        welcome.hidden = counting !== undefined;
        versions.show(team);
        tools?.show(team);
        return isMoving;
    });
    const upload = panel("upload", say("uploadTitle"), new Uploader(visit, id).element, latest);
    showArenaView(
        course,
        name,
        about,
        warnings,
        tools?.element,
        html("div", { class: "columns" }, upload, welcome, parts.results, parts.practice.element),
        versions.element,
        parts.games.element,
    );
}

/**
 * @param {Visit} visit
 * @param {number} id
 */
export async function showVersion(visit, id) {
    const { course, signal } = visit;
    const [about, upload] = [html("div"), panel("upload", false)];
    const parts = new VersionParts(visit);
    let title = "";
    await keepUpToDate(signal, async () => {
        /** @type {Version} */
        const version = await get(`submissions/${id}`, signal);
        /** @type {Team} */
        const team = await get(`teams/${version.team}`, signal);
        const isMoving = await parts.update(version, team);
        title = `${team.name} v${version.number}`;
        redraw(
            about,
            html("p", {}, link(routeOfTeam(course, team.id), say("backTo", { name: team.name }))),
            stateWarning(team.state),
            paragraph("warning", whyNotCounting(version, team)),
            paragraph("warning", penaltyInWords(version, team)),
        );
        redraw(
            upload,
            html("h2", {}, say("theUpload")),
            ...drawVerdict(version),
            buttonRow(
                downloadButton(say("downloadFiles"), `submissions/${id}/files`, `${title}.zip`),
                choiceButton(version, team, course),
                isStaff(course) && withdrawalButton(version),
            ),
        );
        return isMoving;
    });
    showArenaView(
        course,
        title,
        about,
        html("div", { class: "columns" }, upload, parts.results, parts.practice.element),
        parts.games.element,
    );
}
