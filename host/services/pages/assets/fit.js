// Keeps a table of cards within the screen, so that its controls stay in one place and in sight.

/** The sizes that are tried in turn, as shares of the usual one. */
const scales = [1, 0.93, 0.86, 0.8, 0.75];

/**
 * Makes the type of a stage smaller until it fits the height that its parent means to have. Where that
 * has no such height, as on a phone, the page scrolls instead.
 * @param {HTMLElement} stage
 */
function shrink(stage) {
    const frame = stage.parentElement;
    const room = frame?.isConnected ? parseFloat(getComputedStyle(frame).minHeight) : 0;
    for (const scale of scales) {
        stage.style.setProperty("--scale", String(scale));
        if (!frame || !room || frame.offsetHeight <= room + 1) {
            return;
        }
    }
}

/**
 * Fits a stage whenever it gets new cards, and whenever the window changes.
 * @param {HTMLElement} stage
 */
export function keepFitted(stage) {
    const fit = () => stage.querySelector(".card") && shrink(stage);
    new MutationObserver(fit).observe(stage, { childList: true });
    addEventListener("resize", fit);
}
