// Checkers' champion, from openings that its training never used.
#include "tests/bench/measure.hpp"
#include "tests/bench/play.hpp"
#include "tests/support/games.hpp"
#include "training/openings.hpp"

#include <dagor/search.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <string>

namespace dagor::bench {
namespace {

/// One position on each line. In none can a side win a piece within eight moves.
std::string held_out_openings(const std::string& variant, std::size_t count) {
    const auto loaded = test::load_game("checkers", "variant=" + variant);
    const auto& game = test::typed<Checkers>(loaded);
    const search::Evaluation material(game);
    Random random(1);
    std::set<std::uint64_t> seen;
    std::string lines;
    while (count > 0) {
        checkers::State state = game.start(0);
        game.playout(state, random, training::opening_moves);
        if (training::is_held_out(state) && seen.insert(Checkers::hash(state)).second &&
            search::AlphaBeta()
                    .search(search::Root<Checkers>{{game, state}}, material,
                            search::Budget({.depth = 8}))
                    .score == 0) {
            lines += loaded.rules().format_state(test::erased(state)) + '\n';
            --count;
        }
    }
    return lines;
}

void face(const std::string& variant, const std::string& opponent, double target,
          const test::Words& conditions) {
    using test::operator+;
    constexpr int games = 400;
    const test::TempFolder folder;
    folder.write("openings.txt", held_out_openings(variant, games / 2));
    const nlohmann::json summary =
        play("champion:time=0.02", opponent, games,
             conditions + test::Words{"--game", "checkers", "-o", "variant=" + variant,
                                      "--openings", folder / "openings.txt", "--jobs", "1"});
    const auto milliseconds = [&](int player) {
        return 1000 * summary["players"][player]["mean_move_seconds"].get<double>();
    };
    CHECK(summary["players"][1]["faults"] == nlohmann::json::object());
    at_least(fmt::format("champion against {}, {}, {:.1f} and {:.1f} ms a move", opponent, variant,
                         milliseconds(0), milliseconds(1)),
             percent(summary), margins_of(summary), target);
}

/// `-c NAME` measures one variant.
TEST_CASE("champion against alphabeta at checkers", "[.champion-checkers]") {
    for (const checkers::Ruleset& rules : checkers::rulesets) {
        const std::string variant = rules.name;
        DYNAMIC_SECTION(variant) {
            const bool is_tuned = variant == "english";
            face(variant,
                 is_tuned ? "alphabeta:eval=zones,x=17.59,y=18.58,z=20,n=1.52" : "alphabeta",
                 is_tuned ? 78 : 70, {"--move-time", "0.02"});
        }
    }
}

/// The engine keeps its own time, and reads its own files.
TEST_CASE("champion against an outside engine at English checkers", "[.champion-engine]") {
    const char* const engine =
        std::getenv("DAGOR_CHECKERS_ENGINE"); // NOLINT(concurrency-mt-unsafe)
    SKIP_UNLESS(engine != nullptr, Unavailable, "DAGOR_CHECKERS_ENGINE names no player");
    face("english", engine, 40, {"--no-confine"});
}

} // namespace
} // namespace dagor::bench
