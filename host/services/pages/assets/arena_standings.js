// The ladder, with the bosses among the teams.
import { get } from "./arena_calls.js";
import { challenge } from "./arena_challenges.js";
import { isStaff, showArenaView, stateWarning } from "./arena_layout.js";
import { act, keepUpToDate } from "./arena_updates.js";
import { drawTag } from "./arena_versions.js";
import { eloInWords } from "./arena_words.js";
import { button, html } from "./dom.js";
import { numeral, say } from "./language.js";
import { link, paragraph } from "./layout.js";
import { redraw } from "./redraw.js";
import { navigate, route } from "./router.js";
import { matches, searchField } from "./search.js";
import { ranksInWords, ratingColumns } from "./standings.js";
import { Table } from "./table.js";

/** @typedef {LadderBoss & Partial<LadderTeam>} Row */

/**
 * The teams keep the server's order, and each boss stands before the first team that is rated below it.
 * @param {Ladder} ladder
 */
function rowsOf({ standings, bosses }) {
    /** @type {Row[]} */
    const rows = [...standings];
    for (const boss of bosses) {
        const below = rows.findIndex(({ elo }) => (elo ?? -Infinity) < (boss.elo ?? -Infinity));
        rows.splice(below < 0 ? rows.length : below, 0, { ...boss, role: "boss" });
    }
    return rows;
}

/**
 * @param {Course} course
 * @param {() => Row[]} rows
 * @returns {Column<Row>[]}
 */
function columnsOf(course, rows) {
    /** @param {Row} row */
    const drawName = ({ name, team, role, number }) => [
        team && isStaff(course) ? link({ team: String(team) }, name) : name,
        " ",
        number !== undefined && html("small", {}, `v${number} `),
        (role === "boss" || role === "guest") && drawTag(`tag-${role}`),
        team === course.caller.id && drawTag("tag-own"),
    ];
    /** @param {Row} row */
    const drawChallenge = (row) => {
        const own = rows().find(({ team }) => team === course.caller.id);
        const label = { "aria-label": say("challengeWhom", { name: row.name }) };
        const send = async () => own && navigate(await challenge(own.version, row.version));
        return own !== undefined && own !== row && button(say("challenge"), () => act(send), label);
    };
    /** @type {Column<Row>[]} */
    const columns = [
        {
            name: "rank",
            value: (row) => rows().indexOf(row),
            cell: ({ rank }) => rank !== undefined && numeral(rank),
        },
        { name: "team", kind: "name", value: ({ name }) => name, cell: drawName },
        ...ratingColumns(rows, eloInWords),
        {
            name: "likelyRanks",
            value: ({ ranks }) => ranks?.[0] ?? Number.MAX_VALUE,
            cell: ({ ranks }) => ranks && ranksInWords(...ranks),
        },
        { name: "won", value: ({ wins }) => wins },
        { name: "drawn", value: ({ draws }) => draws },
        { name: "lost", value: ({ losses }) => losses },
        { name: "kind-challenge", value: (row) => rows().indexOf(row), cell: drawChallenge },
    ];
    return isStaff(course) ? columns.slice(0, -1) : columns;
}

/** @param {Visit} visit */
export async function showStandings({ course, signal }) {
    /** @type {Row[]} */
    let rows = [];
    const notes = html("div");
    const table = new Table(
        "standings",
        columnsOf(course, () => rows),
        ({ team, name }) => ({
            "data-key": team ?? `boss ${name}`,
            class: team === undefined ? "boss" : team === course.caller.id && "own",
        }),
    );
    const narrow = () => table.show(rows.filter(({ name }) => matches(name, route().find)));
    await keepUpToDate(signal, async () => {
        /** @type {Ladder} */
        const ladder = await get("standings", signal);
        rows = rowsOf(ladder);
        narrow();
        const own = ladder.standings.find(({ team }) => team === course.caller.id);
        const [best, worst] = own?.ranks ?? [0, 0];
        redraw(
            notes,
            stateWarning(ladder.state),
            paragraph("warning", ladder.starts_decide && say("startsDecideLadder")),
            paragraph(
                "totals",
                own && say("yourRank", { rank: own.rank, count: ladder.standings.length }),
                best !== worst && say("yourRanksOpen", { best, worst }),
                !own && !isStaff(course) && say("notOnLadder"),
            ),
        );
        return false;
    });
    showArenaView(
        course,
        say("standings"),
        notes,
        html("div", { class: "filters" }, searchField(say("findTeam"), narrow)),
        table.element,
        paragraph("note", say("ladderHelp"), say("ranksHelp")),
    );
}
