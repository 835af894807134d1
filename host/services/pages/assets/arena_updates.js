// Keeps the view that is shown up to date, runs what its buttons ask for, and says when either fails.
import { button, html } from "./dom.js";
import { dropDoubleClicks } from "./double_click.js";
import { say } from "./language.js";
import { redraw } from "./redraw.js";
import { messageOf } from "./words.js";

const movingMilliseconds = 1000;
const restingMilliseconds = 5000;

const stale = html("div", { role: "status" });
const failure = html("div", { role: "alert" });
let actionsUnderWay = 0;
let refresh = () => {};

/** They stay in sight, wherever the page is scrolled to. */
export const messages = html("div", { class: "messages" }, stale, failure);

dropDoubleClicks(() => actionsUnderWay > 0);
document.addEventListener("visibilitychange", () => refresh());

export function clearMessages() {
    redraw(stale);
    redraw(failure);
}

/**
 * Does what the reader asked for, and then brings the view up to date.
 * @param {() => Promise<unknown>} action
 */
export async function act(action) {
    redraw(failure);
    ++actionsUnderWay;
    try {
        await action();
    } catch (error) {
        const close = button(say("close"), () => redraw(failure));
        redraw(failure, html("p", {}, html("span", {}, messageOf(error)), close));
    }
    --actionsUnderWay;
    refresh();
}

/**
 * Calls `update` now, and then again and again while the view is in sight. Only the first call's failure
 * is thrown.
 * @param {AbortSignal} signal
 * @param {() => Promise<boolean>} update It gives true while things change, and is then called more often.
 */
export async function keepUpToDate(signal, update) {
    /** @type {number | undefined} */
    let timer;
    let isUpdating = false;
    let isDue = false;
    /** @param {boolean} isMoving */
    const wait = (isMoving) => {
        timer = setTimeout(again, isDue ? 0 : isMoving ? movingMilliseconds : restingMilliseconds);
    };
    const again = async () => {
        clearTimeout(timer);
        isDue = isUpdating;
        if (isUpdating || signal.aborted || document.hidden) {
            return;
        }
        isUpdating = true;
        let isMoving = false;
        try {
            isMoving = await update();
            redraw(stale);
        } catch (error) {
            redraw(stale, !signal.aborted && html("p", {}, `${say("notUpToDate")} ${messageOf(error)}`));
        }
        isUpdating = false;
        wait(isMoving);
    };
    wait(await update());
    refresh = again;
}
