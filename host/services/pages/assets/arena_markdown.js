// Shows the common parts of Markdown. All of it becomes text nodes: HTML is shown as it was typed, and
// a link as its words and its address.
import { html } from "./dom.js";
import { say } from "./language.js";
import { scrolling } from "./layout.js";

const fence = /^\s*(```+|~~~+)[^`]*$/;
const heading = /^ {0,3}(#{1,6})\s+(.*?)(?:\s+#+)?\s*$/;
const bullet = /^\s*(?:[-*+]|(\d{1,9})[.)])\s+/;
const quote = /^ {0,3}> ?/;
const rule = /^ {0,3}([-*_=])(?: *\1){2,}\s*$/;
const tableRule = /^(?=.*\|)(?=.*-)[\s|:-]+$/;

const spans = new RegExp(
    [
        /\\(?<escaped>[!-/:-@[-`{-~])/,
        /(?<ticks>`+)(?<code>.+?)\k<ticks>/,
        /\*\*(?<strong>\S.*?)\*\*/,
        /(?<![\p{L}\p{N}])(?<mark>[*_])(?<stressed>[^\s*_](?:.*?\S)??)\k<mark>(?![\p{L}\p{N}])/u,
        /!?\[(?<words>[^\]]*)\]\((?<address>[^)\s]*)[^)]*\)/,
    ]
        .map(({ source }) => source)
        .join("|"),
    "gu",
);

/**
 * @param {string} text
 * @returns {Child[]}
 */
function drawSpans(text) {
    /** @type {Child[]} */
    const parts = [];
    let end = 0;
    for (const match of text.matchAll(spans)) {
        const { escaped, code, strong, stressed, words, address } = match.groups ?? {};
        parts.push(
            text.slice(end, match.index),
            escaped,
            code && html("code", {}, code),
            strong && html("strong", {}, ...drawSpans(strong)),
            stressed && html("em", {}, ...drawSpans(stressed)),
            ...(words ? drawSpans(words) : []),
            address && ` (${address})`,
        );
        end = match.index + match[0].length;
    }
    return [...parts, text.slice(end)];
}

/**
 * Takes lines from the front while they fit.
 * @param {string[]} lines
 * @param {(line: string) => boolean} fits
 */
function takeWhile(lines, fits) {
    const end = lines.findIndex((line) => !fits(line));
    return lines.splice(0, end < 0 ? lines.length : end);
}

/** @param {string} line */
function indentOf(line) {
    return line.length - line.trimStart().length;
}

/** @param {string} line */
function goesOn(line) {
    return line.trim() !== "" && ![fence, heading, bullet, quote, rule].some((start) => start.test(line));
}

/** @param {string[]} lines */
function drawCode(lines) {
    return html("pre", { class: "output", tabindex: 0 }, lines.join("\n").trimEnd());
}

/** @param {string[]} lines The heading, the rule under it, and the rows. */
function drawTable([head, , ...rows]) {
    /** @type {(line: string, tag: "th" | "td") => Child} */
    const drawRow = (line, tag) => {
        const cells = line.trim().replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/);
        const texts = cells.map((cell) => cell.trim().replaceAll("\\|", "|"));
        return html("tr", {}, ...texts.map((text) => html(tag, {}, ...drawSpans(text))));
    };
    const body = html("tbody", {}, ...rows.map((row) => drawRow(row, "td")));
    return scrolling(say("table"), html("table", {}, html("thead", {}, drawRow(head, "th")), body));
}

/** @param {string[]} lines */
function takeList(lines) {
    const [indent, start] = [indentOf(lines[0]), lines[0].match(bullet)?.[1]];
    const list = html(start ? "ol" : "ul", { start });
    for (let mark; (mark = lines[0]?.match(bullet)) && Boolean(mark[1]) === Boolean(start); ) {
        const width = mark[0].length;
        const own = [...lines.splice(0, 1).map((line) => line.slice(width)), ...takeWhile(lines, goesOn)];
        const inner = takeWhile(lines, (line) => line.trim() === "" || indentOf(line) > indent);
        const unindented = inner.map((line) => line.slice(Math.min(width, indentOf(line))));
        list.append(html("li", {}, ...drawBlocks([...own, ...unindented])));
    }
    return list;
}

/**
 * Takes at least one line from the front.
 * @param {string[]} lines
 * @returns {Child}
 */
function takeBlock(lines) {
    const [first, second = ""] = lines;
    if (first.trim() === "" || rule.test(first)) {
        lines.shift();
        return rule.test(first) && html("hr");
    }
    const opening = first.match(fence)?.[1];
    if (opening) {
        lines.shift();
        const code = takeWhile(lines, (line) => !line.trim().startsWith(opening));
        lines.shift();
        return drawCode(code);
    }
    if (indentOf(first) >= 4) {
        const code = takeWhile(lines, (line) => line.trim() === "" || indentOf(line) >= 4);
        return drawCode(code.map((line) => line.slice(4)));
    }
    if (bullet.test(first)) {
        return takeList(lines);
    }
    if (quote.test(first)) {
        const quoted = takeWhile(lines, (line) => quote.test(line));
        return html("blockquote", {}, ...drawBlocks(quoted.map((line) => line.replace(quote, ""))));
    }
    const [, marks, title] = first.match(heading) ?? [];
    if (marks || /^(=+|-{2,})\s*$/.test(second)) {
        lines.splice(0, marks ? 1 : 2);
        // The page has the only heading of the first level.
        const level = marks?.length ?? (second.startsWith("=") ? 1 : 2);
        return html(level === 1 ? "h2" : level === 2 ? "h3" : "h4", {}, ...drawSpans(title ?? first));
    }
    if (first.includes("|") && tableRule.test(second)) {
        return drawTable(takeWhile(lines, (line) => line.includes("|")));
    }
    const text = [...lines.splice(0, 1), ...takeWhile(lines, goesOn)].map((line) => line.trim()).join(" ");
    return html("p", {}, ...drawSpans(text));
}

/**
 * @param {string[]} lines
 * @returns {Child[]}
 */
function drawBlocks(lines) {
    /** @type {Child[]} */
    const blocks = [];
    while (lines.length > 0) {
        blocks.push(takeBlock(lines));
    }
    return blocks;
}

/** @param {string} text */
export function drawMarkdown(text) {
    return drawBlocks(text.replaceAll("\t", "    ").split(/\r\n?|\n/));
}
