// Takes a file, several, a folder or a zip, by a drop anywhere on the page or by a button, and sends it.
import { CallError, post } from "./arena_calls.js";
import { chosenItems, droppedItems, gather } from "./arena_files.js";
import { buttonRow, isStaff, progress } from "./arena_layout.js";
import { act } from "./arena_updates.js";
import { button, html } from "./dom.js";
import { listOf, say } from "./language.js";
import { paragraph } from "./layout.js";
import { redraw } from "./redraw.js";
import { messageOf } from "./words.js";

const mebibyte = 1 << 20;
const namesListed = 8;

/**
 * Refuses what the server would, before a slow connection has carried it there.
 * @param {NamedFile[]} files
 * @param {Course} course
 */
function requireWithinLimits(files, course) {
    const bytes = files.reduce((sum, { file }) => sum + file.size, 0);
    if (files.length === 0) {
        throw new Error(say("nothingToSend"));
    }
    if (files.length > course.limits.upload_files) {
        throw new CallError("upload_files");
    }
    if (bytes > course.limits.upload_mib * mebibyte && !isStaff(course)) {
        throw new CallError("upload_mib");
    }
}

/** @param {string[]} names */
function leftOutInWords(names) {
    const more = names.length - namesListed;
    const listed = more > 0 ? [...names.slice(0, namesListed), say("more", { count: more })] : names;
    return names.length > 0 && say("notSent", { names: listOf(listed) });
}

export class Uploader {
    #visit;
    #team;
    #isSending = false;
    #status = html("div", { role: "status" });
    #problem = html("p", { class: "problem", role: "alert" });

    /**
     * @param {Visit} visit
     * @param {number} team
     */
    constructor(visit, team) {
        this.#visit = visit;
        this.#team = team;
        const zone = html(
            "div",
            { class: "drop" },
            html("b", {}, say("dropHere")),
            buttonRow(
                ...this.#chooser(say("chooseFiles"), { multiple: true }, "main"),
                ...this.#chooser(say("chooseFolder"), { webkitdirectory: true }),
            ),
            html("small", {}, say("uploadLimits", visit.course.limits)),
        );
        this.element = html("div", {}, zone, this.#problem, this.#status);
        const { signal } = visit;
        addEventListener("dragover", () => zone.classList.add("over"), { signal });
        addEventListener("dragleave", () => zone.classList.remove("over"), { signal });
        /** @param {DragEvent} event */
        const drop = ({ dataTransfer }) => {
            zone.classList.remove("over");
            this.#take(dataTransfer ? droppedItems(dataTransfer) : []);
        };
        addEventListener("drop", drop, { signal });
    }

    /**
     * @param {string} text
     * @param {Attributes} attributes Of the file input.
     * @param {string} [look]
     */
    #chooser(text, attributes, look) {
        const input = html("input", { type: "file", hidden: true, ...attributes });
        input.addEventListener("change", () => {
            this.#take(chosenItems([...(input.files ?? [])]));
            input.value = ""; // So that the same file can be chosen again, once it is edited.
        });
        return [input, button(text, () => input.click(), { class: look })];
    }

    /** @param {import("./arena_files.js").Entry[]} items */
    #take(items) {
        if (this.#isSending) {
            this.#problem.textContent = say("stillSending");
        } else if (items.length > 0) {
            act(() => this.#send(items));
        }
    }

    /** @param {import("./arena_files.js").Entry[]} items */
    async #send(items) {
        const { course, signal } = this.#visit;
        this.#isSending = true;
        this.#problem.textContent = "";
        /** @type {Child} */
        let note;
        try {
            const { files, leftOut } = await gather(items, course.limits.upload_files).catch(() => {
                throw new Error(say("unreadable"));
            });
            note = paragraph("note", leftOutInWords(leftOut));
            requireWithinLimits(files, course);
            const sending = say("sending", { count: files.length });
            redraw(this.#status, paragraph("", sending), progress(sending));
            const form = new FormData();
            files.forEach(({ path, file }) => form.append("file", file, path));
            await post(`submissions?team=${this.#team}`, form);
        } catch (error) {
            this.#problem.textContent = `${say("notUploaded")} ${messageOf(error)}`;
            if (signal.aborted) {
                throw new Error(this.#problem.textContent); // For the view that is shown now.
            }
        } finally {
            this.#isSending = false;
            redraw(this.#status, note);
        }
    }
}
