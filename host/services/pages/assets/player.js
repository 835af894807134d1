// One player of a tournament: where it stands, its games, and how it did against each opponent.
import { html } from "./dom.js";
import { drawGameList, drawTotals } from "./game_list.js";
import { say } from "./language.js";
import { link, paragraph } from "./layout.js";
import { ratingInWords } from "./standings.js";
import { Table } from "./table.js";

/** @import { Encounter, Encounters } from "./encounters.js" */

/**
 * @param {string} name
 * @param {Standing[]} standings
 * @param {Encounters} encounters
 */
function drawOpponents(name, standings, encounters) {
    const rows = standings
        .map((rival) => ({ rival, ...encounters.between(name, rival.name) }))
        .filter(({ wins, draws, losses }) => wins + draws + losses > 0);
    /** @type {Column<Encounter & {rival: Standing}>[]} */
    const columns = [
        { name: "rank", value: ({ rival }) => rival.rank },
        {
            name: "opponent",
            kind: "name",
            value: ({ rival }) => rival.name,
            cell: ({ rival }) => link({ player: rival.name }, rival.name),
        },
        { name: "won", value: (row) => row.wins },
        { name: "drawn", value: (row) => row.draws },
        { name: "lost", value: (row) => row.losses },
    ];
    return new Table("opponents", columns).show(rows).element;
}

/**
 * @param {Standing} standing
 * @param {ReportData["results"]} results
 * @param {Encounters} encounters
 * @returns {Child[]}
 */
export function drawPlayer(standing, { standings, groups }, encounters) {
    const { name, rank, elo } = standing;
    const [best, worst] = standing.ranks;
    const games = encounters.gamesOf(name);
    const leftOut = standing.games - games.length;
    return [
        drawTotals(standing),
        paragraph(
            "place",
            say("ranked", { rank, players: standings.length }),
            elo !== null && say("rated", { rating: ratingInWords(standing, groups > 1) }),
            best < worst && say("ranksOpen", { best, worst }),
        ),
        html("h2", {}, say("games")),
        paragraph("faint", leftOut > 0 && say("leftOut", { count: leftOut })),
        games.length > 0 && drawGameList(games, name, (game) => encounters.routeOf(game, name)),
        html("h2", {}, say("opponents")),
        drawOpponents(name, standings, encounters),
    ];
}
