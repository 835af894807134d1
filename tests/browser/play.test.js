import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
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
    serve,
} from "./support.js";

async function start(page, { game, first = "", second = "random", seed = "1", position = "" }) {
    await page.selectOption("[name=game]", game);
    await page.selectOption("[name=first]", first);
    await page.selectOption("[name=second]", second);
    await page.fill("[name=seed]", seed);
    await page.fill("[name=position]", position);
    await page.getByRole("button", { name: "Start" }).click();
    await page.locator(".stage").waitFor();
}

const spot = (page, name) => page.locator(`[data-spot="${name}"]`);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const offered = (page) =>
    page.locator(".offered").evaluateAll((all) => all.map((one) => one.dataset.spot).sort());
const afterMoves = (page, count) =>
    page.locator(".transport output", { hasText: `/ ${count}` }).waitFor();

/** Waits until it is the person's move, or the game is over. Gives whether it goes on. */
async function myTurn(page) {
    await page.locator(".offered, .verdict:not(:empty)").first().waitFor();
    return (await page.locator(".offered").count()) > 0;
}

test("a whole game of gato is clicked through, and its record replays", async (t) => {
    const page = await open(t, await serve(t, []));
    await photograph(page, "serve-setup");
    await start(page, { game: "gato", second: "perfect" });
    assert.equal((await offered(page)).length, 9);
    for (let played = 0; await myTurn(page); played += 2) {
        await page.locator(".offered").first().click();
        await afterMoves(page, played + 2);
    }
    assert.equal(await page.textContent(".status"), "perfect wins");
    await photograph(page, "serve-gato");

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save record")]);
    await download.saveAs(join(folder, "saved.jsonl"));
    const { legal, moves } = host("replay saved.jsonl");
    assert.deepEqual([legal, moves], [1, (await movesOn(page)).length]);
});

test("a double jump is clicked square by square, and can be taken back", async (t) => {
    const page = await open(t, await serve(t, []));
    await start(page, { game: "checkers", position: "B:W14,22,23,32:B1,9" });
    assert.deepEqual(await offered(page), ["9"]);
    await spot(page, "9").click();
    await spot(page, "18").click();
    assert.deepEqual(await offered(page), ["25", "27"]);
    assert.deepEqual(await movesOn(page), []);
    await photograph(page, "serve-checkers-jump");
    await spot(page, "25").click();
    await afterMoves(page, 2);
    assert.match((await movesOn(page))[0], /^9x(18x)?25$/);

    await press(page, "Undo");
    await afterMoves(page, 0);
    assert.deepEqual(await offered(page), ["9"]);
});

for (const [game, clicked] of Object.entries({
    connect4: "4",
    othello: "d3",
    kalah: "1",
    gomoku: "h8",
})) {
    test(`a click on ${clicked} makes that move of ${game}`, async (t) => {
        const page = await open(t, await serve(t, []));
        await start(page, { game });
        await spot(page, clicked).click();
        await page.locator(".moves .seat1").first().waitFor();
        assert.equal((await movesOn(page))[0], clicked);
        assert.ok(await myTurn(page));
        await photograph(page, `serve-${game}`);
    });
}

test("a pass in othello is a button", async (t) => {
    const page = await open(t, await serve(t, []));
    await start(page, { game: "othello", position: "OX../..../..../.... X" });
    assert.deepEqual(await offered(page), ["Pass"]);
    await photograph(page, "serve-othello-pass");
    await press(page, "Pass");
    await afterMoves(page, 2);
    assert.deepEqual(await movesOn(page), ["pass", "c1"]);
});

test("a turn of Magic is played with clicks, and the other hand is not sent", async (t) => {
    const page = await open(t, await serve(t, []));
    const captions = [];
    page.on("response", async (response) => {
        const { items } = await response.json().catch(() => ({ items: [] }));
        captions.push(...items.filter(({ kind }) => kind === "row").map(({ text }) => text ?? ""));
    });
    await start(page, { game: "mtg", second: "expert" });
    await press(page, "Keep");
    await page
        .locator(".card.offered", { hasText: /Mountain|Forest|Plains|Island|Swamp/ })
        .first()
        .click();
    await page.locator(".row", { hasText: "Your life and lands" }).getByText("×1").waitFor();
    await photograph(page, "serve-mtg");
    const before = (await movesOn(page)).length;
    await press(page, "End turn");
    await page.locator(".moves .seat1").nth(1).waitFor();
    assert.ok(await myTurn(page));
    assert.ok((await movesOn(page)).length > before + 1);
    const hands = captions.map((text) => text.split("\n")[0]).filter((text) => text.endsWith("hand"));
    assert.deepEqual([...new Set(hands)], ["Your hand"]);
});

test("a hint marks the winning move, by touch on a phone, and a reload keeps the game", async (t) => {
    const page = await open(t, await serve(t, []), phone);
    await start(page, { game: "gato", position: "oo./xx./... o" });
    await press(page, "Hint");
    assert.equal(await page.getAttribute(".hinted", "data-spot"), "02");
    await fitsItsWidth(page);
    await photograph(page, "serve-phone");
    await page.reload();
    await spot(page, "02").tap();
    await page.locator(".status", { hasText: "human wins" }).waitFor();
});

test("two players are watched, and one that crashes loses by that fault", async (t) => {
    copyFileSync(fixture("faulty"), join(folder, "<img src=x onerror=alert(1)>.so"));
    const page = await open(t, await serve(t, ["./<img src=x onerror=alert(1)>.so:act=segfault"]));
    await start(page, { game: "orugas", first: "random", second: { index: 1 } });
    await page.locator(".verdict", { hasText: "random wins by a fault: crash" }).waitFor();
    assert.match(await page.textContent(".seats .seat1 b"), /^<img src=x/);
    await page.getByText("stopped before it gave a move").waitFor();
    assert.equal(await page.locator("img").count(), 0);
    assert.ok(await page.getByRole("button", { name: "Undo" }).isHidden());
});

test("a game without scenes is its drawing and a list of moves", async (t) => {
    const page = await open(t, await serve(t, ["--game", fixture("bare_game")]));
    await page.getByRole("button", { name: "Start" }).click();
    assert.equal(await page.textContent(".drawing"), "[..........]\n");
    await photograph(page, "serve-no-scenes");
    assert.deepEqual(await page.locator(".listed button").allTextContents(), ["+1", "+2"]);
    await press(page, "+2");
    await page.locator(".moves button").first().waitFor();
    assert.equal((await movesOn(page))[0], "+2");
});

test("a bad position is explained beside the form", async (t) => {
    const page = await open(t, await serve(t, []));
    await page.selectOption("[name=game]", "gato");
    await page.fill("[name=position]", "xxx/ooo/... o");
    await press(page, "Start");
    await page.locator(".problem", { hasText: "both sides have a line" }).waitFor();
    assert.match(page.troubles.pop(), /status of 400/);
});

test("a double click makes one move", async (t) => {
    const page = await open(t, await serve(t, []));
    await start(page, { game: "mtg", second: "expert", seed: "2" });
    const mulligan = page.getByRole("button", { name: "Mulligan", exact: true });
    const { x, y } = await mulligan.boundingBox();
    // The clicks carry their own times, since a busy machine would deliver them further apart.
    const devtools = await page.context().newCDPSession(page);
    const click = async (timestamp) => {
        for (const type of ["mousePressed", "mouseReleased"]) {
            const event = { type, x: x + 9, y: y + 9, button: "left", clickCount: 1, timestamp };
            await devtools.send("Input.dispatchMouseEvent", event);
        }
    };
    const calls = [];
    page.on(
        "request",
        (request) => request.url().endsWith("/move") && calls.push(request.postDataJSON().move),
    );
    const now = Date.now() / 1000;
    await click(now);
    await page.locator(".moves .seat0").waitFor();
    await mulligan.waitFor();
    await click(now + 0.15);
    await page.getByRole("button", { name: "Keep", exact: true }).press("Enter");
    await page.locator(".moves .seat0").nth(1).waitFor();
    assert.deepEqual(calls, ["mulligan", "keep"]);
});

test("the form and a game are accessible, and a game is played by keyboard", async (t) => {
    const page = await open(t, await serve(t, []));
    await isAccessible(page);
    await byKeyboard(page.locator("[name=game]"), "g");
    await byKeyboard(page.getByRole("button", { name: "Start" }));
    await page.locator(".stage").waitFor();
    await isAccessible(page);
    await byKeyboard(spot(page, "11"));
    await afterMoves(page, 2);
    assert.equal((await movesOn(page))[0], "11");
    // The board is drawn anew after each move, and must not lose the keyboard's place.
    await page.locator(".offered:focus").waitFor();
    await page.keyboard.press("Space");
    await afterMoves(page, 4);
    await byKeyboard(page.getByRole("button", { name: "Undo" }));
    await afterMoves(page, 2);
});
