// How long the solver takes through the C ABI, and how well the players that solve play.
#include "analysis/solve_request.hpp"
#include "base/text.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/play.hpp"
#include "tests/support/games.hpp"

#include <dagor/grid_text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace dagor::bench {
namespace {

/// Every start of Orugas but for the torus's shifts and mirrors.
std::vector<std::string> orugas_starts(Grid grid) {
    std::vector<std::string> starts;
    for (int row = 0; row <= grid.rows / 2; ++row) {
        const int first = std::max(row == 0 ? 1 : 0, grid.rows == grid.columns ? row : 0);
        for (int column = first; column <= grid.columns / 2; ++column) {
            std::vector<std::string> rows(grid.rows, std::string(grid.columns, '.'));
            rows[0][0] = 'B';
            rows[row][column] = 'N';
            starts.push_back(host::join(rows, "/") + " B");
        }
    }
    return starts;
}

double hardest_start(Grid grid, host::SolveRequest::Effort effort) {
    const auto game = test::load_game("orugas", "size=" + format_size(grid));
    double slowest = 0;
    for (const std::string& start : orugas_starts(grid)) {
        slowest = std::max(
            slowest, time_of([&] {
                const host::Finding finding = host::solve_position(
                    game.rules(), game.parse_position(start), {.effort = effort});
                CHECK(finding.solution.value);
                CHECK((effort == host::SolveRequest::Effort::None || finding.solution.plies));
            }));
    }
    return slowest;
}

TEST_CASE("The hardest start of Orugas", "[solve]") {
    const OneCore core;
    at_most("Orugas 6x6, with its distance and best moves",
            hardest_start({6, 6}, host::SolveRequest::Effort::Any), "s", 3);
    at_most("Orugas 5x8, with its distance and best moves",
            hardest_start({5, 8}, host::SolveRequest::Effort::Any), "s", 10);
}

TEST_CASE("The hardest start of Orugas 7x7", "[.solve-large]") {
    const OneCore core;
    at_most("Orugas 7x7, its value", hardest_start({7, 7}, host::SolveRequest::Effort::None), "s",
            120);
}

TEST_CASE("analyze, on games of Orugas 5x8", "[solve]") {
    const OneCore core;
    const test::TempFolder folder;
    for (const int games : {1, 20, 100}) {
        const std::string file = folder / fmt::format("{}.jsonl", games);
        play("minimax:depth=3", "random", games, {"--game", "orugas", "--record", file});
        const double seconds =
            time_of([&] { CHECK(test::run_host({"analyze", file}).status == 0); });
        figure(fmt::format("analyze, a file of {}", games), seconds / games, "s a game");
    }
}

void check_flawless(const nlohmann::json& summary) {
    const nlohmann::json& merit = summary["players"][0]["luck_free"];
    CHECK(summary["unjudged"] == 0);
    CHECK(merit["converted"] == merit["won_starts"]);
    CHECK(merit["kept"] == merit["choices"]);
}

TEST_CASE("perfect at Caballos, 10,000 games at each size", "[.perfect]") {
    double slowest = 0;
    for (int rows = 5; rows <= 10; ++rows) {
        for (int columns = 5; columns <= 10; ++columns) {
            const nlohmann::json summary =
                play("perfect", "alphabeta:depth=3", 10'000,
                     {"--game", "caballos", "--size", format_size({rows, columns}), "--luck-free"});
            check_flawless(summary);
            slowest = std::max<double>(slowest, summary["players"][0]["slowest_move_seconds"]);
        }
    }
    at_most("perfect's slowest move, first moves included", 1000 * slowest, "ms", 20);
}

TEST_CASE("champion from every start of Orugas 5x8", "[.champion]") {
    double won = 0;
    double converted = 0;
    for (const std::string& start : orugas_starts({5, 8})) {
        const nlohmann::json summary = play(
            "champion", "perfect", 2, {"--game", "orugas", "--position", start, "--luck-free"});
        won += summary["players"][0]["luck_free"]["won_starts"].get<double>();
        converted += summary["players"][0]["luck_free"]["converted"].get<double>();
    }
    at_least("champion against perfect, 5x8, 2 s", converted, "won starts converted", won);
}

TEST_CASE("champion at Orugas 10x10, 400 games against each opponent", "[.champion]") {
    const test::Words orugas{"--game", "orugas", "--size", "10x10", "--move-time", "0.02"};
    for (const auto& [opponent, target] :
         {std::pair("random", 99), {"mcts", 80}, {"alphabeta", 60}}) {
        at_least(fmt::format("champion against {}, 10x10, 20 ms", opponent),
                 percent(play("champion", opponent, 400, orugas)), "%", target);
    }
}

} // namespace
} // namespace dagor::bench
