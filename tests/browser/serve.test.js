// What the server does for the page: several tabs at once, and Magic's cards in words.
import assert from "node:assert/strict";
import { test } from "node:test";

import { fixture, open, photograph, serve } from "./support.js";

async function start(page, { game, second, seconds = "10", position = "" }) {
    await page.selectOption("[name=game]", game);
    await page.selectOption("[name=first]", "");
    await page.selectOption("[name=second]", second);
    await page.locator("input[type=number]").first().fill(seconds);
    await page.fill("[name=position]", position);
    await page.getByRole("button", { name: "Start" }).click();
    await page.locator(".stage").waitFor();
}

test("one tab goes on while another tab's opponent thinks", async (t) => {
    const address = await serve(t, [`${fixture("faulty")}:act=sleep`]);
    const [waiting, playing] = [await open(t, address), await open(t, address)];
    await start(waiting, { game: "gato", second: "faulty:act=sleep", seconds: "60" });
    const asked = waiting.waitForRequest(/advance$/);
    await waiting.locator('[data-spot="11"]').click();
    const thinking = await asked;

    await start(playing, { game: "gato", second: "random" });
    await playing.locator('[data-spot="11"]').click();
    await playing.locator(".moves .seat1").first().waitFor();
    assert.equal(thinking.timing().responseStart, -1);
    await waiting.close(); // Before the server, whose end it would report.
});

test("a hand of Magic shows each card's type, and says what it does", async (t) => {
    const page = await open(t, await serve(t, []));
    const position = [
        "",
        "hand=Volcanic_Hammer,Goblin_Raider,Gravedigger,Pacifism,Wall_of_Spears,Forest " +
            "lands=3*Mountain,Forest creatures=Giant_Spider library=5*Forest",
        "lands=4*Island creatures=Aven_Fisher:tapped,Coral_Eel library=5*Island",
    ].join(" | ");
    await start(page, { game: "mtg", second: "expert", position });
    const card = (name) => page.locator(".card", { hasText: name }).textContent();
    assert.match(await card("Goblin Raider"), /It is not allowed to block\.Creature 2\/2$/);
    assert.match(await card("Volcanic Hammer"), /player of your choice takes 3 damage\.Sorcery$/);
    assert.doesNotMatch(await page.textContent(".stage"), /no-block|chosen/);
    await photograph(page, "serve-mtg-cards");
});
