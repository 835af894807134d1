// A small course's arena, and players to upload to it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { folder, open, printed, startServer } from "./support.js";

export const course = join(folder, "course");

/** It can be a file's name too. */
export const markup = "<img src=x onerror=alert(1)>";

const shipped = (name) => readFileSync(join(process.env.DAGOR_BUILD, "lib/dagor/players", `${name}.so`));

const player = (body) => `import dagor
class Bot(dagor.Player):
    def choose(self, turn):
        ${body.join("\n        ")}
`;

/** The ladder plays hundreds of games, so a test takes a plugin wherever it needs no source. */
export const players = {
    strong: shipped("perfect"),
    weak: shipped("uniform"),
    talkative: player([`print("${markup}")`, 'turn.draw.note("the first will do")', "return turn.moves[0]"]),
    crashing: player([`raise ValueError("${markup}")`]),
};

const rubric = `game = "gato"
move_time = 5
games = 4
seed = 1

[[test]]
name = "plays by the rules"
opponent = "beginner"
min_score = 0
max_faults = 0
points = 30

[[test]]
name = "a secret test"
opponent = "easy"
visibility = "hidden"
min_score = 0.5
points = 70
`;

/** Waits until `look` gives something, and gives that. */
export async function until(look) {
    for (const end = Date.now() + 60_000; ; await setTimeout(100)) {
        const found = await look();
        if (found) {
            return found;
        }
        assert.ok(Date.now() < end, `a minute was not enough for ${look}`);
    }
}

/** Starts the test file's one arena. Team N has the one student "Student N". */
export async function startArena(teams) {
    printed("new course --kind arena --game gato");
    const rows = teams.map((team, at) => `${team},Student ${at + 1},${at + 1}\n`);
    writeFileSync(join(course, "roster.csv"), `team,name,id\n${rows.join("")}`);
    writeFileSync(join(course, "rubric.toml"), rubric);
    const settings = 'title = "AI 101"\nbosses = ["beginner", "easy"]\nupload_mib = 1\n';
    writeFileSync(join(course, "arena.toml"), settings);
    const { url } = await startServer("arena course --port 0 --jobs 1");
    const lines = readFileSync(join(course, "links.csv"), "utf8").trim().split(/\r?\n/).slice(1);
    const cells = lines.map((line) => line.split(","));
    const tokens = Object.fromEntries(cells.map(([team, token]) => [team || "staff", token]));
    const links = Object.fromEntries(cells.map(([team, , link]) => [team || "staff", link]));

    /** With a body, it is a POST. */
    const call = async (who, path, body) => {
        const answer = await fetch(`${url}api/${path}`, {
            method: body ? "POST" : "GET",
            headers: { Authorization: `Bearer ${tokens[who]}` },
            body: body instanceof FormData ? body : body && JSON.stringify(body),
        });
        assert.equal(answer.status, 200, `${path}: ${await answer.clone().text()}`);
        return answer.json();
    };

    /** Gives the version once it has been checked. */
    const upload = async (who, plugin) => {
        const form = new FormData();
        form.append("file", new Blob([plugin]), "bot.so");
        const { id } = await call(who, "submissions", form);
        await until(async () => ["ready", "failed"].includes((await call(who, `submissions/${id}`)).status));
        return call(who, `submissions/${id}`);
    };
    return { url, tokens, links, call, upload };
}

/** As `open`. The browser logs each call that is refused, which is how the arena says no. */
export async function enter(test, link, settings = {}) {
    const page = await open(test, link, { mayLog: /responded with a status of 4\d\d/, ...settings });
    await page.locator("h1").waitFor();
    return page;
}

/** Has the page ask again now, as it does when its tab comes back into sight. */
export function refresh(page) {
    return page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
}

export function press(page, name) {
    return page.getByRole("button", { name, exact: true }).first().click();
}

/** Waits until something that the selector finds has the text. */
export function sees(page, selector, hasText) {
    return page.locator(selector, { hasText }).first().waitFor();
}

/** Chooses files, each given by its name and its content. */
export async function choose(page, files) {
    const chosen = Object.entries(files).map(([name, content]) => ({
        name,
        mimeType: "application/octet-stream",
        buffer: Buffer.from(content),
    }));
    await page.setInputFiles("[type=file][multiple]", chosen);
}

/** Presses a button, and gives the name and the bytes of the file that is saved. */
export async function saved(page, name) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
