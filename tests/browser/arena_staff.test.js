// A term in the arena, as staff. Each test goes on from where the one before it ended.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { choose, course, enter, markup, players, press, refresh, saved, sees } from "./arena.js";
import { startArena, until } from "./arena.js";
import { byKeyboard, fitsItsWidth, isAccessible, phone, photograph } from "./support.js";

const arena = await startArena(["Ada", markup, "Tardy", "Zero"]);
await Promise.all([arena.upload("Ada", players.strong), arena.upload(markup, players.weak)]);

/** Opens a question, and says yes to it. */
async function confirm(page, action, question) {
    await page.locator("summary", { hasText: action }).click();
    await sees(page, "details[open]", question);
    await press(page, "Yes, do it");
}

async function openTeam(page, name) {
    await page.getByRole("link", { name: "The class" }).click();
    await page.locator(".teams").getByRole("link", { name }).click();
    await sees(page, "h1", name);
}

async function pointsInBracket(page) {
    const points = await page.locator(".tie div > :last-child").allTextContents();
    return points.reduce((sum, text) => sum + (Number(text) || 0), 0);
}

test("staff see what is broken, and first the teams that have nothing that plays", async (t) => {
    const settings = readFileSync(join(course, "arena.toml"));
    appendFileSync(join(course, "arena.toml"), `"${markup}" = 1\n`);
    const page = await enter(t, arena.links.staff);
    await sees(page, ".totals", "2 teams of 4 have handed in nothing that plays.");
    const names = await page.locator(".teams th a").allTextContents();
    assert.deepEqual([names.slice(0, 2), names.slice(2).sort()], [["Tardy", "Zero"], [markup, "Ada"]]);
    await page.getByLabel("Find a team or a student").fill("student 3");
    await sees(page, ".notices", /arena\.toml.*line 4/);
    assert.deepEqual(await page.locator(".teams th a").allTextContents(), ["Tardy"]);
    assert.equal(await page.locator("img").count(), 0);
    await isAccessible(page);
    await page.getByLabel("Find a team or a student").clear();
    await photograph(page, "arena-class");
    writeFileSync(join(course, "arena.toml"), settings);
});

test("a deadline has its zone, a late upload does not count, and an extension lets it", async (t) => {
    const page = await enter(t, arena.links.staff, { timezoneId: "Europe/Madrid" });
    await page.getByLabel("New deadline").fill("2099-07-01T23:59");
    await byKeyboard(page.locator("summary", { hasText: "Set the deadline" }));
    await byKeyboard(page.getByRole("button", { name: "Cancel" }));
    assert.equal((await arena.call("staff", "staff")).deadline, null);
    await confirm(page, "Set the deadline", "2099-07-01 23:59:59 +02:00");
    await sees(page, ".deadline", /23:59:59 \+02:00 \(your time: Jul 1, 2099, 11:59.PM\)\. Time left/);
    await page.getByLabel("New deadline").fill("2020-03-01T23:59");
    await page.getByLabel("Time zone").selectOption("-06:00");
    await confirm(page, "Set the deadline", "It has passed.");
    await sees(page, ".deadline", /-06:00 \(your time: Mar 2, 2020, 6:59.AM\)\. It has passed\./);

    await openTeam(page, "Tardy");
    await choose(page, { "bot.so": players.strong });
    await sees(page, ".upload-status", "Version 1 is ready.");
    const student = await enter(t, arena.links.Tardy);
    await sees(student, ".warning", "it came after the deadline. Your team has no version that counts.");
    assert.equal(await student.locator(".tools, .versions td button").count(), 0);

    await page.getByLabel("Extension until").fill("2019-01-01T00:00");
    await confirm(page, "Give the extension", "2019-01-01");
    await sees(page, ".messages", "has to be later than it.");
    await page.getByLabel("Extension until").fill("2099-01-01T00:00");
    await confirm(page, "Give the extension", "2099-01-01 00:00:59 +01:00");
    await sees(page, ".results h2", "Version 1 counts");
    await sees(page, ".deadline", "Deadline, with your extension: 2099-01-01");
    await isAccessible(page);
    await photograph(page, "arena-staff-team");
    await confirm(page, "Remove the extension", "will be late");
    await sees(page, ".warning", "it came after the deadline");
    await press(page, "Make v1 count");
    await sees(page, ".results:visible h2", "Version 1 counts");

    await page.getByRole("link", { name: "The class" }).click();
    await confirm(page, "Clear the deadline", "Late uploads will then count");
    await sees(page, ".deadline", "There is no deadline.");
});

test("a replaced link signs its team out, and a team or a version can be withdrawn", async (t) => {
    const [page, student] = [await enter(t, arena.links.staff), await enter(t, arena.links.Tardy)];
    await openTeam(page, "Tardy");
    await confirm(page, "Replace the link", "The old link will stop working");
    const link = await page.textContent(".tools code");
    await refresh(student);
    await sees(student, "[role=alert]", "Staff may have replaced your team's link.");
    await student.getByLabel("Your team's link").fill(link);
    await press(student, "Sign in");
    await student.getByRole("link", { name: "Standings" }).click();
    await sees(student, ".standings .own", "Tardy");

    await confirm(page, "Withdraw from the ladder", "The team will leave the standings");
    await sees(page, ".warning", "Staff have withdrawn this team");
    await student.reload();
    await sees(student, ".totals", "Your team has no version on the ladder.");
    await press(page, "Put back on the ladder");
    await page.getByRole("link", { name: "Version 1" }).click();
    await confirm(page, "Withdraw this version", "neither play nor be graded");
    await sees(page, ".warning", "Version 1 does not count, because staff have withdrawn it.");
    await press(page, "Restore this version");
    await sees(page, ".results h2", "Version 1 counts");
});

test("one button grades the class, and the gradebook and the export can be saved", async (t) => {
    const page = await enter(t, arena.links.staff);
    await confirm(page, "Grade the class", "1 team of 4 has handed in nothing that plays.");
    const { name, bytes } = await saved(page, "Download gradebook.csv");
    assert.equal(name, "gradebook.csv");
    assert.deepEqual(bytes, readFileSync(join(course, "graded/gradebook.csv")));
    assert.match(String(bytes), /Student 1,.*\b100\b/);
    const { grading } = await arena.call("staff", "staff");
    assert.equal(await page.textContent(".grading .output"), grading.summary);
    await press(page, "Export");
    await sees(page, ".export .output", "dagor-host tournament");
    assert.match(String((await saved(page, "Download report.html")).bytes), /^<!doctype html>/);
    await photograph(page, "arena-graded");
});

test("the final is shown move by move, can be held, and ends with its winner", async (t) => {
    const page = await enter(t, arena.links.staff, { viewport: { width: 1920, height: 1080 } });
    await page.getByRole("link", { name: "Final" }).click();
    await press(page, "Begin the final");
    await sees(page, ".bracket", "bye");
    await press(page, "Start");
    await page.locator(".stage").waitFor();
    const opening = await page.locator(".moves .what").count();
    await page.locator(".moves .what").nth(opening).waitFor({ state: "attached" });
    await press(page, "Hold");
    await sees(page, ".status", "Round 1, game 1");
    assert.equal(await page.locator(".tie.playing").count(), 1);
    await isAccessible(page);
    await photograph(page, "arena-projector");
    const held = await arena.call("staff", "final");
    await page.getByLabel("Pace").selectOption("fast");
    await page.waitForTimeout(500);
    assert.deepEqual(await arena.call("staff", "final"), held);

    await page.reload();
    await sees(page, ".status", "Round 1, game 1");
    const skip = page.getByRole("button", { name: "To the game's end" });
    for (let games = held.results.games + 1; await skip.isVisible(); ++games) {
        await skip.press("Enter");
        await until(async () => (await pointsInBracket(page)) === games);
        await sees(page, ".verdict", /wins|draw/);
    }
    // Both play perfectly, so they stay level.
    assert.match(await page.textContent(".winner"), /^(Ada|Tardy) v1 wins the final$/);
    await sees(page, ".winner", await page.locator(".tie div:not(.out) > :first-child").last().textContent());
    await sees(page, ".bracket", "Tied: the better seed advances");
    assert.ok(await page.evaluate("document.documentElement.scrollHeight <= innerHeight"));
    assert.equal(await page.locator("img").count(), 0);
    await photograph(page, "arena-winner");
});

test("in Spanish, staff's views fit a phone", async (t) => {
    const page = await enter(t, arena.links.staff, { ...phone, locale: "es" });
    await sees(page, ".totals", "1 equipo de 4 no ha entregado nada que juegue.");
    await fitsItsWidth(page);
    await isAccessible(page);
    await photograph(page, "arena-phone-class");
    await page.locator(".teams").getByRole("link", { name: markup }).tap();
    await sees(page, ".tools", "Para el profesorado");
    await fitsItsWidth(page);
    await page.getByRole("link", { name: "Final" }).tap();
    await sees(page, "h2", "v1 gana la final");
    await fitsItsWidth(page);
});
