// How long the tuner takes on two cores, by the wall clock, and what it gains.
#include "base/stopwatch.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>

#include <string>

namespace dagor::bench {
namespace {

void tune_expert(int seat, int games, double target_seconds) {
    const test::TempFolder folder;
    const host::Stopwatch stopwatch;
    const nlohmann::json validation =
        test::run_host({"tune", "--game", "mtg", "--player", "expert", "--seat",
                        std::to_string(seat), "--games", std::to_string(games), "--seed", "1",
                        "--jobs", "2", "--out", folder / "best.json", "--json"})
            .json()["validation"];
    const std::string what = std::string(seat == 0 ? "Gold" : "Silver") + ", 40 by 40, " +
                             std::to_string(games) + " games";
    at_most("Tuning " + what, stopwatch.seconds(), "s", target_seconds);
    CHECK(validation["games"] == 10'000);
    at_least("The low end of its 95% interval, over the untuned score",
             100 * validation["low"].get<double>(), "%",
             100 * validation["baseline"].get<double>());
}

TEST_CASE("A run of the paper's size, for each deck", "[tune]") {
    tune_expert(0, 50, 5);
    tune_expert(1, 50, 5);
}

TEST_CASE("A run at 1,000 games an evaluation", "[.tune-large]") { tune_expert(0, 1000, 120); }

} // namespace
} // namespace dagor::bench
