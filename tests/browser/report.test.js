import assert from "node:assert/strict";
import { copyFileSync, mkdirSync } from "node:fs";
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
    printed,
} from "./support.js";

const hostile = "<script>alert(1)<img src=x onerror=alert(2)>";
const field = "random uniform mcts:sims=30 alphabeta:depth=2 alphabeta:depth=6";

mkdirSync(join(folder, "class"));
copyFileSync(fixture("first_move"), join(folder, "class", `${hostile}.so`));
const { standings } = host(
    `tournament --game orugas --games 6 --seed 1 --db league.db --html league.html class ${field}`,
    [`${fixture("faulty")}:act=illegal`],
);

const cell = (page, row, column) =>
    page
        .locator(".cross [role=row]")
        .nth(row + 1)
        .locator("[role=cell]")
        .nth(column);

test("a report has the standings, and a cell leads to its games and back", async (t) => {
    const page = await open(t, "league.html");
    const names = standings.map(({ name }) => name);
    assert.ok(names.includes(hostile));
    assert.deepEqual(await page.locator(".standings tbody th").allTextContents(), names);
    assert.equal(await page.locator(".bar circle").count(), names.length);
    await page.getByText("Every game is on this page.").waitFor();
    await isAccessible(page);
    await photograph(page, "report");

    const row = names.indexOf(hostile);
    const points = Number(await cell(page, row, 0).textContent());
    await cell(page, row, 0).click();
    await page.getByText(`Against ${names[0]}, ${hostile} won ${points},`).waitFor();
    assert.equal(await page.locator("option").count(), 6);
    assert.deepEqual(
        (await page.locator(".seats b").allTextContents()).sort(),
        [hostile, names[0]].sort(),
    );
    await page.keyboard.press("End");
    const count = (await movesOn(page)).length;
    assert.equal(await page.textContent(".transport output"), `${count} / ${count}`);
    assert.equal(await page.locator("img").count(), 0);

    await page.goBack();
    await page.locator(".standings a", { hasText: "illegal move" }).click();
    await page.locator(".verdict", { hasText: "by a fault: illegal move" }).waitFor();
});

test("a report says which games it left out", async (t) => {
    host("report --db league.db --html few.html --replays 5");
    const page = await open(t, "few.html", phone);
    await page.getByText("This page replays 5 of the 126 games").waitFor();
    await fitsItsWidth(page);
    await photograph(page, "report-phone");
    await page.locator(".cross a").first().tap();
    await page.getByText(/This page leaves out \d games/).waitFor();
});

test("a knockout has a bracket, whose final leads to its games", async (t) => {
    const cup = host(`tournament --game orugas --format knockout --seed 1 --db cup.db class ${field}`);
    host("report --db cup.db --html cup.html");
    const page = await open(t, "cup.html");
    assert.deepEqual(await page.locator(".bracket h3").allTextContents(), [
        "Round 1",
        "Round 2",
        "Final",
    ]);
    assert.equal(await page.locator(".bracket .out").count(), 5);
    await photograph(page, "report-knockout");
    await page.locator(".tie").last().click();
    const finalists = cup.standings.slice(0, 2).map(({ name }) => name);
    await page.locator(".stage").waitFor();
    assert.deepEqual((await page.locator(".seats b").allTextContents()).sort(), finalists.sort());
});

test("a link opens the same game after the standings change, or says that it is gone", async (t) => {
    const grow =
        "tournament --game gato --games 2 --seed 1 --db grown.db --html grown.html random uniform";
    host(grow);
    const page = await open(t, "grown.html");
    await page.locator(".cross a").first().click();
    await page.locator(".stage").waitFor();
    const game = async () => [await page.locator(".seats b").allTextContents(), await movesOn(page)];
    const before = await game();
    assert.ok(["perfect", "alphabeta"].includes(host(grow, "perfect alphabeta").standings[0].name));
    await page.reload();
    assert.deepEqual(await game(), before);
    host("report --db grown.db --html grown.html --player perfect");
    await page.reload();
    await page.getByText("is not on this page").waitFor();
});

/** The texts of the standings' column that has this heading. */
async function column(page, heading) {
    const at = (await page.locator(".standings thead th").allTextContents()).indexOf(heading);
    return page.locator(`.standings tbody tr > :nth-child(${at + 1})`).allTextContents();
}

test("long names are whole on a phone, and a search leads to a team's own page", async (t) => {
    const team = (number) => `Algoritmos Avanzados Grupo 601 - Equipo ${String(number).padStart(2, "0")}`;
    mkdirSync(join(folder, "teams"));
    for (let number = 1; number <= 8; ++number) {
        copyFileSync(fixture("first_move"), join(folder, "teams", `${team(number)}.so`));
    }
    const {
        standings: rows,
        pairs,
        pairs_won_by_seat: decided,
    } = host(
        "tournament --game orugas --format swiss --games 2 --seed 1 --db teams.db --html teams.html teams",
    );
    const page = await open(t, "teams.html", phone);
    const names = page.locator(".standings .name, .cross b, .tie span");
    assert.ok(
        await names.evaluateAll((all) => all.every((one) => one.scrollWidth <= one.clientWidth + 1)),
    );
    // Copies of one player that never varies each win the same side of every start.
    assert.deepEqual([pairs, decided], [12, 12]);
    await page.getByText("In 12 of 12 pairs of games the same side won both").waitFor();
    assert.deepEqual(new Set(await column(page, "Could be")), new Set(["1 to 8"]));
    await fitsItsWidth(page);
    await isAccessible(page);
    await photograph(page, "report-teams");
    await page.locator(".standings tbody tr > :last-child").first().scrollIntoViewIfNeeded();
    assert.ok((await page.locator(".standings tbody th").first().boundingBox()).x >= 0);

    await byKeyboard(page.getByRole("searchbox"), "Space");
    await page.keyboard.type("07  ÉQUIPO");
    assert.deepEqual(await column(page, "Player"), [team(7)]);
    await byKeyboard(page.getByRole("link", { name: team(7), exact: true }));
    await page.getByRole("heading", { name: team(7) }).waitFor();
    const { wins, losses } = rows.find(({ name }) => name === team(7));
    assert.equal(await page.textContent(".totals"), `${team(7)} won ${wins}, drew 0 and lost ${losses}.`);
    assert.equal(await page.locator(".games tbody tr").count(), 6);
    const rival = await page.locator(".games td.rival").first().boundingBox();
    assert.ok(rival.x + rival.width <= phone.viewport.width);
    await fitsItsWidth(page);
    await isAccessible(page);
    await photograph(page, "report-player");
    await page.locator(".games th a").first().click();
    assert.match(await page.textContent("option:checked"), /^Round \d, game \d: Lost, against Algoritmos/);
    await fitsItsWidth(page);
    await page.goBack();
    await page.locator(".games").waitFor();
    await page.goBack();
    await page.locator(".standings").waitFor();
    assert.deepEqual(await column(page, "Player"), [team(7)]);
});

test("a clear gap parts ranks, and a player's page leads to why it lost", async (t) => {
    host("tournament --game gato --games 40 --seed 1 --db gap.db --html gap.html perfect uniform");
    const page = await open(t, "gap.html");
    assert.deepEqual(await column(page, "Could be"), ["1", "2"]);
    assert.equal(await page.locator(".warning").count(), 0);
    await page.getByRole("link", { name: "uniform" }).click();
    await page
        .getByRole("link", { name: /^Move \d+: \d+ \?\?$/ })
        .first()
        .click();
    await page.locator(".suggestion rect").waitFor();
});

test("a level final says that a lot decided it, and the standings have the round reached", async (t) => {
    const players = "alphabeta perfect mcts:sims=300 minimax:depth=9 random";
    host(
        `tournament --game gato --format knockout --games 2 --seed 1 --db lot.db --html lot.html ${players}`,
    );
    const page = await open(t, "lot.html");
    assert.match(await page.locator(".tie").last().textContent(), /5.*5Decided by lot$/);
    assert.deepEqual(await column(page, "Round reached"), ["Winner", "3", "2", "2", "1"]);
    await isAccessible(page);
    await photograph(page, "report-lot");
});

test("a Swiss shows byes and Buchholz, and says when two players meet again", async (t) => {
    const seven = [1, 2, 3, 4, 5, 6, 7].map((sims) => `mcts:sims=${sims}`).join(" ");
    const swiss = `tournament --game gato --format swiss --rounds 6 --games 2 --seed 3 --db swiss.db`;
    const { standings: rows, rounds } = host(swiss, seven, "--html swiss.html");
    const page = await open(t, "swiss.html");
    assert.deepEqual(
        (await column(page, "Byes")).map(Number),
        rows.map(({ byes }) => byes),
    );
    assert.deepEqual(
        (await column(page, "Buchholz")).map(Number),
        rows.map(({ buchholz }) => buchholz),
    );
    const totals = rows.map((row) => row.points + row.bye_points);
    assert.deepEqual((await column(page, "Points")).map(Number), totals);

    const met = rounds.flatMap(({ pairings }) => pairings.map(({ players }) => players.join()));
    const again = met.length - new Set(met).size;
    assert.ok(again > 0);
    assert.equal(await page.locator(".warning").count(), 0); // A seat won only about half of the pairs.
    assert.equal(await page.getByText("A rematch").count(), again);
    assert.equal(printed("report --db swiss.db").match(/meet again/g).length, again);
    await photograph(page, "report-swiss");
});

test("an adaptive tournament shows games in place of points, and no rounds", async (t) => {
    const { standings: rows } = host(
        "tournament --game gato --format adaptive --budget 200 --seed 3 --db best.db --html best.html",
        "uniform mcts:sims=4 mcts:sims=16 mcts:sims=64 mcts:sims=256",
    );
    const page = await open(t, "best.html");
    assert.deepEqual(
        (await column(page, "Games")).map(Number),
        rows.map(({ games }) => games),
    );
    await page.getByText("Ranked by Elo. The leaders played more games").waitFor();
    assert.equal(await page.locator(".rounds").count(), 0);
    await photograph(page, "report-adaptive");
});

test("a gauntlet says what ranks it, and only its challenger has met everyone", async (t) => {
    const players = "perfect random uniform";
    host(`tournament --game gato --format gauntlet --games 2 --seed 1 --db g.db --html g.html ${players}`);
    const page = await open(t, "g.html", { locale: "es" });
    await page.getByText("Se ordena por Elo").waitFor();
    await byKeyboard(page.getByRole("link", { name: "random" }));
    assert.deepEqual(await page.locator(".opponents tbody th").allTextContents(), ["perfect"]);
    await byKeyboard(page.getByRole("link", { name: "perfect" }));
    await page.getByRole("heading", { name: "perfect" }).waitFor();
    assert.equal(await page.locator(".opponents tbody th").count(), 2);
});
