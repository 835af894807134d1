// Python players, on our module.
#include "tests/bench/measure.hpp"
#include "tests/bench/peers.hpp"
#include "tests/host/runtime/python/python.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/needs.hpp"

#include <nlohmann/json.hpp>

#include <string>

namespace dagor::bench {
namespace {

using namespace test;

/// Games a CPU second, in a match against `random` on 10x10, with all its processes counted.
double orugas_rate(const std::string& p1, int games) {
    return rate_of([&] {
        const auto summary =
            run_host({"--game", "orugas", "--size", "10x10", "--p1", p1, "--p2", "random", "--jobs",
                      "1", "--seed", "1", "--json", "--games", std::to_string(games)})
                .json();
        REQUIRE(summary["players"][0]["faults"].empty());
        return summary["games"].get<double>();
    });
}

TEST_CASE("A Python minimax, and a confined Python player", "[python][peers]") {
    NEEDS_PYTHON();
    const OneCore core;
    beside_peer("python-minimax", "Python minimax, Orugas 10x10, depth 7, with Python's start", [] {
        const Words job{source_path("tests/host/runtime/python/measure.py"), "minimax"};
        return run_python(job).json()["units"].get<double>();
    });
    const TempFolder folder;
    const std::string file =
        folder.write("azar.py", "import dagor\nclass Azar(dagor.JugadorOrugasAleatorio): pass\n");
    figure("Orugas 10x10, a confined Python random against random", orugas_rate(file, 1000),
           "games/s");
    figure("A match of one such game", 1000 / orugas_rate(file, 1), "ms");
}

} // namespace
} // namespace dagor::bench
