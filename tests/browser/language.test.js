import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { fixture, folder, host, open, serve } from "./support.js";

const assets = new URL("../../host/services/pages/assets/", import.meta.url);
const source = (name) => readFileSync(new URL(name, assets), "utf8");
const load = (name) => import(`data:text/javascript,${encodeURIComponent(source(name))}`);
const [{ texts }, { errorTexts }] = [await load("texts.js"), await load("arena_error_texts.js")];
const modules = await Promise.all(readdirSync(assets).filter((file) => file.endsWith("texts.js")).map(load));
const allTexts = modules.flatMap(Object.values).flatMap(Object.entries);

test("no two texts have the same name", () => {
    const names = allTexts.map(([name]) => name);
    assert.ok(names.includes("draw") && names.includes("signIn") && names.includes("grade"));
    assert.deepEqual(names.filter((name, at) => names.indexOf(name) !== at), []);
});

test("every text has its Spanish, with the same values and forms", () => {
    const alike = ["backTo", "buchholz", "elo", "faultCount", "final", "sonnebornBerger"];
    const shape = (text) => text.split("|").map((form) => (form.match(/\{\w+\}/g) ?? []).sort());
    for (const [name, [english, spanish]] of allTexts) {
        assert.ok(spanish && (spanish !== english || alike.includes(name)), `${name} has no Spanish`);
        assert.deepEqual(shape(spanish), shape(english), name);
    }
});

test("the arena has a text for each of its server's errors", () => {
    const sources = new URL("../../host/arena/", import.meta.url);
    const codes = readdirSync(sources, { recursive: true })
        .filter((name) => /\.[ch]pp$/.test(name))
        .map((name) => readFileSync(new URL(name, sources), "utf8"))
        .flatMap((code) => [...code.matchAll(/(?:[({]\s*[45]\d\d,|OverLimit\()\s*"(\w+)"/g)])
        .map(([, code]) => code);
    assert.ok(codes.includes("no_token") && codes.includes("storage_mib"));
    assert.deepEqual([...new Set(codes.filter((code) => !errorTexts[`error-${code}`]))], ["refused"]);
});

test("no module has a text of its own", () => {
    const notTexts = /"(Dagor|Enter|Arrow\w+)"|`Bearer /g;
    for (const name of readdirSync(assets).filter((file) => /(?<!texts)\.js$/.test(file))) {
        const code = source(name).replace(/\/\*[^]*?\*\/|\/\/ .*/g, "").replace(notTexts, "");
        assert.deepEqual(code.match(/["`][A-Z][a-z]+[ "`.,:].*/g), null, name);
    }
});

test("a page is in the browser's language, and the switch keeps the place", async (t) => {
    host("--game gato --p1 random --p2 random --seed 3 --record words.jsonl");
    host("replay words.jsonl --html words.html");
    const page = await open(t, "words.html#game=1", { locale: "es-MX" });
    assert.equal(await page.getAttribute("html", "lang"), "es");
    await page.locator(".moves .mistake").first().click();
    assert.match(await page.textContent(".remarks"), /desperdició una? \w+\. Se habría evitado con/);
    const place = await page.textContent(".transport output");

    await page.getByRole("button", { name: "English" }).click();
    await page.locator(".remarks", { hasText: "threw away" }).waitFor();
    assert.equal(await page.textContent(".transport output"), place);
    await page.reload();
    assert.equal(await page.getAttribute("html", "lang"), "en");
});

test("a game in `serve` goes on in the other language, and Back leads to the form", async (t) => {
    const page = await open(t, await serve(t, []), { locale: "es" });
    await page.selectOption("[name=game]", "gato");
    await page.getByRole("button", { name: "Empezar" }).click();
    await page.getByText("Tu turno").waitFor();
    await page.goBack();
    await page.getByRole("button", { name: "Empezar" }).waitFor();
    await page.goForward();
    await page.getByText("Tu turno").waitFor();
    await page.getByRole("button", { name: "English" }).click();
    await page.getByText("Your move").waitFor();
});

test("each kind of fault is explained in Spanish, and its own message is kept", async (t) => {
    host(`--game gato --p1 random --p2 ${fixture("faulty")}:act=throw --record fault.jsonl`);
    const record = JSON.parse(readFileSync(join(folder, "fault.jsonl"), "utf8"));
    const explained = Object.entries({
        timeout: /A faulty se le acabó el tiempo/,
        crash: /faulty se detuvo/,
        "illegal-move": /faulty respondió con una jugada que las reglas no permiten/,
        memory: /faulty usó más memoria/,
        load: /faulty falló o tardó demasiado al arrancar/,
    });
    const lines = explained.map(([reason]) => JSON.stringify({ ...record, reason, message: "said this" }));
    writeFileSync(join(folder, "faults.jsonl"), lines.join("\n"));
    host("replay faults.jsonl --html faults.html");
    const page = await open(t, "faults.html#game=1", { locale: "es" });
    for (const [at, [reason, words]] of explained.entries()) {
        await page.getByRole("combobox").selectOption({ index: at });
        await page.locator(".cause", { hasText: words }).waitFor();
        assert.ok((await page.textContent(".verdict")).endsWith(texts[reason][1]));
        assert.equal(await page.textContent(".ending pre"), "faulty said this");
    }
});
