// Copies a text of the page.
import { say } from "./language.js";

/**
 * It selects the text too, since a page that is not served by HTTPS may have no clipboard.
 * @param {Element} node
 * @returns {Promise<string>} What to tell the reader.
 */
export async function copyText(node) {
    getSelection()?.selectAllChildren(node);
    try {
        await navigator.clipboard.writeText(node.textContent ?? "");
        return say("copied");
    } catch {
        return say("copyByHand");
    }
}
