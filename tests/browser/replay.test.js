import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { fitsItsWidth, fixture, folder, host, movesOn, open, phone, photograph } from "./support.js";

const hostileName = "<script>alert(1)</script><img src=x onerror=alert(2)>";

/** Plays a match, writes NAME.html, and gives the records. */
function pageOf(name, match, replay = []) {
    host(...match, `--seed 3 --record ${name}.jsonl`);
    host(`replay ${name}.jsonl --html ${name}.html`, replay);
    return readFileSync(join(folder, `${name}.jsonl`), "utf8")
        .trim()
        .split("\n")
        .map(JSON.parse);
}

const position = (page) => page.textContent(".transport output");

test("a replay steps by button, key, slider and click, and plays by itself", async (t) => {
    const [first, second] = pageOf("steps", ["--game gato --p1 alphabeta --p2 random --games 2"]);
    const page = await open(t, "steps.html#game=1");
    const last = first.moves.length;
    const marks = () => page.locator(".stage .figure").count();
    assert.deepEqual([await position(page), await marks()], [`0 / ${last}`, 0]);

    await page.keyboard.press("ArrowRight");
    await page.getByRole("button", { name: "Next move" }).click();
    assert.deepEqual([await position(page), await marks()], [`2 / ${last}`, 2]);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await marks(), 1);
    await page.getByRole("slider").fill("4");
    assert.equal(await marks(), 4);
    await page
        .locator(".moves button")
        .nth(last - 2)
        .click();
    assert.equal(await marks(), last - 1);
    await page.getByRole("button", { name: "Play" }).click();
    await page.locator(".transport output", { hasText: `${last} / ${last}` }).waitFor();

    await page
        .getByRole("combobox")
        .selectOption({ label: await page.locator("option", { hasText: "Game 2:" }).textContent() });
    await page.locator(".transport output", { hasText: `0 / ${second.moves.length}` }).waitFor();
    assert.deepEqual(
        (await movesOn(page)).map((text) => text.split(" ")[0]),
        second.moves,
    );
});

test("it shows each move's time, and graphs of the times and the scores", async (t) => {
    const [record] = pageOf("timed", ["--game gato --p1 mcts:sims=30 --p2 alphabeta:depth=2"]);
    record.seconds = record.moves.map((_, place) => (place === 0 ? 1.5 : 0.02));
    writeFileSync(join(folder, "timed.jsonl"), JSON.stringify(record));
    host("replay timed.jsonl --html timed.html");
    const page = await open(t, "timed.html");
    const times = await page.locator(".moves .time").allTextContents();
    assert.deepEqual(times, ["1.5 s", ...record.moves.slice(1).map(() => "20 ms")]);
    const graphs = page.locator(".graph");
    assert.match(await graphs.first().textContent(), /up is good for mcts/);
    assert.equal(await graphs.first().locator("g rect").count(), record.reports.filter(Boolean).length);
    await graphs.last().locator('[data-ply="3"]').click();
    assert.equal(await position(page), `3 / ${record.moves.length}`);
});

test("it marks the mistakes that analyze finds", async (t) => {
    pageOf("mistakes", ["--game gato --p1 random --p2 random"]);
    const { moves } = host("analyze mistakes.jsonl").analyses[0];
    assert.ok(moves.some(({ mistake }) => mistake));
    const page = await open(t, "mistakes.html");
    const expected = moves.map(({ move, mistake }) => (mistake ? `${move} ??` : move));
    assert.deepEqual(await movesOn(page), expected);
    await page.locator(".moves .mistake").first().click();
    assert.match(await page.textContent(".remarks"), /threw away a (win|draw)\. .* would have kept it/);
});

test("names and a fault's message stay text", async (t) => {
    const [record] = pageOf("fault", [
        "--game gato --p1 random --p2",
        [`${fixture("faulty")}:act=throw`],
    ]);
    record.players[0].name = hostileName;
    record.message = `said <!-- ${hostileName}`;
    writeFileSync(join(folder, "hostile.jsonl"), JSON.stringify(record));
    host("replay hostile.jsonl --html hostile.html");
    const page = await open(t, "hostile.html");
    assert.equal(await page.textContent(".verdict"), `${hostileName} wins by a fault: crash`);
    assert.equal(await page.textContent(".ending pre"), `faulty said <!-- ${hostileName}`);
    assert.equal(await page.locator("img, script").count(), 3);
    await photograph(page, "replay-fault");
});

for (const [game, players] of Object.entries({
    d10: "--p1 perfect --p2 random",
    gato: "--p1 perfect --p2 random",
    supergato: "--p1 alphabeta:depth=3 --p2 random",
    orugas: "--size 6x8 --p1 alphabeta:depth=6 --p2 mcts:sims=200",
    caballos: "--p1 alphabeta:depth=2 --p2 alphabeta:depth=1",
    checkers: "--p1 alphabeta:depth=6 --p2 random",
    mtg: "--p1 expert --p2 greedy",
    connect4: "--p1 alphabeta:depth=4 --p2 uniform --max-moves 12",
    othello: "--p1 alphabeta:depth=3 --p2 random --max-moves 8",
    kalah: "--p1 alphabeta:depth=4 --p2 random --max-moves 8",
    gomoku: "--p1 alphabeta:depth=1 --p2 random --max-moves 12",
})) {
    test(`every position of ${game} is drawn, and the page fits a wide screen and a phone`, async (t) => {
        const analysis = process.env.SCREENSHOTS ? [] : "--analyze 0";
        const [record] = pageOf(game, [`--game ${game} ${players}`], analysis);
        const [wide, narrow] = [await open(t, `${game}.html`), await open(t, `${game}.html`, phone)];
        const scenes = new Set();
        for (let ply = 0; ply < record.moves.length; ++ply) {
            await wide.keyboard.press("ArrowRight");
            scenes.add(await wide.locator(".stage").innerHTML());
        }
        assert.ok(scenes.size > 0.8 * record.moves.length);
        assert.equal(await wide.locator(".drawing").count(), 0);
        assert.ok([...scenes].every((scene) => !scene.includes("[es]")));
        for (const [name, page] of Object.entries({ wide, phone: narrow })) {
            await page.getByRole("slider").fill(String(Math.ceil(0.85 * record.moves.length)));
            await fitsItsWidth(page);
            await photograph(page, `replay-${game}-${name}`);
        }
    });
}

test("the address keeps the game and the move, through a reload, Back and Forward", async (t) => {
    const records = pageOf("place", ["--game gato --p1 random --p2 random --games 50"], "--analyze 0");
    const page = await open(t, "place.html#game=2&move=3");
    const isAt = (game, move) => page.getByText(`${move} / ${records[game - 1].moves.length}`).waitFor();
    await isAt(2, 3);
    await page
        .getByRole("combobox")
        .selectOption({ label: await page.locator("option", { hasText: "Game 41:" }).textContent() });
    await isAt(41, 0);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/game=41&move=2$/);
    await page.reload();
    await isAt(41, 2);
    await page.goBack();
    await isAt(2, 3);
    await page.goForward();
    await isAt(41, 2);
});
