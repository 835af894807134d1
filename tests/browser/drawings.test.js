import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { fitsItsWidth, fixture, folder, host, isAccessible, open, phone, photograph } from "./support.js";

/** Records a game of the player that draws, and writes NAME.html. `edit` may change the record. */
function pageOf(name, game, edit = () => {}) {
    host(game, "--p1", [fixture("artist")], `--p2 uniform --seed 1 --record ${name}.jsonl`);
    const record = JSON.parse(readFileSync(join(folder, `${name}.jsonl`), "utf8"));
    edit(record);
    writeFileSync(join(folder, `${name}.jsonl`), JSON.stringify(record));
    host(`replay ${name}.jsonl --html ${name}.html --analyze 0`);
    return record;
}

const words = (page) => page.locator(".drawings > div > *").allTextContents();

test("a drawing is on the position that its player was looking at, and can be switched off", async (t) => {
    const { moves } = pageOf("each", "--game othello --max-moves 6");
    const page = await open(t, "each.html");
    const mark = page.locator(".drawn-mark.red rect");
    const corner = await Promise.all(["x", "y"].map((name) => mark.getAttribute(name)));
    assert.deepEqual(corner.map(Math.floor), [2, 1]);
    assert.equal(await page.locator(".drawn-arrow.green path").count(), 1);
    assert.deepEqual(await page.locator(".drawn text").allTextContents(), ["0.25", "1", "2"]);
    assert.deepEqual(await words(page), [
        `artist, before playing ${moves[0]}`,
        "move 1 of seat 0",
        "Expected line: d3 c3",
    ]);
    await isAccessible(page);
    await photograph(page, "drawing");

    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await page.locator(".drawn").count(), await words(page)], [0, []]);
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.textContent(".said"), "move 3 of seat 0");

    await page.getByRole("checkbox", { name: "Players' drawings" }).press("Space");
    assert.deepEqual([await page.locator(".drawn").count(), await words(page)], [0, []]);
    assert.equal(await page.textContent(".transport output"), "2 / 6");
});

test("a drawing stays text, and says what was cut or has no place, also on a phone in Spanish", async (t) => {
    const markup = "</script><img src=x onerror=alert(1)>";
    pageOf("text", "--game gato", (record) => {
        record.drawings[0] = [`note ${markup}`, "label 1,1 <b>x</b>", "mark 9,9", `note ${"y".repeat(900)}`];
    });
    const page = await open(t, "text.html", { ...phone, locale: "es" });
    assert.deepEqual((await words(page)).slice(1), [
        markup,
        "y".repeat(495),
        "Fuera del tablero: mark 9,9",
        "El dibujo superó un límite de tamaño y se recortó.",
    ]);
    assert.equal(await page.textContent(".drawn-label"), "<b>x</b>");
    assert.equal(await page.locator("img").count(), 0);
    await fitsItsWidth(page);
    await isAccessible(page);
    await photograph(page, "drawing-phone");
});

test("labels on one cell stand one above the other, and a fraction has three digits", async (t) => {
    pageOf("labels", "--game gato", (record) => {
        record.drawings[0] = ["-0.333333", "1234.567", "an overlong word"].map((text) => `label 1,1 ${text}`);
    });
    const page = await open(t, "labels.html");
    const lines = page.locator(".drawn-label text");
    assert.deepEqual(await lines.allTextContents(), ["-0.333", "1235", "an overlo…"]);
    const [first, second] = await Promise.all([0, 1].map((row) => lines.nth(row).boundingBox()));
    assert.ok(second.y > first.y + first.height / 2);
});

test("a game without drawings has no panel for them", async (t) => {
    pageOf("none", "--game gato", (record) => delete record.drawings);
    const page = await open(t, "none.html");
    await page.locator(".stage .board").waitFor();
    assert.equal(await page.locator(".drawings").isVisible(), false);
});

test("a log that the host gave the page is under the game, as text", async (t) => {
    pageOf("log", "--game gato");
    const file = join(folder, "log.html");
    const logged = '"name":"artist","log":"depth 3\\n\\u003cb>score\\u003c/b> 1","side"';
    writeFileSync(file, readFileSync(file, "utf8").replace('"name":"artist","side"', logged));
    const page = await open(t, "log.html");
    assert.deepEqual(await page.locator(".log summary").allTextContents(), ["What artist printed"]);
    await page.locator(".log summary").press("Enter");
    assert.equal(await page.locator(".log pre").innerText(), "depth 3\n<b>score</b> 1");
    await isAccessible(page);
    await photograph(page, "drawing-log");
});
