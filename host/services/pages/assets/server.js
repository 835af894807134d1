// Calls the `serve` that the page came from. docs/students/browser.md lists the calls.
import { say } from "./language.js";

/**
 * @param {string} action
 * @param {object} given
 * @returns {Promise<string>} It is rejected with an Error whose message is for the person.
 */
export async function callServer(action, given) {
    const token = new URLSearchParams(location.search).get("token");
    const response = await fetch(`/api/${action}`, {
        method: "POST",
        headers: { Authorization: `Bearer ${token}` },
        body: JSON.stringify(given),
    }).catch(() => {
        throw new Error(say("noServer"));
    });
    const text = await response.text();
    if (!response.ok) {
        throw new Error(say("refused", { reason: text }));
    }
    return text;
}
