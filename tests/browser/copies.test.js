import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { byKeyboard, fitsItsWidth, folder, host, isAccessible, open, phone, photograph } from "./support.js";

const program = (name) =>
    Array.from(
        { length: 30 },
        (_, line) => `${name} = f(${"a, ".repeat(line % 7)}b)${" + [c]".repeat(line % 5)}`,
    ).join("\n");

mkdirSync(join(folder, "handed-in"));
writeFileSync(join(folder, "handed-in", "ana.c"), program("score"));
writeFileSync(join(folder, "handed-in", "beto.c"), `// </script><b>mine</b>\n${program("valor")}`);
writeFileSync(join(folder, "handed-in", "carla.c"), program("puntos"));
writeFileSync(
    join(folder, "rubric.toml"),
    "game = 'gato'\n[[test]]\nopponent = 'random'\nmin_score = 0\npoints = 1\n",
);
host("grade handed-in --rubric rubric.toml --out graded");

test("similar source stands side by side, as text, with its matching lines marked", async (t) => {
    const page = await open(t, "graded/copies.html#one=ana&other=beto");
    await page.locator("mark").first().waitFor();
    assert.deepEqual(await page.locator(".sides h2").allTextContents(), ["ana", "beto"]);
    const comment = page.getByText("// </script><b>mine</b>");
    assert.equal(await comment.evaluate((node) => node.tagName), "LI");
    await isAccessible(page);
    await photograph(page, "copies");
});

test("a pair is opened by keyboard, fits a phone, and is still open after a reload", async (t) => {
    const page = await open(t, "graded/copies.html", { ...phone, locale: "es" });
    await byKeyboard(page.locator("summary", { hasText: "beto y carla" }));
    await page.waitForURL(/one=beto&other=carla/);
    await page.reload();
    await page.locator("mark").first().waitFor();
    assert.deepEqual(await page.locator(".sides h2").allTextContents(), ["beto", "carla"]);
    assert.ok((await page.locator(".sides section").first().boundingBox()).width > 300);
    await fitsItsWidth(page);
    await isAccessible(page);
});
