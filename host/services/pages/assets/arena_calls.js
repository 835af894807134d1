// Calls the arena that the page came from. It may stand under any path, so every URL is relative.
import { errorTexts } from "./arena_error_texts.js";
import { saveFile } from "./dom.js";
import { say } from "./language.js";

/** A request that has had no answer for this long is given up, so that it can be made again. */
const timeoutMilliseconds = 60_000;

/** @type {Partial<Course["limits"]>} */
let limits = {};
let onSessionEnd = () => {};

/** Its message is for the reader. */
export class CallError extends Error {
    /**
     * @param {string} code
     * @param {string} reason The server's own words, which are quoted for a code that has no text.
     */
    constructor(code, reason = "") {
        const name = /** @type {keyof typeof errorTexts} */ (`error-${code}`);
        super(name in errorTexts ? say(name, limits) : say("refused", { reason }));
        this.code = code;
    }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export function hasCode(error, code) {
    return error instanceof CallError && error.code === code;
}

/** @returns {never} */
function noAnswer() {
    throw new CallError("no_answer");
}

/**
 * @param {string} path
 * @param {RequestInit} request
 */
async function send(path, { headers, ...request }) {
    // The server takes the cookie only beside this header, which no other site can send.
    const response = await fetch(`api/${path}`, {
        ...request,
        headers: { "X-Dagor": "1", ...headers },
    }).catch(noAnswer);
    if (response.ok) {
        return response;
    }
    // An answer that is not JSON is from a proxy in front of the arena.
    const { error, message } = await response
        .json()
        .catch(() => ({ error: response.status === 413 ? "proxy_limit" : "no_answer" }));
    if (error === "no_token" && !headers) {
        onSessionEnd();
    }
    throw new CallError(error, message);
}

/**
 * @param {string} path
 * @param {AbortSignal} signal Once it is aborted, the call is rejected.
 * @returns {Promise<any>} arena.d.ts has the shapes.
 */
export async function get(path, signal) {
    const response = await send(path, { signal: AbortSignal.timeout(timeoutMilliseconds) });
    const answer = await response.json().catch(noAnswer);
    signal.throwIfAborted();
    return answer;
}

/**
 * @param {string} path
 * @param {object} given A form, or else what is sent as JSON.
 */
export async function postForText(path, given) {
    const body = given instanceof FormData ? given : JSON.stringify(given);
    return (await send(path, { method: "POST", body })).text().catch(noAnswer);
}

/**
 * @param {string} path
 * @param {object} given
 * @returns {Promise<any>}
 */
export async function post(path, given = {}) {
    return JSON.parse(await postForText(path, given));
}

/**
 * A plain link would not send the header.
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
    saveFile(name, await (await send(path, {})).blob().catch(noAnswer));
}

/**
 * Trades a link's token for a cookie.
 * @param {string} token
 */
export async function signIn(token) {
    if (!/^[0-9a-f]+$/i.test(token)) {
        throw new CallError("no_token");
    }
    await send("session", { method: "POST", headers: { Authorization: `Bearer ${token.toLowerCase()}` } });
}

export async function signOut() {
    await send("session", { method: "DELETE" });
}

/**
 * @param {AbortSignal} signal
 * @param {() => void} onEnd Called when a later call finds that the session has ended.
 */
export async function readCourse(signal, onEnd) {
    /** @type {Course} */
    const course = await get("course", signal);
    limits = course.limits;
    onSessionEnd = onEnd;
    return course;
}
