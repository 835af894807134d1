// The main cases, in Firefox. The other files try these and all the rest in Chromium.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { players, startArena } from "./arena.js";
import { clickOn, openInFirefox, textsOf, withText } from "./firefox.js";
import { fitsItsWidth, folder, host, photograph, serve } from "./support.js";

host("--game gato --p1 random --p2 uniform --games 12 --seed 3 --record games.jsonl");
host("replay games.jsonl --html games.html");

const isAt = (page, move) => withText(page, ".transport output", `${move} / `);

test("Firefox: a page opens with the losses, and one leads to its deciding move", async (t) => {
    const page = await openInFirefox(t, "games.html");
    const losses = Number((await textsOf(page, ".totals"))[0].match(/lost (\d+)/)[1]);
    const results = await textsOf(page, ".games tbody tr > :nth-child(2)");
    assert.ok(losses > 0 && losses < results.length);
    assert.deepEqual(results.slice(0, losses), Array(losses).fill("Lost"));

    const [cause] = await textsOf(page, ".games td a");
    const number = Number(cause.match(/^Move (\d+)/)[1]);
    await clickOn(page, ".games td a");
    await isAt(page, number - 1);
    await withText(page, ".cause", `Move ${number}, by random, decided the game.`);
    assert.ok((await (await page.$(".suggestion rect")).boundingBox()).width > 50);
    await photograph(page, "firefox-deciding");
    await clickOn(page, ".cause a", "Step through");
    await withText(page, ".cause.line", "This line was not played.");
    await isAt(page, number);
});

test("Firefox: the address keeps the game and the move, through a reload and Back", async (t) => {
    const page = await openInFirefox(t, "games.html");
    await clickOn(page, ".games th a", "Game 7");
    await page.waitForSelector(".stage");
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction("location.hash === '#game=7&move=2'");
    await page.reload();
    await isAt(page, 2);
    await withText(page, "option:checked", "Game 7:");
    await page.evaluate("history.back()");
    await page.waitForSelector(".games");
    await page.evaluate("history.forward()");
    await isAt(page, 2);
});

test("Firefox: the switch changes the language, and keeps the place", async (t) => {
    const page = await openInFirefox(t, "games.html#game=2&move=3");
    await clickOn(page, "button", "Español");
    await withText(page, ".transport button", "Reproducir");
    await withText(page, "option:checked", "Partida 2:");
    await isAt(page, 3);
});

test("Firefox: a report's search leads to a team's page, at a phone's width", async (t) => {
    const { standings } = host(
        "tournament --game gato --games 4 --seed 1 --db class.db --html class.html random uniform perfect",
    );
    const page = await openInFirefox(t, "class.html");
    await page.setViewport({ width: 380, height: 760 });
    await fitsItsWidth(page);
    await page.type("[type=search]", "UNIF");
    assert.deepEqual(await textsOf(page, ".standings tbody th"), ["uniform"]);
    await clickOn(page, ".standings tbody th a");
    const { wins, draws, losses } = standings.find(({ name }) => name === "uniform");
    await withText(page, ".totals", `uniform won ${wins}, drew ${draws} and lost ${losses}.`);
    assert.equal((await textsOf(page, ".games tbody tr")).length, 8);
    await fitsItsWidth(page);
    await photograph(page, "firefox-player");
});

test("Firefox: a click makes a move in `serve`, and the opponent answers", async (t) => {
    const page = await openInFirefox(t, await serve(t, []));
    await page.select("[name=game]", "gato");
    await page.select("[name=second]", "random");
    await clickOn(page, "button", "Start");
    await clickOn(page, '[data-spot="11"]');
    await isAt(page, 2);
    assert.equal((await textsOf(page, ".moves .what"))[0], "11");
});

test("Firefox: a link leads into the arena, and an upload to its score and a replay", async (t) => {
    const arena = await startArena(["Ada"]);
    const page = await openInFirefox(t, arena.links.Ada);
    await withText(page, "h1", "Ada");
    assert.equal(await page.evaluate("location.hash"), "");
    writeFileSync(join(folder, "bot.py"), players.talkative);
    await (await page.$("[type=file][multiple]")).uploadFile(join(folder, "bot.py"));
    await withText(page, ".tests", "plays by the rules");
    await photograph(page, "firefox-arena");
    await clickOn(page, ".games th a");
    await withText(page, ".log", "What Ada v1 printed");
});
