// The players that come from Dagor, against what Dagor's do.
#include "match/table.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/data.hpp"
#include "tests/support/games.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <string>

namespace dagor::test {
namespace {

host::Entrant entrant(const std::string& name, const host::ConfiguredGame& game) {
    return host::admit(host::PlayerSpec{name}, host::Catalog(), game, {});
}

/// How often each move is a player's choice, in games with different seeds.
std::map<std::string, int> choices(const std::string& player, const std::string& name,
                                   const std::string& position, std::uint64_t games) {
    const auto game = load_game(name, "", position);
    const host::Conditions conditions{.game = game,
                                      .position = game.parse_position(position),
                                      .fixed_seats = true,
                                      .move_limit = 1};
    const host::Entrant mover = entrant(player, game);
    const host::MatchSpec spec{conditions, {mover, mover}};
    host::Table table(spec, {.records = true});
    std::map<std::string, int> counts;
    for (std::uint64_t index = 0; index < games; ++index) {
        ++counts[table.play(index).details->record->moves.at(0)];
    }
    return counts;
}

} // namespace

TEST_CASE("The strategic player picks Dagor's move") {
    const auto rows = read_table("dagor/strategic.tsv");
    REQUIRE(rows.size() == 50);
    for (const Row& row : rows) {
        CAPTURE(row.at("position"));
        CHECK(choices("strategic", row.at("game"), row.at("position"), 1).begin()->first ==
              row.at("move"));
    }
}

TEST_CASE("The random player takes the first win, and the uniform one does not care") {
    const std::string two_wins = "oo./ox./.xx o";
    CHECK(choices("random", "gato", two_wins, 50) == std::map<std::string, int>{{"02", 50}});
    const auto counts = choices("uniform", "gato", two_wins, 3000);
    CHECK(counts.size() == 3);
    for (const auto& [move, count] : counts) {
        CHECK_THAT(count, near(1000, 100));
    }
}

TEST_CASE("Long matches have Dagor's totals, within sampling error") {
    const auto rows = read_table("dagor/rates.tsv");
    REQUIRE(rows.size() == 9);
    for (const Row& row : rows) {
        CAPTURE(row.at("game"), row.at("size"), row.at("p1"));
        const auto game =
            load_game(row.at("game"), row.at("size").empty() ? "" : "size=" + row.at("size"));
        const host::Conditions conditions{.game = game, .seed = 1};
        const host::Entrant first = entrant(row.at("p1"), game);
        const host::Entrant second = entrant(row.at("p2"), game);
        const host::MatchSpec spec{conditions, {first, second}};
        host::Table table(spec);
        constexpr int games = 20'000;
        std::map<std::string, double> totals;
        for (int index = 0; index < games; ++index) {
            const host::GameResult result = table.play(index);
            ++totals[std::array{"p2_wins", "draws", "p1_wins"}[result.half_points()]];
            totals["first_mover_wins"] += result.outcome == Outcome::Seat0Wins ? 1 : 0;
            totals["moves"] += result.moves;
        }
        // Four standard errors of the difference. Ours come in pairs, and so count for half.
        const double theirs = std::stod(row.at("games"));
        const double reach = 4 * std::sqrt(1 / theirs + 2.0 / games);
        for (const char* column : {"p1_wins", "p2_wins", "draws", "first_mover_wins"}) {
            CAPTURE(column);
            const double share = std::stod(row.at(column)) / theirs;
            CHECK_THAT(totals[column] / games,
                       near(share, reach * std::sqrt(std::max(share * (1 - share), 1 / theirs))));
        }
        CHECK_THAT(totals["moves"] / games, near(std::stod(row.at("mean_moves")),
                                                 0.005 + reach * std::stod(row.at("sd_moves"))));
    }
}

} // namespace dagor::test
