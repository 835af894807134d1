// A move changes what is under the pointer, so the second half of a double click would make another.

const milliseconds = 400;
const pixels = 12;

/**
 * Drops a click that comes right after one that did something, in the same place.
 * @param {() => boolean} isBusy Whether the page is acting on a click.
 */
export function dropDoubleClicks(isBusy) {
    /** @type {MouseEvent | undefined} */
    let acted;
    /** @param {MouseEvent} click */
    const drop = (click) => {
        const isSecond =
            acted !== undefined &&
            click.timeStamp - acted.timeStamp < milliseconds * (click.detail > 1 ? 2 : 1) &&
            Math.hypot(click.clientX - acted.clientX, click.clientY - acted.clientY) < pixels;
        if (isSecond) {
            click.preventDefault();
            click.stopPropagation();
        }
    };
    addEventListener("click", drop, { capture: true });
    /** @type {MouseEvent | undefined} */
    let last;
    /** A form is submitted only after the click on its button has passed. */
    const note = () => (acted = isBusy() ? last : undefined);
    addEventListener("click", (click) => {
        last = click.detail > 0 ? click : undefined; // A key makes a click with no count.
        note();
    });
    addEventListener("submit", note);
}
