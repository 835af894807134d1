import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
    byKeyboard,
    fitsItsWidth,
    fixture,
    folder,
    host,
    isAccessible,
    movesOn,
    open,
    phone,
    photograph,
} from "./support.js";

const read = (name) => readFileSync(join(folder, name), "utf8");
const column = (page, at) => page.locator(`.games tbody tr > :nth-child(${at})`).allTextContents();

/** Runs the command that the page offers, in a shell. */
async function ask(page) {
    const env = { ...process.env, PATH: `${process.env.DAGOR_BUILD}/bin:${process.env.PATH}` };
    return JSON.parse(execSync(`${await page.textContent(".ask code")} --json`, { cwd: folder, env }));
}

const file = "Ana's $games.jsonl";
host("--game orugas --size 5x8 --p1 minimax:depth=3 --p2 random --games 100 --seed 3 --record", [file]);
host("replay", [file], "--html hundred.html --analyze 4");
const records = read(file).trim().split("\n").map(JSON.parse);
const lost = records.filter(({ players, winner }) => players[winner].name === "random");

test("a page opens on one player's results, with its losses first and analysed", async (t) => {
    const page = await open(t, "hundred.html");
    assert.equal(await page.textContent(".totals"), "minimax won 96, drew 0 and lost 4.");
    const labels = lost.map(({ index }) => `Game ${index + 1}`);
    assert.deepEqual((await column(page, 1)).slice(0, 4), labels);
    assert.deepEqual(
        (await column(page, 7)).map((text) => text !== ""),
        records.map((_, at) => at < 4),
    );
    await isAccessible(page);
    await photograph(page, "losses");

    await page.selectOption("[name=result]", "loss");
    await byKeyboard(page.getByRole("button", { name: "Moves" }));
    await page.keyboard.press("Enter");
    await page.waitForURL(/games=-moveCount/);
    await page.reload();
    const lengths = lost.map(({ moves }) => moves.length).sort((a, b) => b - a);
    assert.deepEqual((await column(page, 6)).map(Number), lengths);
});

test("a loss leads to its deciding move, the better line and a command, by keyboard", async (t) => {
    const page = await open(t, "hundred.html");
    const link = page.getByRole("link", { name: /^Move \d+: \d+ \?\?$/ }).first();
    const [, number, played] = (await link.textContent()).match(/(\d+): (\d+)/);
    await byKeyboard(link);
    await page.locator(".suggestion rect").waitFor();
    assert.match(await page.textContent(".cause"), new RegExp(`^Move ${number}, by minimax, decided`));
    await byKeyboard(page.locator(".ask summary"));
    const answer = await ask(page);
    assert.equal(answer.played, played);
    await isAccessible(page);
    await photograph(page, "losses-deciding");

    await byKeyboard(page.getByRole("link", { name: "Step through" }));
    await page.locator(".cause.line").waitFor();
    const line = (await movesOn(page)).slice(number - 1);
    const game = page.url().match(/game=(\d+)/)[1];
    const { moves } = host("analyze", [file], `--only ${game}`).analyses[0];
    assert.ok(moves[number - 1].better.includes(line[0]));
    const before = await page.innerHTML(".stage");
    await page.keyboard.press("ArrowRight");
    assert.notEqual(await page.innerHTML(".stage"), before);
});

test("--player chooses whose losses come first, and a page is the same each time", async (t) => {
    host("--game gato --p1 perfect --p2 random --games 10 --seed 1 --record two.jsonl");
    host("replay two.jsonl --html one.html --player random");
    host("replay two.jsonl --html two.html --player random");
    assert.equal(read("one.html"), read("two.html"));
    assert.throws(() => host("replay two.jsonl --html no.html --player nobody"), /no game has a player/);
    const page = await open(t, "two.html", { ...phone, locale: "es" });
    assert.match(await page.textContent(".totals"), /^random ganó 0,/);
    await fitsItsWidth(page);
    await isAccessible(page);
    await photograph(page, "losses-phone");
});

test("a submission's losses are marked, and its command needs no file", async (t) => {
    const rubric =
        "game = 'gato'\n[[test]]\nopponent = 'perfect'\ngames = 10\nmin_score = 0.5\npoints = 1\n";
    writeFileSync(join(folder, "rubric.toml"), rubric);
    host("grade uniform --rubric rubric.toml --out graded");
    const page = await open(t, "graded/feedback/uniform.losses.html");
    await byKeyboard(page.getByRole("link", { name: "Show that position" }));
    await page.locator(".suggestion rect").waitFor();
    await isAccessible(page);
    await page.locator(".ask summary").click();
    await page.fill(".ask input", "perfect");
    const [, better] = (await page.textContent(".cause")).match(/Playing ([\d, or]+) would have kept it/);
    assert.ok(better.includes((await ask(page)).move));
});

test("a submission that has its opponent's name is still shown as the loser", async (t) => {
    const against = (name) =>
        `[[test]]\nname = '${name}'\nopponent = 'uniform'\nmin_score = 1\npoints = 1\n`;
    const rubric = `game = 'gato'\ngames = 10\nseed = 1\n${against("one")}${against("two")}`;
    writeFileSync(join(folder, "namesake.toml"), rubric);
    host("grade uniform --rubric namesake.toml --out namesake");
    const losses = read("namesake/feedback/uniform.losses.jsonl").trim().split("\n").map(JSON.parse);
    assert.ok(losses.some(({ winner }) => winner === 0));
    const page = await open(t, "namesake/feedback/uniform.losses.html");
    assert.deepEqual(await column(page, 2), Array(losses.length).fill("Lost"));
    assert.deepEqual(await column(page, 4), Array(losses.length).fill("uniform-2"));
});

test("a fault leads to the position where it happened", async (t) => {
    host("--game gato --p2 random --games 2 --record faults.jsonl --p1", [
        `${fixture("faulty")}:act=illegal`,
    ]);
    host("replay faults.jsonl --html faults.html");
    const page = await open(t, "faults.html");
    assert.match(await page.textContent(".totals"), /It lost 2 games by a fault \(illegal move: 2\)/);
    await page.getByRole("link", { name: "illegal move" }).last().click();
    await page.locator(".ask summary").click();
    await page.fill(".ask input", `${fixture("faulty")}:act=illegal`);
    await assert.rejects(ask(page), ({ stdout }) => JSON.parse(stdout).fault !== null);
});

test("a report's command asks again too, unless it would tell a game's secrets", async (t) => {
    host("tournament --game gato --games 4 --seed 1 --db open.db --html open.html perfect uniform");
    const page = await open(t, "open.html#player=uniform");
    await page.getByRole("link", { name: /^Move \d+/ }).first().click();
    await page.locator(".ask summary").click();
    await page.fill(".ask input", "perfect");
    const [, better] = (await page.textContent(".cause")).match(/Playing ([\d, or]+) would have kept it/);
    assert.ok(better.includes((await ask(page)).move));

    host("tournament --game mtg --games 2 --seed 1 --db secret.db --html secret.html greedy uniform");
    assert.doesNotMatch(read("secret.html"), /library=/);
    const magic = await open(t, "secret.html#player=uniform&against=greedy&game=1");
    await magic.getByText("This game has secrets.").waitFor();
    assert.ok(await magic.locator(".ask").isHidden());
});
