// How a version does: its rating, the bosses, and the rubric's visible tests.
import { progress } from "./arena_layout.js";
import { eloInWords, gamesIn, hundredths, percent, scoreInWords } from "./arena_words.js";
import { html } from "./dom.js";
import { listOf, numeral, say } from "./language.js";
import { link, paragraph } from "./layout.js";
import { faultCountInWords } from "./words.js";

/**
 * @param {string} name
 * @param {Child} value
 * @param {string | false} remark
 */
function figure(name, value, remark) {
    return html("div", {}, html("dt", {}, name), html("dd", {}, value || "–"), html("dd", {}, remark));
}

/**
 * @param {Version} version
 * @param {Ladder} ladder
 */
function drawFigures({ id, games = 0, score, ...rating }, { standings }) {
    const row = standings.find(({ version }) => version === id);
    const [best, worst] = row?.ranks ?? [];
    const rank = row && say("outOf", { part: row.rank, whole: standings.length });
    const points = score?.points ?? null;
    return html(
        "dl",
        { class: "figures" },
        figure(say("elo"), eloInWords(rating), say("gameCount", { count: games })),
        figure(
            say("rank"),
            rank && link({ view: "standings" }, rank),
            best !== worst && say("couldBe", { best: best ?? 0, worst: worst ?? 0 }),
        ),
        figure(
            say("points"),
            points !== null && say("outOf", { part: hundredths(points), whole: score?.max_points ?? 0 }),
            say("onVisibleTests"),
        ),
    );
}

/** @param {Version} version */
function drawBosses({ bosses = [], placing }) {
    const next = bosses.find(({ beaten }) => !beaten);
    const items = bosses.map((boss) => {
        const isPlaying = placing && boss === next;
        const state = boss.beaten ? "beaten" : isPlaying ? "meeting" : gamesIn(boss) ? "unbeaten" : "unmet";
        return html(
            "li",
            { class: state },
            html("b", {}, boss.name),
            html("span", {}, say(`boss-${state}`)),
            gamesIn(boss) > 0 &&
                html("small", { title: scoreInWords(boss) }, `${boss.wins}–${boss.draws}–${boss.losses}`),
        );
    });
    return [
        html("h3", {}, say("bosses")),
        html("ol", { class: "bosses" }, ...items),
        paragraph("note", say("bossesHelp")),
    ];
}

/** @param {TestScore} test */
function drawTest({ name, points, max_points: most, min_score: needed, score, ...test }) {
    const faults = Object.entries(test.faults ?? {}).map(faultCountInWords);
    const remarks = [
        score === undefined ? say("testNotGraded") : say("testScore", { score: percent(score) }),
        needed > 0 && say("testNeeds", { score: percent(needed) }),
        faults.length > 0 && say("testFaults", { faults: listOf(faults) }),
        test.max_faults !== null && say("faultsAllowed", { count: test.max_faults }),
    ];
    return html(
        "li",
        {},
        html("span", {}, name),
        html("meter", { value: points ?? 0, max: most, "aria-hidden": "true" }),
        html("b", {}, `${points === null ? "–" : numeral(points)} / ${numeral(most)}`),
        html("small", {}, remarks.filter(Boolean).join(" ")),
    );
}

/** @param {Version} version */
function drawTests({ score, scoring = null }) {
    if (!score && scoring === null) {
        return [];
    }
    const running = say("testsRunning", { share: percent(Math.floor(100 * (scoring ?? 0)) / 100) });
    return [
        html("h3", {}, say("visibleTests")),
        ...(score
            ? [html("ul", { class: "tests" }, ...score.tests.map(drawTest))]
            : [paragraph("", running), progress(running, scoring ?? 0)]),
    ];
}

/**
 * @param {Version} version One that is ready.
 * @param {Ladder} ladder
 */
export function drawResults(version, ladder) {
    return [drawFigures(version, ladder), ...drawBosses(version), ...drawTests(version)];
}
