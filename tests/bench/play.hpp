// Matches, for the benchmarks of how well a player plays.
#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <string>

namespace dagor::bench {

/// The summary of a match, in which the first player must make no fault.
inline nlohmann::json play(const std::string& player, const std::string& opponent, int games,
                           const test::Words& conditions) {
    using test::operator+;
    const test::Words match{"--p1",   player, "--p2",  opponent, "--games", std::to_string(games),
                            "--seed", "1",    "--json"};
    nlohmann::json summary = test::run_host(match + conditions).json();
    CHECK(summary["players"][0]["faults"] == nlohmann::json::object());
    return summary;
}

inline double percent(const nlohmann::json& summary) {
    return 100 * summary["score"].get<double>();
}

/// The interval and the Elo difference of a match's first player. A clean sweep has no Elo.
inline std::string margins_of(const nlohmann::json& summary) {
    const auto shown = [&](const char* key, double scale) {
        return summary[key].is_null() ? "-"
                                      : fmt::format("{:.1f}", scale * summary[key].get<double>());
    };
    return fmt::format("% ({} to {}), Elo {} ± {}, {} games", shown("low", 100), shown("high", 100),
                       shown("elo", 1), shown("elo_error", 1), summary["games"].get<int>());
}

} // namespace dagor::bench
