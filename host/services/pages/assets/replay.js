// The page of `replay --html`, and of a submission's losses. #game=41&move=12 shows a position.
import { html, pageData } from "./dom.js";
import { drawGameList, drawTotals, lossesFirst } from "./game_list.js";
import { say } from "./language.js";
import { link, paragraph, showView } from "./layout.js";
import { ReplayView } from "./replay_view.js";
import { followRoutes, navigate, route } from "./router.js";

const { games, items, player, players, onlyLosses, leftOut } = /** @type {ReplayData} */ (pageData());
const analyzed = games.filter((game) => game.analyzed).length;
const notes = [
    analyzed > 0 && say("analyzed", { count: analyzed }),
    leftOut > 0 && say("leftOut", { count: leftOut }),
];
const replayView = new ReplayView(items, routeOf);

/** @param {Game} game */
function routeOf({ label, number }) {
    return { player: route().player, test: label, game: String(number) };
}

/** @param {string} shown */
function playerMenu(shown) {
    const options = players.map(({ name }) =>
        html("option", { value: name, selected: name === shown }, name),
    );
    const menu = html("select", { "aria-label": say("player") }, ...options);
    menu.addEventListener("change", () => navigate({ player: menu.value }));
    return menu;
}

/**
 * @param {Totals} totals
 * @param {string | false} problem
 */
function showSummary(totals, problem) {
    const { name } = totals;
    showView(
        say(onlyLosses ? "lossesOf" : "gamesOf", { name }),
        [!onlyLosses && playerMenu(name)],
        paragraph("bad", problem),
        paragraph("faint", [...new Set(games.map(({ title }) => title))].join(" · ")),
        onlyLosses ? paragraph("", say("onlyLosses")) : drawTotals(totals),
        drawGameList(games, name, routeOf),
        paragraph("note", ...notes),
    );
}

followRoutes(({ player: chosen, test = "", game: wanted }) => {
    replayView.leave();
    const totals =
        players.find(({ name }) => name === chosen) ?? players.find(({ name }) => name === player);
    const named = games.find(({ label, number }) => label === test && `${number}` === wanted);
    const game = !wanted && games.length === 1 ? games[0] : named;
    if (!totals) {
        showView("Dagor", [], paragraph("", say("noGames")));
    } else if (game) {
        const own = lossesFirst(games, totals.name).map((row) => row.game);
        const back = link({ player: chosen }, say("allGames"));
        replayView.show(game, own.includes(game) ? own : games, games.length > 1 && back, ...notes);
    } else {
        showSummary(totals, wanted !== undefined && say("noSuchGame"));
    }
});
