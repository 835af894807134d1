// The arena behind nginx, as docs/staff/arena.md sets that up, and beside another site of the same
// host.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import { choose, enter, players, press, saved, sees, startArena, until } from "./arena.js";
import { folder } from "./support.js";

const arena = await startArena(["Ada"]);

async function listening(server) {
    await once(server.listen(0, "127.0.0.1"), "listening");
    return server.address().port;
}

/** Starts nginx with the manual's own block, and gives the arena's address behind it. */
async function startNginx(t, prefix) {
    const manual = readFileSync(new URL("../../docs/staff/arena.md", import.meta.url), "utf8");
    const [, block] = manual.match(/```nginx\n([^]*?)```/);
    const probe = createServer();
    const port = await listening(probe);
    await once(probe.close(), "close");
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    mkdirSync(prefix);
    writeFileSync(
        join(prefix, "nginx.conf"),
        `daemon off; master_process off; pid nginx.pid; events {}
        http {
            access_log access.log; ${scratch.map((use) => `${use}_temp_path ${use};`).join(" ")}
            server {
                listen 127.0.0.1:${port};
                ${block.replaceAll("/arena/", "/courses/ai/").replaceAll("http://127.0.0.1:8400/", arena.url)}
            }
        }`,
    );
    const nginx = spawn("nginx", ["-p", prefix, "-c", "nginx.conf", "-e", "stderr"], {
        stdio: ["ignore", "ignore", "inherit"],
    });
    t.after(() => nginx.kill());
    const url = `http://127.0.0.1:${port}/courses/ai/`;
    await until(() => {
        assert.equal(nginx.exitCode, null, "nginx has stopped");
        return fetch(url).catch(() => false);
    });
    return url;
}

test("behind nginx and under a path, all works, and the access log holds no token", async (t) => {
    const prefix = join(folder, "nginx");
    const url = await startNginx(t, prefix);
    const page = await enter(t, `${url}#token=${arena.tokens.Ada}`);
    // With its form's own lines, it is more than nginx takes unless it is told to.
    const padding = "x".repeat(2 ** 20 - players.weak.length);
    await choose(page, { "bot.so": players.weak, "book.txt": padding });
    await sees(page, ".upload-status", "Version 1 is ready.");
    await page.reload();
    await page.getByRole("link", { name: "Version 1" }).click();
    assert.ok((await saved(page, "Download its files")).bytes.includes("book.txt"));
    await page.locator(".games th a").first().click();
    await sees(page, ".seats", "Ada v1");
    await page.goBack();
    await press(page, "Play as x");
    await sees(page, ".status", "Your move");
    const cookies = await page.context().cookies();
    assert.deepEqual(cookies.map(({ path, httpOnly }) => [path, httpOnly]), [["/courses/ai/api", true]]);
    await page.close(); // Before nginx, whose end it would report.

    const log = readFileSync(join(prefix, "access.log"), "utf8");
    assert.match(log, /"POST \/courses\/ai\/api\/session HTTP\/1.1" 200/);
    assert.doesNotMatch(log, /"[A-Z]+ (?!\/courses\/ai\/)/);
    assert.ok(!log.includes(arena.tokens.Ada));
});

test("a page of another origin on the same host cannot make a call with the cookie", async (t) => {
    const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end("<p>"));
    const port = await listening(site);
    t.after(() => site.close());
    const page = await enter(t, arena.links.staff);

    const setDeadline = ([address, settings]) => {
        const body = JSON.stringify({ deadline: "2099-01-01 00:00 UTC" });
        const request = { method: "POST", credentials: "include", body, ...settings };
        return fetch(`${address}api/deadline`, request).then(({ status }) => status, () => "blocked");
    };
    const headers = { "X-Dagor": "1" };
    const [other] = await Promise.all([
        page.waitForEvent("popup"),
        page.evaluate(`void open("http://127.0.0.1:${port}/")`),
    ]);
    await other.waitForLoadState();
    assert.equal(await other.evaluate(setDeadline, [arena.url, { headers }]), "blocked");
    // The browser sends this one without the header, and hides the answer.
    await other.evaluate(setDeadline, [arena.url, { headers, mode: "no-cors" }]);
    assert.equal((await arena.call("staff", "staff")).deadline, null);

    assert.equal(await page.evaluate(setDeadline, [arena.url, { headers }]), 200);
    assert.notEqual((await arena.call("staff", "staff")).deadline, null);
    await other.close();
});
