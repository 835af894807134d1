import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { folder, host, isAccessible, open, photograph } from "./support.js";

const program = (name) =>
    Array.from(
        { length: 30 },
        (_, line) => `${name} = f(${"a, ".repeat(line % 7)}b)${" + [c]".repeat(line % 5)}`,
    ).join("\n");

mkdirSync(join(folder, "handed-in"));
writeFileSync(join(folder, "handed-in", "ana.c"), program("score"));
writeFileSync(join(folder, "handed-in", "beto.c"), `// </script><b>mine</b>\n${program("valor")}`);
writeFileSync(
    join(folder, "rubric.toml"),
    "game = 'gato'\n[[test]]\nopponent = 'random'\nmin_score = 0\npoints = 1\n",
);
host("grade handed-in --rubric rubric.toml --out graded");

test("similar source stands side by side, as text, with its matching lines marked", async (t) => {
    const page = await open(t, "graded/copies.html");
    await page.locator("mark").first().waitFor();
    assert.deepEqual(await page.locator(".sides h2").allTextContents(), ["ana", "beto"]);
    const comment = page.getByText("// </script><b>mine</b>");
    assert.equal(await comment.evaluate((node) => node.tagName), "LI");
    await isAccessible(page);
    await photograph(page, "copies");
});
