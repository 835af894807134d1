#include "exports.hpp"

#include "base/csv.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

using Cells = std::vector<std::string>;

Json row_json(const Standings& standings, const Standing& row) {
    Json json{{"name", standings.name(row.player)},
              {"rank", row.rank},
              {"points", row.score.points()},
              {"games", row.score.games()},
              {"wins", row.score.wins},
              {"draws", row.score.draws},
              {"losses", row.score.losses},
              {"elo", row.rating ? Json(row.rating->elo) : Json()},
              {"elo_error", or_null(row.error)},
              {"group", row.rating ? Json(row.rating->group + 1) : Json()},
              {"faults", Json::object()},
              {"byes", row.byes},
              {"bye_points", row.bye_points},
              {"buchholz", row.buchholz},
              {"head_to_head", row.head_to_head},
              {"sonneborn_berger", row.sonneborn_berger}};
    for (const auto& [reason, faults] : standings.results.faults[row.player]) {
        json["faults"][std::string(name_of(reason))] = faults.count;
    }
    return json;
}

Json round_json(const Standings& standings, const Round& round) {
    Json json{{"pairings", Json::array()}, {"byes", Json::array()}};
    for (const Fixture& fixture : round.fixtures) {
        const Encounter& encounter = fixture.encounter;
        const Score score = standings.results.score(encounter);
        json["pairings"].push_back(
            {{"players",
              Json::array({standings.name(encounter.first), standings.name(encounter.second)})},
             {"points", Json::array({score.points(), score.reversed().points()})},
             {"rematch", fixture.rematch},
             {"by_lot", fixture.by_lot}});
    }
    for (const unsigned player : round.byes) {
        json["byes"].push_back(standings.name(player));
    }
    for (const unsigned player : round.knocked_out) {
        json["knocked_out"].push_back(standings.name(player));
    }
    return json;
}

} // namespace

Json standings_json(const Standings& standings) {
    Json json{{"game", setting(standings.results.settings, "game")},
              {"format", name_of(standings.plan.format)},
              {"seed", std::to_string(standings.plan.seed)},
              {"games", standings.games},
              {"missing", standings.schedule.missing},
              {"groups", standings.groups},
              {"pairs", standings.results.pairs},
              {"pairs_won_by_seat", standings.results.pairs_won_by_seat},
              {"standings", Json::array()},
              {"excluded", Json::array()}};
    for (const Standing& row : standings.rows) {
        json["standings"].push_back(row_json(standings, row));
    }
    for (const Entry& entry : standings.results.excluded) {
        json["excluded"].push_back({{"name", entry.name}, {"reason", entry.problem}});
    }
    if (standings.plan.format == Format::Adaptive) {
        json["budget"] = standings.plan.budget;
    }
    if (has_rounds(standings.plan.format)) {
        for (const Round& round : standings.schedule.rounds) {
            json["rounds"].push_back(round_json(standings, round));
        }
    }
    return json;
}

std::string standings_csv(const Standings& standings) {
    const Cells heading{"rank", "name",      "points", "games",  "wins",       "draws",   "losses",
                        "elo",  "elo_error", "group",  "faults", "bye_points", "excluded"};
    std::string csv = std::string(csv_start) + csv_row(heading);
    for (const Standing& row : standings.rows) {
        const std::optional<Rating>& rating = row.rating;
        csv += csv_row(Cells{
            std::to_string(row.rank), standings.name(row.player), format_number(row.score.points()),
            std::to_string(row.score.games()), std::to_string(row.score.wins),
            std::to_string(row.score.draws), std::to_string(row.score.losses),
            rating ? format_number(rating->elo) : "", row.error ? format_number(*row.error) : "",
            rating ? std::to_string(rating->group + 1) : "", std::to_string(row.faults),
            format_number(row.bye_points), ""});
    }
    for (const Entry& entry : standings.results.excluded) {
        Cells cells(heading.size());
        cells[1] = entry.name;
        cells.back() = split(entry.problem, '\n').front();
        csv += csv_row(cells);
    }
    return csv;
}

Cells cross_table_row(const Standings& standings, const Standing& row, std::string_view out_of) {
    Cells cells;
    for (const Standing& column : standings.rows) {
        const Score score = standings.between(row.player, column.player);
        cells.push_back(score.games() > 0 ? format_number(score.points()) : "");
        if (score.games() > 0 && standings.plan.format == Format::Adaptive) {
            cells.back().append(out_of).append(std::to_string(score.games()));
        }
    }
    return cells;
}

std::string cross_table_csv(const Standings& standings) {
    Cells heading{"name"};
    std::string body;
    for (const Standing& row : standings.rows) {
        heading.push_back(standings.name(row.player));
        Cells cells =
            cross_table_row(standings, row, " of "); // A spreadsheet takes 3/4 for a date.
        cells.insert(cells.begin(), heading.back());
        body += csv_row(cells);
    }
    return std::string(csv_start) + csv_row(heading) + body;
}

} // namespace dagor::host
