// How far apart the levels of each game are, and how our players do against an outside engine.
#include "catalog/ladder.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/play.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace dagor::bench {
namespace {

struct Steps {
    std::string game;
    std::string options;
    int games;        ///< For each step but the last.
    int master_games; ///< Fewer where `master` thinks for a tenth of a second.
};

/// `-c NAME` measures one game: `./dev bench '[ladder]' -c kalah`.
TEST_CASE("Each level against the one below", "[.ladder]") {
    const std::vector<Steps> all{
        {"d10", "", 4000, 4000},
        {"gato", "", 4000, 4000},
        {"supergato", "", 1000, 1000},
        {"caballos", "", 1000, 1000},
        {"mtg", "", 1000, 1000},
        {"orugas", "", 400, 100},
        {"connect4", "", 400, 60},
        {"othello", "", 200, 30},
        {"kalah", "", 400, 40},
        {"gomoku", "", 200, 50},
        {"checkers", "variant=english", 200, 24},
        {"checkers", "variant=brazilian", 200, 24},
        {"checkers", "variant=russian", 200, 24},
        {"checkers", "variant=international", 100, 16},
    };
    const std::vector<std::string> levels = host::level_names();
    for (const Steps& steps : all) {
        const std::string title = steps.game + (steps.options.empty() ? "" : " " + steps.options);
        DYNAMIC_SECTION(title) {
            test::Words conditions{"--game", steps.game, "--jobs", "1"};
            if (!steps.options.empty()) {
                conditions.insert(conditions.end(), {"-o", steps.options});
            }
            for (std::size_t upper = 1; upper < levels.size(); ++upper) {
                const int games = upper + 1 < levels.size() ? steps.games : steps.master_games;
                const auto summary = play(levels[upper], levels[upper - 1], games, conditions);
                at_least(fmt::format("{}: {} against {}", title, levels[upper], levels[upper - 1]),
                         percent(summary), margins_of(summary), 65);
            }
        }
    }
}

TEST_CASE("The default ladder, tried on games that have their own", "[.ladder]") {
    const std::vector<std::string> levels = host::level_names();
    const Ladder ladder = host::default_ladder();
    for (const std::string game : {"connect4", "orugas"}) {
        DYNAMIC_SECTION("default " + game) {
            for (std::size_t upper = 1; upper < levels.size(); ++upper) {
                const auto summary =
                    play(ladder.player(levels[upper]), ladder.player(levels[upper - 1]), 100,
                         {"--game", game, "--move-time", "0", "--jobs", "1"});
                at_least(fmt::format("default, {}: {} against {}", game, levels[upper],
                                     levels[upper - 1]),
                         percent(summary), margins_of(summary), 65);
            }
        }
    }
}

TEST_CASE("Othello against GRhino, through the example for GTP", "[.gtp]") {
    SKIP_UNLESS(std::filesystem::exists("/usr/games/gtp-rhino"), Installable,
                "this machine lacks Debian's grhino");
    const std::string adapter = test::source_path("docs/examples/gtp.py").string();
    for (const char* player : {"alphabeta:time=0.02", "champion:time=0.02,solve_time=0.02"}) {
        for (const int level : {1, 2, 3}) {
            const auto summary =
                play(player, fmt::format("{}:engine=gtp-rhino -b 0 -l {}", adapter, level), 40,
                     {"--game", "othello", "--random-plies", "6", "--no-confine", "--move-time",
                      "0", "--jobs", "1"});
            CHECK(summary["players"][1]["faults"] == nlohmann::json::object());
            figure(fmt::format("{} against level {}", player, level), percent(summary),
                   margins_of(summary));
        }
    }
}

} // namespace
} // namespace dagor::bench
