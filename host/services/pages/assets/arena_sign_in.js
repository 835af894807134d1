// The view for a reader who has no session: how to get in, and a field for a link.
import { panel } from "./arena_layout.js";
import { html } from "./dom.js";
import { say } from "./language.js";
import { labelled, paragraph, showView } from "./layout.js";

/**
 * A link may come with the words or the quotes around it, or broken into lines by an email.
 * @param {string} pasted
 */
function tokenIn(pasted) {
    const text = pasted.trim();
    return text.match(/token=([0-9a-f]{32,})/i)?.[1] ?? text.replace(/\s/g, "").replace(/.*token=/, "");
}

/**
 * @param {string | false} problem
 * @param {(token: string) => void} onToken
 */
export function showSignIn(problem, onToken) {
    const field = html("input", { required: true, autocomplete: "off", spellcheck: "false" });
    const form = html(
        "form",
        { class: "filters" },
        labelled(say("yourLink"), field),
        html("button", { class: "main" }, say("signIn")),
    );
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        onToken(tokenIn(field.value) || field.value);
    });
    showView(
        say("arena"),
        [],
        panel(
            "sign-in",
            say("signIn"),
            problem && html("p", { class: "problem", role: "alert" }, problem),
            paragraph("", say("howToSignIn")),
            form,
            paragraph("note", say("keepLinkSecret")),
        ),
    );
    if (problem) {
        field.focus();
    }
}
