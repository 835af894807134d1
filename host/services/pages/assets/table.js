// A table that a click on a heading sorts. The order, and how much is shown, are in the address.
import { button, html } from "./dom.js";
import { language, numeral, say } from "./language.js";
import { scrolling } from "./layout.js";
import { redraw } from "./redraw.js";
import { amendRoute, route } from "./router.js";

const rowsAtATime = 250;
const collator = new Intl.Collator(language, { numeric: true });

/** @template Row */
export class Table {
    #name;
    #columns;
    #attributesOf;
    /** @type {Row[]} */
    #rows = [];
    #heads;
    #body = html("tbody");
    #status = html("span", { class: "faint", role: "status" });
    #more = button(say("showMore"), () => {
        amendRoute({ [`${this.#name}-rows`]: String(this.#body.rows.length + rowsAtATime) });
        this.#draw();
    });

    /**
     * @param {import("./language.js").TextName} name Its title, its class, and its key in an address.
     * @param {Column<Row>[]} columns
     * @param {(row: Row) => Attributes} attributesOf Rows that come and go need a `data-key`.
     */
    constructor(name, columns, attributesOf = () => ({})) {
        this.#name = name;
        this.#columns = columns;
        this.#attributesOf = attributesOf;
        this.#heads = columns.map((column) =>
            html(
                "th",
                { scope: "col", class: column.kind },
                button(say(column.name), () => this.#sortBy(column.name)),
            ),
        );
        const head = html("thead", {}, html("tr", {}, ...this.#heads));
        const table = html("table", { class: name }, head, this.#body);
        this.element = html(
            "div",
            {},
            scrolling(say(name), table),
            html("p", {}, this.#status, " ", this.#more),
        );
    }

    /** @param {Row[]} rows In the order that they have until the reader chooses another. */
    show(rows) {
        this.#rows = rows;
        this.#draw();
        return this;
    }

    /** @param {string} column */
    #sortBy(column) {
        amendRoute({ [this.#name]: route()[this.#name] === column ? `-${column}` : column });
        this.#draw();
    }

    #sorted() {
        const order = route()[this.#name] ?? "";
        const sign = order.startsWith("-") ? -1 : 1;
        const at = this.#columns.findIndex(({ name }) => name === order.replace(/^-/, ""));
        this.#heads.forEach((head) => head.removeAttribute("aria-sort"));
        if (at < 0) {
            return this.#rows;
        }
        this.#heads[at].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
        return [...this.#rows].sort((one, other) => {
            const [a, b] = [one, other].map(this.#columns[at].value);
            return sign * (typeof a === "number" ? a - Number(b) : collator.compare(a, String(b)));
        });
    }

    /** @param {Row} row */
    #drawRow(row) {
        const cells = this.#columns.map(({ value, cell = value, kind }) => {
            const content = [cell(row)]
                .flat()
                .map((part) => (typeof part === "number" ? numeral(part) : part));
            const heads = kind === "name" || kind === "label";
            return html(heads ? "th" : "td", { class: kind, scope: heads && "row" }, ...content);
        });
        return html("tr", this.#attributesOf(row), ...cells);
    }

    #draw() {
        const all = this.#rows.length;
        const rows = this.#sorted().slice(0, Number(route()[`${this.#name}-rows`]) || rowsAtATime);
        redraw(this.#body, ...rows.map((row) => this.#drawRow(row)));
        this.#more.hidden = rows.length === all;
        const part = rows.length < all ? say("rowsShown", { shown: rows.length, all }) : "";
        redraw(this.#status, all === 0 ? say("nothingFound") : part);
    }
}
