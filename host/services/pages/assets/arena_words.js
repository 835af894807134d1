// The arena's times, names and results in words.
import { listOf, locale, say } from "./language.js";
import { ratingInWords } from "./standings.js";

const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const percents = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 });

/**
 * In the reader's time zone.
 * @param {number} time
 */
export function dateInWords(time) {
    return dates.format(1000 * time);
}

/** @param {number} share */
export function percent(share) {
    return percents.format(share);
}

/**
 * Its largest unit and the next, rounded down, so that it never promises more time than there is.
 * @param {number} seconds
 */
function durationInWords(seconds) {
    const amounts = Object.entries({
        day: Math.floor(seconds / 86400),
        hour: Math.floor(seconds / 3600) % 24,
        minute: Math.floor(seconds / 60) % 60,
    });
    const first = amounts.findIndex(([, amount]) => amount > 0);
    const parts = amounts
        .slice(first, first + 2)
        .filter(([, amount]) => amount > 0)
        .map(([unit, amount]) => amount.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" }));
    return first < 0 ? say("underAMinute") : listOf(parts);
}

/**
 * @param {Deadline} deadline
 * @param {number} now By the server's clock, which is the one that counts.
 */
export function deadlineInWords({ text, at }, now) {
    const left = now > at ? say("hasPassed") : say("timeLeft", { time: durationInWords(at - now) });
    return `${say("statedAndLocal", { stated: text, local: dateInWords(at) })} ${left}`;
}

/** @param {Pick<VersionLabel, "name" | "role" | "number">} label */
export function labelInWords({ name, role, number }) {
    return role === "boss" ? name : `${name} v${number}`;
}

/**
 * The bosses fix the scale, so a rating is no difference from an average, and needs no plus sign.
 * @param {Partial<Rating>} rating
 */
export function eloInWords({ elo = null, elo_error: error = null }) {
    return ratingInWords({ elo, elo_error: error || null }, false).replace("+", "");
}

/** @param {Partial<Score>} score */
export function scoreInWords({ wins = 0, draws = 0, losses = 0 }) {
    return say("wonDrewLost", { wins, draws, losses });
}

/** @param {Score} score */
export function gamesIn({ wins, draws, losses }) {
    return wins + draws + losses;
}

/** @param {number} points */
export function hundredths(points) {
    return Math.round(100 * points) / 100;
}

/** @param {Pick<Version, "status">} version */
export function isWaiting({ status }) {
    return status === "queued" || status === "checking";
}

/** @param {Version} version */
export function plays({ status, withdrawn }) {
    return status === "ready" && !withdrawn;
}
