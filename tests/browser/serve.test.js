// What the server does for the page: its calls, several tabs at once, and Magic's cards in words.
import assert from "node:assert/strict";
import { test } from "node:test";

import { fixture, host, isAccessible, open, photograph, serve } from "./support.js";

async function start(page, { game, second, seconds = "10", position = "" }) {
    await page.selectOption("[name=game]", game);
    await page.selectOption("[name=first]", "");
    await page.selectOption("[name=second]", second);
    await page.locator("input[type=number]").first().fill(seconds);
    await page.fill("[name=position]", position);
    await page.getByRole("button", { name: "Start" }).click();
    await page.locator(".stage").waitFor();
}

test("each call of release 1.0 answers with what it had then", async (t) => {
    const address = new URL(await serve(t, []));
    const headers = { Authorization: `Bearer ${address.searchParams.get("token")}` };
    const call = async (name, given = {}) => {
        const body = JSON.stringify({ id: 1, ...given });
        const answer = await fetch(new URL(`/api/${name}`, address), { method: "POST", headers, body });
        return answer.ok ? answer.json() : answer.status;
    };
    const movesIn = ({ games }) => games[0].moves.map(({ seat, text }) => [seat, text]);
    const position = "oo./xx./... o";
    const begun = await call("new", { game: "gato", players: [null, "perfect"], seconds: 5, position });
    const { id, toMove, watching, canUndo, canHint, items, games } = begun;
    assert.deepEqual([id, toMove, watching, canUndo, canHint], [1, 0, false, false, true]);
    const [{ label, title, seats, frames, analyzed, offer }] = games;
    assert.deepEqual([label, title, analyzed, frames.length], ["", "gato (size=3x3)", false, 1]);
    assert.deepEqual(seats, [
        { name: "human", side: "o" },
        { name: "perfect", side: "x" },
    ]);
    assert.deepEqual([items[0].kind, offer[0]], ["key", { move: "02", ways: [["02"]] }]);
    assert.deepEqual(await call("show"), begun);
    assert.deepEqual(await call("hint"), { move: "02" });
    assert.equal(await call("move", { move: "22", played: 1 }), 400);
    assert.deepEqual(movesIn(await call("move", { move: "22", played: 0 })), [[0, "22"]]);
    assert.deepEqual((await call("advance")).games[0].ending, { winner: 1, reason: "rules" });
    assert.deepEqual((await call("record")).moves, ["22", "12"]);
    assert.deepEqual(movesIn(await call("undo")), []);
});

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
    await isAccessible(page);
    await photograph(page, "serve-mtg-cards");

    await page.getByRole("button", { name: "Español" }).click();
    await page.getByRole("heading", { name: "Tu mano" }).waitFor();
    assert.match(await card("Goblin Raider"), /1RNo puede bloquear\.Criatura 2\/2$/);
    await page.emulateMedia({ colorScheme: "dark" });
    await isAccessible(page);
    await page.getByRole("button", { name: "Terminar el turno" }).click();
    await page.locator(".moves .seat0").waitFor();
    await page.close(); // Before the server, whose end it would report.
});

test("every position of a game of Magic fits a laptop's screen, with its controls", async (t) => {
    host("--game mtg -o deck1=ivory -o deck2=onyx --p1 expert --p2 greedy --seed 3 --record magic.jsonl");
    const { moves } = host("replay magic.jsonl --html magic.html");
    const viewport = { width: 1366, height: 680 };
    const page = await open(t, "magic.html", { viewport, locale: "es" });
    for (let ply = 0; ply <= moves; ++ply) {
        const { y, height } = await page.locator(".transport").boundingBox();
        assert.ok(y + height <= viewport.height, `after ${ply} moves, the controls end at ${y + height}`);
        await page.keyboard.press("ArrowRight");
    }
});
