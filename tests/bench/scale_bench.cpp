// Whether time and memory grow in step with the work, and speed with the cores.
#include "base/stopwatch.hpp"
#include "plugin/installation.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <utility>

namespace dagor::bench {
namespace {

using test::Words;
using test::operator+; // NOLINT(misc-unused-using-decls): it does not see operators

Words orugas(const std::string& player, int games) {
    return {"--game", "orugas", "--size", "10x10", "--p1",    player,
            "--p2",   player,   "--seed", "1",     "--games", std::to_string(games)};
}

std::string confined() { return host::Installation().plugins() / "players" / "random.so"; }

/// `call(times)` gives the command for that many times the usual work.
void at_ten_times(const std::string& what, const std::function<Words(int)>& call) {
    std::array<double, 2> seconds{};
    std::array<double, 2> megabytes{};
    for (const int large : {0, 1}) {
        seconds[large] = 1 / rate_of([&] {
                             const test::Run run = test::run_host(call(large == 1 ? 10 : 1));
                             REQUIRE(run.status == 0);
                             megabytes[large] = static_cast<double>(run.peak_memory) / 1e6;
                             return 1;
                         });
    }
    at_most(what + ", ten times over: CPU time", seconds[1] / seconds[0], "times", 12);
    at_most("  memory", megabytes[1] / megabytes[0], "times", 10);
}

TEST_CASE("Ten times the work", "[.scale]") {
    const test::TempFolder folder;
    const auto file = [&](const char* name, int times) {
        return folder / (std::to_string(times) + name);
    };
    at_ten_times("A match of 100,000", [](int times) { return orugas("random", 100'000 * times); });
    at_ten_times("A confined match of 1,000, recorded", [&](int times) {
        return orugas(confined(), 1000 * times) + Words{"--record", file(".jsonl", times)};
    });
    at_ten_times("Their replay", [&](int times) { return Words{"replay", file(".jsonl", times)}; });
    at_ten_times("A tournament of 12,000 games", [&, run = 0](int times) mutable {
        return Words{
            "tournament", "--game",           "orugas", "--games", std::to_string(4000 * times),
            "--db",       file(".db", ++run), "random", "uniform", "minimax:depth=1"};
    });
    at_ten_times("Tuning for 10 generations", [&](int times) {
        return Words{"tune",          "--game",
                     "mtg",           "--player",
                     "expert",        "--restart",
                     "--seed",        "1",
                     "--generations", std::to_string(10 * times),
                     "--out",         file(".json", times)};
    });
}

TEST_CASE("A match on two jobs against one", "[peers][jobs]") {
    for (const auto& [what, match] : {std::pair("inside the host", orugas("random", 1'000'000)),
                                      {"confined", orugas(confined(), 4000)}}) {
        std::array<double, 2> best{1e9, 1e9};
        for (int turn = 0; turn < 10; ++turn) {
            const host::Stopwatch stopwatch;
            REQUIRE(test::run_host(match + Words{"--jobs", std::to_string(1 + turn % 2)}).status ==
                    0);
            best[turn % 2] = std::min(best[turn % 2], stopwatch.seconds());
        }
        at_least(std::string("Two jobs against one, ") + what, best[0] / best[1], "times", 1.8);
    }
}

} // namespace
} // namespace dagor::bench
