// The `dagor-host ask` command for the position that is shown, to copy.
import { copyText } from "./clipboard.js";
import { button, html } from "./dom.js";
import { say } from "./language.js";
import { labelled } from "./layout.js";
import { faultOf, loserOf, nameOf } from "./words.js";

/**
 * Double quotes mean the same to the shells of Windows and of Unix, so they serve where they can.
 * @param {string} word
 */
function quoted(word) {
    if (/^[\w+=.:/-]+$/.test(word)) {
        return word;
    }
    return /["$`\\!%]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

export class AskPanel {
    /** @type {Map<string, string>} What the reader typed for each player. */
    #typed = new Map();
    #name = "";
    /** @type {string[]} */
    #words = [];
    #player = html("input", { autocomplete: "off", spellcheck: "false" });
    #command = html("code");
    #status = html("span", { role: "status" });

    element = html(
        "details",
        { class: "ask" },
        html("summary", {}, say("askAgain")),
        html(
            "div",
            { class: "filters" },
            labelled(say("askWhom"), this.#player),
            button(say("copy"), () => this.#copy()),
            this.#status,
        ),
        this.#command,
    );

    constructor() {
        this.#player.addEventListener("input", () => {
            this.#typed.set(this.#name, this.#player.value.trim());
            this.#write();
        });
    }

    /**
     * @param {Game} game
     * @param {number} ply The moves played.
     * @param {boolean} wasPlayed Whether the game's file has that position.
     */
    show({ ask, ...game }, ply, wasPlayed) {
        const { moves } = game;
        const seat = moves[ply]?.seat ?? (faultOf(game) && loserOf(game));
        this.element.hidden = !ask || seat === undefined || (ask.byNumber && !wasPlayed);
        if (!ask || seat === undefined) {
            return;
        }
        const { settings } = game.seats[seat];
        this.#name = nameOf(game, seat);
        this.#player.value = this.#typed.get(this.#name) ?? this.#name + (settings ? `:${settings}` : "");
        const before = moves.slice(0, ply).map(({ text }) => text);
        const place = ask.byNumber
            ? ["--move", String(ply + 1)]
            : ply > 0
              ? ["--moves", before.join(" ")]
              : [];
        this.#words = ["dagor-host", "ask", ...ask.words, ...place, "--player"];
        this.#write();
    }

    #write() {
        this.#command.textContent = [...this.#words, this.#player.value.trim()].map(quoted).join(" ");
        this.#status.textContent = "";
    }

    async #copy() {
        this.#status.textContent = await copyText(this.#command);
    }
}
