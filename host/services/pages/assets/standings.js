// The standings, with each rating's interval as a bar.
import { html, svg } from "./dom.js";

/**
 * @param {Standing[]} standings
 * @returns {(standing: Standing) => Child} Draws a rating on a scale that holds them all.
 */
function ratingBars(standings) {
    const ends = standings.flatMap(({ elo, elo_error: error }) =>
        elo === null || error === null ? [] : [elo - error, elo + error],
    );
    const [low, high] = [Math.min(0, ...ends), Math.max(1, ...ends)];
    /** @param {number} elo */
    const at = (elo) => `${2 + (96 * (elo - low)) / (high - low)}%`;
    return ({ elo, elo_error: error }) =>
        elo !== null &&
        error !== null &&
        svg(
            "svg",
            { "aria-hidden": "true" },
            svg("line", { class: "zero", x1: at(0), x2: at(0), y2: "100%" }),
            svg("line", { x1: at(elo - error), x2: at(elo + error), y1: "50%", y2: "50%" }),
            svg("circle", { cx: at(elo), cy: "50%", r: 4.5 }),
        );
}

/**
 * @param {Standing} standing
 * @param {boolean} inGroups
 */
function ratingInWords({ elo, elo_error: error, group }, inGroups) {
    if (elo === null) {
        return "";
    }
    const rating = Math.round(elo);
    const signed = `${rating < 0 ? "−" : "+"}${Math.abs(rating)}`;
    const reach = error === null ? "" : ` ± ${Math.round(error)}`;
    return `${signed}${reach}${inGroups ? ` (group ${group})` : ""}`;
}

/**
 * @param {Standing} standing
 * @param {FaultLink} faultLink
 */
function faultsOf(standing, faultLink) {
    return Object.entries(standing.faults).flatMap(([reason, count], place) => [
        place > 0 && ", ",
        html("a", { href: faultLink(standing, reason) }, `${count} ${reason.replaceAll("-", " ")}`),
    ]);
}

/**
 * @param {ReportData["results"]} results
 * @param {FaultLink} faultLink
 */
export function drawStandings({ standings, groups }, faultLink) {
    const barOf = ratingBars(standings);
    const headings = ["Points", "Won", "Drawn", "Lost", "Elo", "95% interval", "Faults"];
    const rows = standings.map((standing) => {
        const { rank, name, points, wins, draws, losses } = standing;
        return html(
            "tr",
            {},
            html("td", {}, String(rank)),
            html("th", { scope: "row" }, name),
            ...[points, wins, draws, losses].map((count) => html("td", {}, String(count))),
            html("td", {}, ratingInWords(standing, groups > 1)),
            html("td", { class: "bar" }, barOf(standing)),
            html("td", {}, ...faultsOf(standing, faultLink)),
        );
    });
    const head = ["#", "Player", ...headings].map((text) => html("th", { scope: "col" }, text));
    return html(
        "table",
        { class: "standings" },
        html("thead", {}, html("tr", {}, ...head)),
        html("tbody", {}, ...rows),
    );
}
