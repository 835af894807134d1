// The address of a view: named values after the #, as in #game=41&move=12. They name things by what
// lasts, and never by a rank or a place in a list.

/** Browsers refuse a page that rewrites its address much more often than this. */
const rewriteMilliseconds = 120;

/** @type {Route} */
let current = readAddress();
/** @type {number | undefined} */
let timer;

function readAddress() {
    return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** @returns {Route} */
export function route() {
    return current;
}

/**
 * The address of a view, in the language that was chosen. An empty value is left out.
 * @param {Route} view
 */
export function addressOf(view) {
    const given = Object.entries({ lang: current.lang, ...view }).filter(([, value]) => value);
    return `#${new URLSearchParams(/** @type {string[][]} */ (given))}`;
}

/** Writes the address now, and again shortly if it has changed by then. */
function rewrite() {
    const written = current;
    history.replaceState({ scrolled: scrollY }, "", addressOf(current));
    clearTimeout(timer);
    timer = setTimeout(() => {
        timer = undefined;
        if (current !== written) {
            rewrite();
        }
    }, rewriteMilliseconds);
}

/**
 * Notes a change within the view that is shown. It adds no step for Back.
 * @param {Route} changes
 */
export function amendRoute(changes) {
    current = { ...current, ...changes };
    if (timer === undefined) {
        rewrite();
    }
}

/**
 * Goes to another view, as a link does.
 * @param {Route} view
 */
export function navigate(view) {
    rewrite();
    location.hash = addressOf(view);
}

/**
 * Calls `show` now, and after each link, Back and Forward.
 * @param {(route: Route) => void | Promise<void>} show The view is there once its promise is fulfilled.
 */
export function followRoutes(show) {
    let visits = 0;
    /** @returns {Promise<boolean>} Whether the reader is still in that view. */
    const follow = async () => {
        const [visit, scrolled] = [++visits, history.state?.scrolled ?? 0];
        await show(current);
        if (visit === visits) {
            scrollTo(0, scrolled);
        }
        return visit === visits;
    };
    history.scrollRestoration = "manual";
    addEventListener("scrollend", () => amendRoute({}));
    addEventListener("click", ({ target }) => {
        if (target instanceof Element && target.closest("a[href^='#']")) {
            rewrite();
        }
    });
    // Unlike hashchange, it comes at once, before the old view can write over the new address.
    addEventListener("popstate", async () => {
        clearTimeout(timer);
        timer = undefined;
        const { lang } = current;
        current = readAddress();
        if (current.lang !== lang) {
            location.reload();
            return;
        }
        if (await follow()) {
            // The link that had the focus is gone, so the keyboard starts from the new view's heading.
            document.querySelector("h1")?.focus({ preventScroll: true });
        }
    });
    follow();
}
