// What has become of an upload, and whether it counts.
import { output, progress } from "./arena_layout.js";
import { dateInWords, isWaiting, percent } from "./arena_words.js";
import { html } from "./dom.js";
import { language, say } from "./language.js";
import { paragraph } from "./layout.js";

const steps = /** @type {const} */ (["step-received", "step-queue", "step-build", "step-games"]);

/** @param {Version} version */
function drawSteps({ status }) {
    const current = { queued: 1, checking: 2, failed: 2, ready: steps.length }[status];
    const items = steps.map((name, at) => {
        const look = at < current ? "done" : at === current && (status === "failed" ? "failed" : "current");
        return html("li", { class: look, "aria-current": at === current && "step" }, say(name));
    });
    return html("ol", { class: "steps" }, ...items);
}

/** @param {Version} version */
function statusInWords({ status, number, place, held_up: isHeldUp }) {
    if (isHeldUp) {
        return say("isHeldUp", { number });
    }
    return status === "queued" && place
        ? say("isQueued", { number, place })
        : say(status === "ready" ? "isReady" : status === "failed" ? "hasFailed" : "isBuilding", { number });
}

/**
 * @param {Finding} finding
 * @param {Version} version
 */
function drawProblem({ message, advice, fault }, version) {
    const help = fault && say(`${fault}-help`, { name: version.file || `v${version.number}` });
    return [output(message), paragraph("advice", advice?.[language], help)];
}

/**
 * @param {Finding} finding
 * @param {Version} version
 */
function drawRemark(finding, version) {
    return finding.fault
        ? [paragraph("remark", say("faultsAtTimes")), ...drawProblem(finding, version)]
        : [paragraph("remark", (language === "es" && finding.es) || finding.message)];
}

/** @param {Version} version */
export function drawVerdict(version) {
    const { status, received, file, problems, remarks } = version;
    const words = statusInWords(version);
    const details = [say("receivedAt", { time: dateInWords(received) }), file && say("playerFile", { file })];
    return [
        drawSteps(version),
        html("p", { class: `upload-status ${status === "failed" ? "bad" : ""}`, role: "status" }, words),
        isWaiting(version) && progress(words),
        ...problems.flatMap((problem) => drawProblem(problem, version)),
        ...remarks.flatMap((remark) => drawRemark(remark, version)),
        paragraph("note", details.filter(Boolean).join(" · ")),
    ];
}

/**
 * @param {Version} version
 * @param {Team} team
 * @returns {string | false} Why it does not count, or will not once it is checked.
 */
export function whyNotCounting(version, { chosen, versions }) {
    const { id, number, counts, late, withdrawn, status, days_late: days } = version;
    const isOtherChosen = chosen !== id && versions.some((other) => other.id === chosen && other.counts);
    /** @type {[boolean, import("./language.js").TextName][]} */
    const reasons = [
        [status === "failed", "failedSoNotCounting"],
        [withdrawn, "withdrawnSoNotCounting"],
        [late, "lateSoNotCounting"],
        [isOtherChosen, "otherIsChosen"],
        [chosen !== id && versions.some((other) => other.counts && other.days_late < days), "otherLosesLess"],
    ];
    const reason = reasons.find(([holds]) => holds);
    return !counts && reason !== undefined && say(reason[1], { number });
}

/**
 * @param {Version} version
 * @param {Team} team
 */
export function penaltyInWords({ number, days_late: count }, team) {
    const share = percent(Math.min(1, count * team.late_penalty));
    return count > 0 && say("latePenalty", { number, count, share });
}

/**
 * All that a team might not expect about what will be graded.
 * @param {Team} team
 */
export function drawWarnings(team) {
    const [latest] = team.versions;
    const counting = team.versions.find(({ counts }) => counts);
    const why = latest && whyNotCounting(latest, team);
    const instead = counting ? say("countsInstead", { number: counting.number }) : say("noneCounts");
    return [
        paragraph("warning", team.withdrawn && say("teamIsWithdrawn")),
        paragraph("warning", why, why && instead),
        paragraph("warning", counting && penaltyInWords(counting, team)),
    ];
}
