// `solve` and `champion` on the solved positions of Connect Four and Othello.
#include "match/solver.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/peers.hpp"
#include "tests/bench/play.hpp"
#include "tests/support/games.hpp"
#include "tests/support/solved_positions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

namespace dagor::bench {
namespace {

nlohmann::json solved_by_command(const std::string& game, const std::string& position) {
    return test::run_host(
               {"solve", "--game", game, "--position", position, "--distance", "always", "--json"})
        .json();
}

/// A new process for each position, which finds every best move too. Gives how many there were.
double solve_connect4(const char* set) {
    const auto game = test::load_game("connect4");
    double count = 0;
    for (const test::Row& row : test::connect4_set(set)) {
        const nlohmann::json found = solved_by_command(
            "connect4", game.rules().format_state(test::connect4_position(game.rules(), row)));
        CHECK(found["value"] == row.at("value"));
        CHECK((found["plies"].is_null() ? "" : found["plies"].dump()) == row.at("plies"));
        ++count;
    }
    return count;
}

void solve_othello(int first, int last) {
    for (const test::Row& row : test::othello_problems(first, last)) {
        const nlohmann::json found = solved_by_command("othello", row.at("position"));
        CHECK(found["value"] == row.at("value"));
        CHECK(found["margin"] == std::stoi(row.at("margin")));
        CHECK(std::ranges::count(found["best"], nlohmann::json(row.at("move"))) == 1);
    }
}

TEST_CASE("Connect Four, beside a solver of that game alone", "[.solve-classics]") {
    beside_peer("connect4-midgame", "solve, midgame_L2",
                [] { return solve_connect4("midgame_L2"); });
    beside_peer("connect4-opening", "solve, opening_L2",
                [] { return solve_connect4("opening_L2"); });
}

TEST_CASE("The longer FForum problems", "[.solve-classics]") {
    const OneCore core;
    figure("FForum 25 to 39, the odd ones", time_of([] { solve_othello(25, 39); }), "s");
    at_most("FForum 40 to 44", time_of([] { solve_othello(40, 44); }), "s", 120);
}

TEST_CASE("champion in solved positions of Connect Four", "[.champion-classics]") {
    const auto game = test::load_game("connect4");
    const AnyGame& rules = game.rules();
    host::Solver solver(rules);
    for (const auto& [set, target] : {std::pair("midgame_L2", 100), {"opening_L2", 95}}) {
        double kept = 0;
        for (const test::Row& row : test::connect4_set(set)) {
            const AnyState state = test::connect4_position(rules, row);
            const nlohmann::json answer = test::run_host({"ask", "--game", "connect4", "--position",
                                                          rules.format_state(state), "--player",
                                                          "champion", "--move-time", "2", "--json"})
                                              .json();
            const Move move = game.parse_move(state, answer.at("move").get<std::string>());
            const solve::Solution next = solver.solve(after(rules, state, move), solve::value_only);
            kept +=
                name_of(next.value_for(rules.to_move(state)).value()) == row.at("value") ? 1 : 0;
        }
        at_least(fmt::format("champion at 2 s keeps the value in {}", set), kept, "of 100", target);
    }
}

TEST_CASE("champion against alphabeta, 400 games of each", "[.champion-classics]") {
    for (const auto& [game, target] : {std::pair("connect4", 60), {"othello", 75}}) {
        const test::Words conditions{"--game", game, "--move-time", "0.02", "--random-plies", "4"};
        at_least(fmt::format("champion against alphabeta, {}, 20 ms", game),
                 percent(play("champion", "alphabeta", 400, conditions)), "%", target);
    }
}

} // namespace
} // namespace dagor::bench
