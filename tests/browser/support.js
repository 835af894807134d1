// A browser, a folder to work in, and the host to run there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const hostPath = join(process.env.DAGOR_BUILD, "bin/dagor-host");
export const folder = mkdtempSync(join(tmpdir(), "dagor-browser-"));

/** Chromium is started for the first page that is opened in it. */
let launched;
const servers = [];

function browser() {
    launched ??= chromium.launch({
        executablePath: process.env.CHROMIUM,
        args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"],
    });
    return launched;
}

after(async () => {
    await (await launched)?.close();
    await Promise.all(servers.filter((server) => server.kill()).map((server) => once(server, "exit")));
    rmSync(folder, { recursive: true });
});

export function fixture(name) {
    return join(process.env.DAGOR_BUILD, "tests/fixtures", `${name}.so`);
}

/** A text is split at its spaces, and an array is taken as it is. */
function wordsOf(parts) {
    return parts.flatMap((part) => (Array.isArray(part) ? part : part.split(" ")));
}

/** Runs the host, and gives what it printed. */
export function printed(...parts) {
    const options = { cwd: folder, stdio: "pipe", maxBuffer: 1 << 28, encoding: "utf8" };
    return execFileSync(hostPath, wordsOf(parts), options);
}

/** The same with --json. */
export function host(...parts) {
    return JSON.parse(printed(...parts, "--json"));
}

/** Starts a command that serves pages, and gives its address and its process. */
export async function startServer(...parts) {
    const options = { cwd: folder, stdio: ["ignore", "pipe", "inherit"] };
    const server = spawn(hostPath, [...wordsOf(parts), "--json"], options);
    servers.push(server);
    for await (const line of createInterface(server.stdout)) {
        return { url: JSON.parse(line).url, server };
    }
    assert.fail("the server ended before it gave its address");
}

/** Starts a `serve` that lasts as long as the test, and gives its address. */
export async function serve(test, ...parts) {
    const { url, server } = await startServer("serve", ...parts);
    test.after(() => server.kill());
    return url;
}

/**
 * Takes a page to an address, or to a file of the folder, and closes it after the test. The test fails
 * if the page logs an error, opens a dialog, or asks for anything that is not its own. `mayLog` is a
 * pattern of errors that are expected.
 */
export async function visit(test, page, where, mayLog) {
    const address = where.startsWith("http") ? where : new URL(where, pathToFileURL(`${folder}/`)).href;
    const own = where.startsWith("http") ? new URL(address).origin : address.split("#")[0];
    const isOwn = (url) => url.startsWith("data:") || url.includes(own);
    page.setDefaultTimeout(20_000);
    page.troubles = [];
    page.on("console", (message) => mayLog?.test(message.text()) || page.troubles.push(message.text()));
    page.on("pageerror", (error) => page.troubles.push(error.message));
    page.on("dialog", (dialog) => page.troubles.push(`a dialog: ${dialog.message()}`));
    page.on("request", (request) => isOwn(request.url()) || page.troubles.push(request.url()));
    test.after(async () => {
        await page.close();
        assert.deepEqual(page.troubles, []);
    });
    await page.goto(address);
    return page;
}

/** Visits in a new page of Chromium. */
export async function open(test, where, { mayLog, ...settings } = {}) {
    const all = { viewport: { width: 1280, height: 720 }, locale: "en", ...settings };
    return visit(test, await (await browser()).newPage(all), where, mayLog);
}

export async function photograph(page, name) {
    if (process.env.SCREENSHOTS) {
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
    }
}

/** The moves in a viewer's list. */
export function movesOn(page) {
    return page.locator(".moves .what").allTextContents();
}

export async function fitsItsWidth(page) {
    const overflow = await page.evaluate("document.documentElement.scrollWidth - innerWidth");
    assert.ok(overflow <= 0, `the page is ${overflow} pixels too wide`);
}

/** Fails for anything that axe-core calls serious or critical. */
export async function isAccessible(page) {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(
        "axe.run({ resultTypes: ['violations'], preload: false })",
    );
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
    );
}

/** Presses Tab until the element has the focus, and then the key. */
export async function byKeyboard(locator, key = "Enter") {
    const { keyboard } = locator.page();
    const hasFocus = () => locator.evaluate((node) => node === node.ownerDocument.activeElement);
    for (let presses = 0; !(await hasFocus()); ++presses) {
        assert.ok(presses < 30, `30 presses of Tab do not reach ${locator}`);
        await keyboard.press("Tab");
    }
    await keyboard.press(key);
}

export const phone = { viewport: { width: 380, height: 760 }, hasTouch: true, colorScheme: "dark" };
