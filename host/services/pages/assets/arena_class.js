// Staff's home: what is broken, the teams, the deadline, grading and the export.
import { get, post } from "./arena_calls.js";
import { DeadlineForm } from "./arena_deadline.js";
import { askFirst, buttonRow, downloadButton, output, panel, progress } from "./arena_layout.js";
import { showArenaView } from "./arena_layout.js";
import { act, keepUpToDate } from "./arena_updates.js";
import { drawTag } from "./arena_versions.js";
import { dateInWords, deadlineInWords, eloInWords, hundredths } from "./arena_words.js";
import { button, html } from "./dom.js";
import { listOf, numeral, say } from "./language.js";
import { link, paragraph } from "./layout.js";
import { redraw } from "./redraw.js";
import { route } from "./router.js";
import { matches, searchField } from "./search.js";
import { Table } from "./table.js";

/** @param {TeamSummary} team */
function lacksPlayer({ role, counting }) {
    return role === "team" && !counting;
}

/** @param {TeamSummary} team */
function drawLastUpload({ last }) {
    return last
        ? [
              link({ version: String(last.id) }, `v${last.number}`),
              " ",
              drawTag(`tag-${last.status}`),
              last.late && drawTag("tag-late"),
              ` ${dateInWords(last.received)}`,
          ]
        : say("noUploads");
}

/** @type {Column<TeamSummary>[]} */
const columns = [
    {
        name: "team",
        kind: "name",
        value: ({ name }) => name,
        cell: ({ id, name, role, withdrawn, members }) => [
            link({ team: String(id) }, name),
            " ",
            role === "guest" && drawTag("tag-guest"),
            withdrawn && drawTag("tag-team-withdrawn"),
            html("small", {}, listOf(members)),
        ],
    },
    {
        name: "counting",
        kind: "words",
        value: ({ counting }) => counting?.number ?? 0,
        cell: ({ counting }) =>
            counting ? link({ version: String(counting.id) }, `v${counting.number}`) : drawTag("tag-nothing"),
    },
    {
        name: "points",
        value: ({ counting }) => counting?.points ?? -1,
        cell: ({ counting }) => typeof counting?.points === "number" && numeral(hundredths(counting.points)),
    },
    {
        name: "elo",
        value: ({ counting }) => counting?.elo ?? -Number.MAX_VALUE,
        cell: ({ counting }) => counting !== null && eloInWords(counting),
    },
    { name: "lastUpload", kind: "words", value: ({ last }) => last?.received ?? 0, cell: drawLastUpload },
    {
        name: "extension",
        kind: "words",
        value: ({ extension }) => extension?.at ?? 0,
        cell: ({ extension }) => extension?.text,
    },
];

/** @param {Overview} overview */
function drawNotices({ notices }) {
    const items = notices.map(({ message }) => html("li", { lang: "en" }, message));
    return items.length > 0 && panel("notices", say("notices"), html("ul", {}, ...items));
}

/** @param {Overview} overview */
function missingInWords({ teams }) {
    const all = teams.filter(({ role }) => role === "team").length;
    const count = teams.filter(lacksPlayer).length;
    return all === 0 ? say("noTeams") : count > 0 ? say("teamsMissing", { count, all }) : say("allTeamsPlay");
}

/**
 * @param {Overview} overview
 * @param {string[]} names Those that belong here, if the arena has them.
 */
function drawDownloads({ downloads }, names) {
    return names
        .filter((name) => downloads.includes(name))
        .map((name) => downloadButton(say("downloadFile", { name }), `downloads/${name}`, name));
}

/** @param {Overview} overview */
function drawGrading(overview) {
    const { grading, deadline, now, teams } = overview;
    const { running, played, due, problem, summary } = grading;
    const ends = [deadline, ...teams.map(({ extension }) => extension)];
    const isEarly = ends.some((end) => end && now <= end.at);
    const question = [isEarly && say("gradingEarly"), missingInWords(overview), say("gradeQuestion")];
    const status = due > 0 ? say("gamesPlayed", { played, due }) : say("gradingBegins");
    const start = askFirst(say("grade"), question.filter(Boolean).join(" "), () => post("grading"));
    // While it runs, the files are those of the grading before.
    const files = drawDownloads(overview, ["gradebook.csv", "grades.csv", "copies.html"]);
    return [
        html("h2", {}, say("grading")),
        paragraph("faint", say("gradingHelp")),
        running ? paragraph("", status) : buttonRow(start),
        running && progress(status, due > 0 ? played / due : undefined),
        problem !== "" && paragraph("problem", say("gradingFailed", { reason: problem })),
        !running && output(summary),
        !running && html("div", { class: "files buttons" }, ...files),
    ];
}

/** @param {HTMLElement} place Where to say how it goes. */
async function exportInto(place) {
    redraw(place, paragraph("", say("exporting")), progress(say("exporting")));
    try {
        const { report, players, command } = await post("export");
        redraw(place, paragraph("", say("exported", { report, players })), output(command));
    } catch (error) {
        redraw(place);
        throw error;
    }
}

/** @param {Visit} visit */
export async function showClass({ course, signal }) {
    const [notices, exported] = [html("div", { role: "status" }), html("div", { role: "status" })];
    const [summary, deadline, files] = [html("div"), html("p", { class: "deadline" }), buttonRow()];
    const grading = panel("grading", false);
    const form = new DeadlineForm("deadline", (text) => post("deadline", { deadline: text }));
    const table = new Table("teams", columns, ({ id }) => ({ "data-key": id }));
    /** @type {TeamSummary[]} */
    let teams = [];
    const narrow = () =>
        table.show(teams.filter(({ name, members }) => matches([name, ...members].join(" "), route().find)));
    await keepUpToDate(signal, async () => {
        /** @type {Overview} */
        const overview = await get("staff", signal);
        const { state, queue, now } = overview;
        teams = [...overview.teams].sort((a, b) => Number(lacksPlayer(b)) - Number(lacksPlayer(a)));
        narrow();
        redraw(notices, drawNotices(overview));
        redraw(
            summary,
            paragraph(teams.some(lacksPlayer) ? "totals warning" : "totals", missingInWords(overview)),
            paragraph("faint", say(`staff-${state}`), queue > 0 && say("queueLength", { count: queue })),
        );
        redraw(deadline, overview.deadline ? deadlineInWords(overview.deadline, now) : say("noDeadline"));
        form.show(overview.deadline, now);
        redraw(grading, ...drawGrading(overview));
        redraw(
            files,
            button(say("export"), () => act(() => exportInto(exported))),
            ...drawDownloads(overview, ["report.html", "links.csv"]),
        );
        return overview.grading.running || queue > 0;
    });
    showArenaView(
        course,
        course.title,
        notices,
        summary,
        html(
            "div",
            { class: "thirds" },
            panel("deadline-form", say("deadline"), deadline, form.element),
            grading,
            panel("export", say("files"), paragraph("faint", say("exportHelp")), files, exported),
        ),
        panel(
            "team-list",
            say("teams"),
            html("div", { class: "filters" }, searchField(say("findTeamOrStudent"), narrow)),
            table.element,
        ),
    );
}
