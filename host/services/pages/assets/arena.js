// The page of `arena`. #token=HEX signs in. The other addresses are #view=standings, #view=rules,
// #view=final, #view=projector, #team=ID, and #version=ID, perhaps with challenge=ID, game=ID or play=ID.
import { CallError, hasCode, readCourse, signIn } from "./arena_calls.js";
import { showChallenge } from "./arena_challenges.js";
import { showClass } from "./arena_class.js";
import { errorTexts } from "./arena_error_texts.js";
import { showFinalForm, showProjector } from "./arena_final.js";
import { showLiveGame, showReplay } from "./arena_game.js";
import { isStaff, showArenaView } from "./arena_layout.js";
import { showRules } from "./arena_rules.js";
import { showSignIn } from "./arena_sign_in.js";
import { staffTexts } from "./arena_staff_texts.js";
import { showStandings } from "./arena_standings.js";
import { showTeam, showVersion } from "./arena_team.js";
import { arenaTexts } from "./arena_texts.js";
import { clearMessages, messages } from "./arena_updates.js";
import { button } from "./dom.js";
import { addTexts, say } from "./language.js";
import { paragraph, showView } from "./layout.js";
import { amendRoute, followRoutes, route } from "./router.js";
import { messageOf } from "./words.js";

/** @type {Course | undefined} */
let course;
let stay = new AbortController();

/** Ends all that the last view was doing. */
function leaveView() {
    stay.abort();
    stay = new AbortController();
    clearMessages();
    return stay.signal;
}

/**
 * @param {Visit} visit
 * @param {Route} wanted
 */
function showRoute(visit, wanted) {
    /** @param {string} key */
    const id = (key) => {
        if (!/^\d{1,15}$/.test(wanted[key] ?? "")) {
            throw new CallError("not_found");
        }
        return Number(wanted[key]);
    };
    const views = new Map([
        ["standings", showStandings],
        ["rules", showRules],
        ["final", showFinalForm],
        ["projector", showProjector],
    ]);
    const named = views.get(wanted.view ?? "");
    if (named) {
        return named(visit);
    }
    if (wanted.game) {
        return showReplay(visit, id("game"));
    }
    if (wanted.play) {
        return showLiveGame(visit);
    }
    if (wanted.challenge) {
        return showChallenge(visit, id("version"), id("challenge"));
    }
    if (wanted.version) {
        return showVersion(visit, id("version"));
    }
    if (wanted.team) {
        return showTeam(visit, id("team"));
    }
    return isStaff(visit.course) ? showClass(visit) : showTeam(visit, visit.course.caller.id);
}

/** @param {string | false} problem */
function askForLink(problem) {
    leaveView();
    course = undefined;
    showSignIn(problem, show);
}

/**
 * @param {unknown} error
 * @param {() => void} retry
 */
function showFailure(error, retry) {
    const content = [paragraph("problem", messageOf(error)), button(say("tryAgain"), retry)];
    if (course) {
        showArenaView(course, course.title, ...content);
    } else {
        showView("Dagor", [], ...content);
    }
}

/**
 * Shows the view that the address names.
 * @param {string} [token] To sign in with first.
 */
async function show(token) {
    const signal = leaveView();
    let isSignedIn = false;
    try {
        if (token) {
            course = undefined;
            await signIn(token);
            isSignedIn = true;
        }
        course ??= await readCourse(signal, () => course && askForLink(say("sessionEnded")));
        await showRoute({ course, signal }, route());
    } catch (error) {
        if (signal.aborted) {
            return;
        }
        if (hasCode(error, "no_token")) {
            askForLink(isSignedIn ? say("noCookies") : Boolean(token) && messageOf(error));
        } else {
            showFailure(error, () => show(token));
        }
    }
}

addTexts({ ...arenaTexts, ...errorTexts, ...staffTexts });
document.body.append(messages);
// A browser would leave the page to show a file that is dropped on it.
for (const name of ["dragover", "drop"]) {
    addEventListener(name, (event) => event.preventDefault());
}
followRoutes(({ token }) => {
    if (token) {
        amendRoute({ token: "" });
    }
    return show(token);
});
