// The game's rules as staff wrote them, and the starters.
import { get } from "./arena_calls.js";
import { buttonRow, panel, showArenaView, starterButtons } from "./arena_layout.js";
import { drawMarkdown } from "./arena_markdown.js";
import { html } from "./dom.js";
import { language, say } from "./language.js";
import { paragraph } from "./layout.js";

/** @param {Visit} visit */
export async function showRules({ course, signal }) {
    /** @type {Record<string, string | null>} */
    const rules = await get("rules", signal);
    const lang = [language, ...Object.keys(rules)].find((code) => rules[code]);
    showArenaView(
        course,
        say("rules"),
        paragraph("note", !lang && say("noRules"), lang && lang !== language && say("rulesNotTranslated")),
        lang && html("article", { class: "rules", lang }, ...drawMarkdown(rules[lang] ?? "")),
        course.starters.length > 0 &&
            panel(
                "starters",
                say("starters"),
                paragraph("", say("takeStarter")),
                buttonRow(...starterButtons(course)),
            ),
    );
}
