// One game on the screen: a stored one with its mistakes marked, or one that the reader plays.
import { get, hasCode, postForText } from "./arena_calls.js";
import { say } from "./language.js";
import { link, showView } from "./layout.js";
import { LiveView } from "./live_view.js";
import { ReplayView } from "./replay_view.js";
import { navigate, route } from "./router.js";
import { messageOf } from "./words.js";

const retryMilliseconds = 1500;

/** Where the reader came from. */
function origin() {
    const { version, challenge } = route();
    return { version, challenge };
}

const replayView = new ReplayView([], ({ number }) => ({ ...origin(), game: String(number) }));
const liveView = new LiveView({
    key: "play",
    call: (action, given) => postForText(`play/${action}`, given),
    onNewGame: () => navigate(origin()),
    hasHints: false,
});

/**
 * The last game that was analysed. A step into its better line is a new view, which needs it at once.
 * @type {{course: Course, id: number, bundle: ReplayBundle} | undefined}
 */
let reviewed;

/**
 * Asks for the marks until the server has time for them.
 * @param {Visit} visit
 * @param {number} id
 */
async function addMarks({ course, signal }, id) {
    while (!signal.aborted) {
        try {
            reviewed = { course, id, bundle: await get(`games/${id}/review`, signal) };
            replayView.revise(reviewed.bundle);
            return;
        } catch (error) {
            if (!signal.aborted && !hasCode(error, "busy")) {
                replayView.announce(`${say("noMarks")} ${messageOf(error)}`);
                return;
            }
        }
        await new Promise((resolve) => setTimeout(resolve, retryMilliseconds));
    }
}

/**
 * @param {Visit} visit
 * @param {number} id
 */
export async function showReplay(visit, id) {
    const { course, signal } = visit;
    const known = reviewed?.id === id && reviewed.course === course ? reviewed.bundle : undefined;
    /** @type {ReplayBundle} */
    const { games, items } = known ?? (await get(`games/${id}`, signal));
    signal.addEventListener("abort", () => replayView.leave());
    replayView.useItems(items);
    replayView.show(games[0], [], link(origin(), say("allGames")), say("marksHelp"));
    if (!known) {
        replayView.announce(say("lookingForMistakes"));
        addMarks(visit, id);
    }
}

/** @param {Visit} visit */
export async function showLiveGame({ course, signal }) {
    signal.addEventListener("abort", () => liveView.leave());
    const { status, actions, problems, board } = liveView.parts;
    showView(course.game, [link(origin(), say("back")), status, actions], ...problems, board);
    liveView.follow();
}
