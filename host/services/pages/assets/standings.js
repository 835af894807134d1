// The standings, with each rating's interval as a bar.
import { html, svg } from "./dom.js";
import { numeral, say } from "./language.js";
import { link } from "./layout.js";
import { route } from "./router.js";
import { matches, searchField } from "./search.js";
import { Table } from "./table.js";
import { faultCountInWords, faultsIn } from "./words.js";

/**
 * @param {Rating[]} ratings
 * @returns {(rating: Rating) => Child} Draws a rating on a scale that holds them all.
 */
function ratingBars(ratings) {
    const ends = ratings.flatMap(({ elo, elo_error: error }) =>
        elo === null || error === null ? [] : [elo - error, elo + error],
    );
    const low = Math.min(...ends);
    const high = Math.max(low + 1, ...ends);
    /** @param {number} elo */
    const at = (elo) => `${2 + (96 * (elo - low)) / (high - low)}%`;
    return ({ elo, elo_error: error }) =>
        elo !== null &&
        error !== null &&
        svg(
            "svg",
            { "aria-hidden": "true" },
            low <= 0 && high >= 0 && svg("line", { class: "zero", x1: at(0), x2: at(0), y2: "100%" }),
            svg("line", { x1: at(elo - error), x2: at(elo + error), y1: "50%", y2: "50%" }),
            svg("circle", { cx: at(elo), cy: "50%", r: 4.5 }),
        );
}

/**
 * @param {Rating & {group?: number | null}} rating
 * @param {boolean} inGroups
 */
export function ratingInWords({ elo, elo_error: error, group }, inGroups) {
    if (elo === null) {
        return "";
    }
    const rating = Math.round(elo);
    const signed = `${rating < 0 ? "−" : "+"}${Math.abs(rating)}`;
    const reach = error === null ? "" : `\u00a0±\u00a0${Math.round(error)}`;
    return inGroups
        ? say("ratingInGroup", { rating: signed + reach, group: group ?? 0 })
        : signed + reach;
}

/**
 * The rating in figures, and its interval as a bar.
 * @template {Rating} Row
 * @param {() => Row[]} all Those on the bars' scale. A change to them has to give a new array.
 * @param {(row: Row) => string} inWords
 * @returns {Column<Row>[]}
 */
export function ratingColumns(all, inWords) {
    /** @type {{ratings: Rating[], draw: (rating: Rating) => Child} | undefined} */
    let bars;
    /** @param {Rating} row */
    const drawBar = (row) => {
        bars = bars?.ratings === all() ? bars : { ratings: all(), draw: ratingBars(all()) };
        return bars.draw(row);
    };
    return [
        { name: "elo", value: (row) => row.elo ?? -Number.MAX_VALUE, cell: inWords },
        { name: "interval", kind: "bar", value: (row) => row.elo_error ?? 0, cell: drawBar },
    ];
}

/**
 * @param {number} best
 * @param {number} worst
 */
export function ranksInWords(best, worst) {
    return best === worst ? numeral(best) : say("rankRange", { best, worst });
}

/**
 * @param {Standing} standing
 * @param {FaultLink} faultLink
 */
function drawFaults(standing, faultLink) {
    return Object.entries(standing.faults).flatMap(([reason, count], place) => [
        place > 0 && ", ",
        html("a", { href: faultLink(standing, reason) }, faultCountInWords([reason, count])),
    ]);
}

/**
 * @param {ReportData["results"]} results
 * @returns {Column<Standing>}
 */
function roundReached({ rounds = [], missing }) {
    /** @param {Standing} standing */
    const value = ({ name }) =>
        rounds.findIndex(({ knocked_out: out }) => out?.includes(name)) + 1 ||
        rounds.length + (missing > 0 ? 0 : 1);
    return {
        name: "reached",
        value,
        cell: (row) => (value(row) > rounds.length ? say("champion") : numeral(value(row))),
    };
}

/**
 * The columns include every figure that ranks a player in this format.
 * @param {ReportData["results"]} results
 * @param {FaultLink} faultLink
 */
function columnsOf(results, faultLink) {
    const { standings, groups, format } = results;
    /** @type {(Column<Standing> | false)[]} */
    const columns = [
        { name: "rank", value: (row) => row.rank },
        {
            name: "player",
            kind: "name",
            value: (row) => row.name,
            cell: ({ name }) => link({ player: name }, name),
        },
        format === "knockout" && roundReached(results),
        format === "adaptive"
            ? { name: "games", value: (row) => row.wins + row.draws + row.losses }
            : { name: "points", value: (row) => row.points + row.bye_points },
        format === "swiss" && { name: "byes", value: (row) => row.byes },
        format === "swiss" && { name: "buchholz", value: (row) => row.buchholz },
        { name: "won", value: (row) => row.wins },
        { name: "drawn", value: (row) => row.draws },
        { name: "lost", value: (row) => row.losses },
        ...ratingColumns(() => standings, (row) => ratingInWords(row, groups > 1)),
        { name: "likelyRanks", value: (row) => row.ranks[0], cell: (row) => ranksInWords(...row.ranks) },
        { name: "headToHead", value: (row) => row.head_to_head },
        { name: "sonnebornBerger", value: (row) => row.sonneborn_berger },
        {
            name: "faults",
            kind: "words",
            value: (row) => faultsIn(row.faults),
            cell: (row) => drawFaults(row, faultLink),
        },
    ];
    return columns.filter((column) => column !== false);
}

/**
 * @param {ReportData["results"]} results
 * @param {FaultLink} faultLink
 */
export function drawStandings(results, faultLink) {
    const table = new Table("standings", columnsOf(results, faultLink));
    const narrow = () => table.show(results.standings.filter(({ name }) => matches(name, route().find)));
    narrow();
    return html(
        "div",
        {},
        html("div", { class: "filters" }, searchField(say("findPlayer"), narrow)),
        table.element,
    );
}
