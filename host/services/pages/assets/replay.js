// The page of `replay --html`.
import { html, pageData } from "./dom.js";
import { Gallery } from "./gallery.js";
import { countOf } from "./words.js";

/** @param {Game} game */
function isUntimed({ moves }) {
    return moves.every(({ seconds }) => seconds === undefined);
}

/** @param {ReplayData} data */
function replayNotes({ games, leftOut }) {
    const analyzed = games.filter((game) => game.analyzed).length;
    const where = analyzed < games.length ? `, in the first ${countOf(analyzed, "game")}` : "";
    return html(
        "footer",
        {},
        "The arrow keys step through a game, and the space bar plays it. ",
        games.some(isUntimed) && "A game whose moves all took under 10 ms has no times. ",
        analyzed > 0 && `Mistakes are marked${where}: ?? is proved, and ? is an estimate. `,
        leftOut > 0 && `The file has a further ${countOf(leftOut, "game")}, left out of this page.`,
    );
}

/** @param {ReplayData} data */
function showReplays(data) {
    if (data.games.length === 0) {
        document.body.append(html("p", {}, "There are no games."));
        return;
    }
    const gallery = new Gallery(data.items);
    document.title = `${data.games[0].title} · Dagor`;
    document.body.append(
        html("header", {}, gallery.title, gallery.menu),
        html("main", {}, gallery.element),
        replayNotes(data),
    );
    gallery.show(data.games);
}

showReplays(/** @type {ReplayData} */ (pageData()));
