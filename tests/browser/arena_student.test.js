// A term in the arena, as a student. Each test goes on from where the one before it ended.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { choose, course, enter, markup, players, press, refresh, saved, sees } from "./arena.js";
import { startArena, until } from "./arena.js";
import { byKeyboard, fitsItsWidth, folder, isAccessible, phone, photograph } from "./support.js";

const arena = await startArena(["Ada", markup, "Ñandú"]);
await arena.upload(markup, players.strong);
const { caller } = await arena.call("Ada", "course");
const own = () => arena.call("Ada", `teams/${caller.id}`);

/** A loss in the page's list that one move decided. Others were lost from their random start. */
async function gameThrownAway(page) {
    for (const name of await page.locator(".games tr:has(.loss) a").allTextContents()) {
        const id = name.match(/\d+/)[0];
        if ((await arena.call("Ada", `games/${id}/review`)).games[0].better) {
            return id;
        }
    }
    assert.fail("no game of the list was thrown away");
}

test("a link signs in and leaves no token behind, and signing out ends that", async (t) => {
    const page = await enter(t, arena.url);
    await sees(page, ".sign-in", "There is no password.");
    await isAccessible(page);
    await page.getByLabel("Your team's link").fill(arena.links.Ada.slice(0, -1));
    await press(page, "Sign in");
    await sees(page, "[role=alert]", "That link is incomplete, wrong or replaced.");
    await photograph(page, "arena-sign-in");
    await page.getByLabel("Your team's link").fill(` Our link: <${arena.links.Ada}>. `);
    await press(page, "Sign in");
    await sees(page, "h1", "Ada");
    await page.reload();
    await sees(page, "main", "AI 101 · Student 1");

    await page.goto(arena.links.Ñandú);
    await sees(page, "h1", "Ñandú");
    const addresses = await page.evaluate("navigation.entries().map(({ url }) => url)");
    assert.deepEqual(addresses.map((address) => new URL(address).hash), ["", ""]);
    assert.equal(await page.evaluate("document.cookie"), "");

    await page.goto(`${arena.url}#team=${caller.id}`);
    await sees(page, ".problem", "There is no such thing here, or it is not your team's.");
    await press(page, "Sign out");
    await sees(page, "h2", "Sign in");
    assert.deepEqual(await page.context().cookies(), []);
});

test("a first visit offers a starter and the rules, whose Markdown stays text", async (t) => {
    const rules = [
        `# Title ${markup}\n\nOne *line*,\nand **another** with \`a|b\`, a_b_c and [a link](javascript:x).`,
        "1. first\n   - inner\n2. second",
        "| Move | Means |\n|---|--:|\n| `a\\|b` | either |",
        "```\n# no heading\n  x . o\n```",
    ];
    writeFileSync(join(course, "handout/RULES.md"), rules.join("\n\n").replaceAll("\n", "\r\n"));
    const page = await enter(t, arena.links.Ada);
    await photograph(page, "arena-welcome");
    const starter = await saved(page, "Python");
    assert.equal(starter.name, "starter-python.zip");
    assert.ok(starter.bytes.includes("starters/python/"));

    await page.getByRole("link", { name: "Read the rules." }).click();
    await page.locator(".rules").waitFor();
    const textsOf = (selector) => page.locator(`.rules ${selector}`).allTextContents();
    assert.deepEqual(await textsOf("h2"), [`Title ${markup}`]);
    assert.deepEqual(await textsOf("> p"), [
        "One line, and another with a|b, a_b_c and a link (javascript:x).",
    ]);
    assert.deepEqual(await textsOf(":is(em, strong)"), ["line", "another"]);
    assert.deepEqual(await textsOf("ol > li"), ["firstinner", "second"]);
    assert.deepEqual(await textsOf("ol ul li"), ["inner"]);
    assert.deepEqual(await textsOf(":is(th, td)"), ["Move", "Means", "a|b", "either"]);
    assert.deepEqual(await textsOf("pre"), ["# no heading\n  x . o"]);
    assert.deepEqual(await textsOf(":is(a, img)"), []);
    await isAccessible(page);
});

test("a dropped folder goes without its clutter, and gets its rating, bosses and score", async (t) => {
    const files = {
        "bot.py": players.talkative,
        "notes/año.txt": "kept",
        ".git/config": "",
        "__pycache__/bot.pyc": "",
        "entorno/pyvenv.cfg": "",
        "entorno/lib/other.py": "",
    };
    for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, "mine", name)), { recursive: true });
        writeFileSync(join(folder, "mine", name), content);
    }
    const page = await enter(t, arena.links.Ada);
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [], files: [join(folder, "mine")], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
        await devtools.send("Input.dispatchDragEvent", { type, x: 900, y: 100, data });
    }
    await sees(page, ".upload", "Left out, as hidden or made by a tool: .git, __pycache__, and entorno.");
    await sees(page, ".upload-status", "Version 1 is ready.");
    await sees(page, ".figures", "30 of 30");
    const [{ id }] = (await own()).versions;
    const sent = readdirSync(join(course, "submissions", String(id)), { recursive: true });
    assert.deepEqual(sent.sort(), ["mine", "mine/bot.py", "mine/notes", "mine/notes/año.txt"]);
    assert.deepEqual(await page.locator(".tests li > span").allTextContents(), ["plays by the rules"]);
    assert.deepEqual(await page.locator(".bosses b").allTextContents(), ["beginner", "easy"]);
    await sees(page, ".figures", /Elo\d+\s±\s\d+/);
    await sees(page, ".games tbody tr:first-child", "Lost");
    await isAccessible(page);
    await photograph(page, "arena-team");
});

test("a failed upload shows the compiler's words as text, and the last good one still counts", async (t) => {
    const page = await enter(t, arena.links.Ada);
    await choose(page, { "big.py": "#".repeat(1.5 * 2 ** 20) });
    await sees(page, ".problem", "An upload can have up to 1 MiB.");
    await choose(page, { ".hidden.py": "" });
    await sees(page, ".problem", "There is no file in it to send.");
    assert.equal((await own()).versions.length, 1);

    await choose(page, { "bot.c": `#error ${markup}\nint dagor_plugin_entry;\n` });
    await sees(page, ".upload-status", "Version 2 cannot play.");
    await sees(page, ".upload .output", `#error ${markup}`);
    await sees(page, ".warning", "Version 2 does not count, because it failed its check. Version 1 is");
    await photograph(page, "arena-failed");

    await choose(page, { [`${markup}.py`]: players.crashing });
    await sees(page, ".upload .output", `ValueError: ${markup}`);
    await sees(page, ".upload .advice", "stopped before it gave a move");
    await sees(page, ".results h2", "Version 1 counts");
    assert.equal(await page.locator("img").count(), 0);
    await isAccessible(page);

    await page.getByRole("link", { name: "Version 2" }).click();
    const files = await saved(page, "Download its files");
    assert.equal(files.name, "Ada v2.zip");
    assert.ok(files.bytes.includes("bot.c"));
});

test("a chosen version counts, with a warning, until the latest is asked for again", async (t) => {
    const page = await enter(t, arena.links.Ada);
    await press(page, "Stay with v1");
    await sees(page, ".rule", "Version 1 has been chosen");
    mkdirSync(join(folder, "better/.vscode"), { recursive: true });
    writeFileSync(join(folder, "better/.vscode/settings.json"), "{}");
    writeFileSync(join(folder, "better/bot.so"), players.strong);
    await page.setInputFiles("[webkitdirectory]", join(folder, "better"));
    await sees(page, ".upload", "made by a tool: .vscode.");
    await sees(page, ".upload-status", "Version 4 is ready.");
    await sees(page, ".warning", "Version 4 does not count, because another one has been chosen.");
    await press(page, "Always use the latest");
    await sees(page, ".results h2", "Version 4 counts");
    assert.equal(await page.locator(".warning").count(), 0);
    await sees(page, ".bosses .beaten", "beginner");
});

test("the page follows the queue, and keeps the focus, the scroll and a choice while it does", async (t) => {
    const page = await enter(t, arena.links.Ada);
    const team = await own();
    const waiting = { ...team.versions[0], id: 999, number: 5, counts: false, status: "queued", place: 7 };
    let answer = { json: { ...team, versions: [waiting, ...team.versions] } };
    await page.route(/api\/teams\/\d+$/, (route) => route.fulfill(answer));
    await page.getByLabel("Opponent").selectOption({ label: "v1" });
    const button = page.getByRole("button", { name: "Make v1 count" });
    await button.focus();
    const before = (await button.boundingBox()).y;
    await refresh(page);
    await sees(page, ".upload-status", "Version 5 is in the queue, at place 7.");
    Object.assign(waiting, { status: "checking", place: null });
    await sees(page, ".upload-status", "Version 5 is being built and checked.");
    assert.ok(await button.evaluate((node) => node.matches(":focus")));
    assert.ok(Math.abs((await button.boundingBox()).y - before) < 100);
    assert.equal(await page.textContent("[name=opponent] :checked"), "v1");

    waiting.held_up = true;
    Object.assign(answer.json, { late_penalty: 0.1, penalty_from: { text: "then", at: team.now - 9e4 } });
    team.versions[0].days_late = 2;
    await sees(page, ".upload-status", "Version 5 is held up by a problem on the server");
    await sees(page, ".warning", "Version 4 is 2 days late, so it loses 20% of its points.");
    Object.assign(waiting, { status: "ready", held_up: false, days_late: 3 });
    await sees(page, ".warning", "Version 5 does not count unless you choose it");
    await page.locator("summary", { hasText: "Make v5 count" }).click();
    await sees(page, "details[open]", "Version 5 is 3 days late, so it loses 30% of its points.");
    Object.assign(waiting, { status: "queued", place: 1 });
    await refresh(page);
    await sees(page, ".upload-status", "at place 1.");

    await page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true }), 0");
    await assert.rejects(page.waitForRequest(/api\/teams/, { timeout: 1500 }), /Timeout/);
    await page.evaluate("delete document.hidden");

    answer = { status: 404, body: "a proxy's page" };
    await refresh(page);
    await sees(page, ".messages", "This page is not up to date. The arena does not answer.");
    await page.unrouteAll();
    await refresh(page);
    await sees(page, ".upload-status", "Version 4 is ready.");
    assert.equal(await page.textContent(".messages"), "");
});

test("a challenge's games come, and a replay gets its marks, with only the own log", async (t) => {
    const page = await enter(t, arena.links.Ada);
    await page.getByRole("link", { name: "Version 1" }).click();
    await sees(page, "h1", "Ada v1");
    await page.getByLabel("Opponent").selectOption({ label: markup });
    await press(page, "Challenge");
    await sees(page, ".challenges li", /Won \d+, drew \d+, lost \d+/);
    await page.getByRole("link", { name: `v1 against ${markup} v1` }).click();
    await sees(page, "h1", "Challenge");
    assert.equal(await page.locator(".games tbody tr").count(), 10);
    await photograph(page, "arena-challenge");

    const busy = { status: 429, json: { error: "busy", message: "" } };
    await page.route(/review$/, (route) => route.fulfill(busy), { times: 1 });
    await page.getByRole("link", { name: `Game ${await gameThrownAway(page)}`, exact: true }).click();
    await sees(page, ".cause", "Looking for mistakes…");
    await page.getByText("What Ada v1 printed").click();
    await page.getByRole("button", { name: "Next move" }).click();
    await sees(page, ".cause", /Move \d+, by Ada v1, decided the game/);
    assert.ok((await page.locator(".moves .mistake").count()) > 0);
    assert.match(await page.textContent(".transport output"), /^1 \//);
    assert.deepEqual(await page.locator(".log[open] pre").count(), await page.locator(".log").count());
    assert.ok((await page.textContent(".log pre")).startsWith(markup));
    await page.getByRole("link", { name: "Show that position" }).click();
    await sees(page, ".said", "the first will do");
    await isAccessible(page);
    await photograph(page, "arena-replay");

    await page.getByRole("link", { name: /^Step through/ }).click();
    await sees(page, ".cause", "This line was not played.");
    await page.reload();
    await sees(page, ".cause", "This line was not played.");
    await page.getByRole("link", { name: "‹ All games" }).click();
    await sees(page, "h1", "Challenge");
    assert.equal(await page.locator("img").count(), 0);
});

test("the keyboard alone uploads, plays against the bot, and searches the standings", async (t) => {
    const page = await enter(t, arena.links.Ñandú);
    const chooser = page.waitForEvent("filechooser");
    await byKeyboard(page.getByRole("button", { name: "Choose files" }));
    await (await chooser).setFiles(join(folder, "better/bot.so"));
    await sees(page, ".practice:visible", "Try version 1");
    await byKeyboard(page.getByRole("button", { name: "Play as o" }));
    await sees(page, ".status", "Your move");
    await byKeyboard(page.locator(".offered").first());
    await sees(page, ".transport output", "2 / 2");
    await page.reload();
    await sees(page, ".transport output", "2 / 2");
    await isAccessible(page);
    await photograph(page, "arena-play");
    await byKeyboard(page.getByRole("link", { name: "‹ Back" }));

    await byKeyboard(page.getByRole("link", { name: "Standings" }));
    await sees(page, ".standings .own", "Ñandú v1 your team");
    const bosses = await page.locator(".boss th").allTextContents();
    assert.deepEqual(bosses.sort(), ["beginner boss", "easy boss"]);
    await sees(page, ".standings", markup);
    await isAccessible(page);
    await photograph(page, "arena-standings");
    await byKeyboard(page.getByLabel("Find a team"), "n");
    await page.keyboard.type("andu");
    assert.equal(await page.locator(".standings tbody tr").count(), 1);
    await until(() => page.url().endsWith("#view=standings&find=nandu"));
});

test("in Spanish, each view fits a phone", async (t) => {
    const page = await enter(t, arena.links.Ada, { ...phone, locale: "es-MX" });
    const check = async (selector, text, name) => {
        await sees(page, selector, text);
        await fitsItsWidth(page);
        await photograph(page, `arena-phone-${name}`);
    };
    await check(".results", "Cuenta la versión 4", "team");
    await isAccessible(page);
    await page.getByRole("link", { name: "Versión 3" }).tap();
    await check(".advice", "se detuvo antes de dar su jugada", "version");
    await page.getByRole("link", { name: "Reglas" }).tap();
    await check(".note", "El profesorado no ha dado las reglas en español.", "rules");
    await page.getByRole("link", { name: "Clasificación" }).tap();
    await check(".totals", "Tu equipo ocupa el puesto", "standings");
    await press(page, "Retar a beginner");
    await check(".challenge", /v4 contra beginner\s*Ganó/, "challenge");
    await page.locator(".games th a").first().tap();
    await check(".seats", "Ada v4", "replay");
    await press(page, "English");
    await sees(page, ".transport", "Play");
});
