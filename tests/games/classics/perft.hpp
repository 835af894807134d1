// The known perft counts of the classic games, for the tests and the benchmarks.
#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace dagor::test {

/// Checks each count of up to `most` leaves, and gives how many that was.
inline int check_classic_perft(std::uint64_t most) {
    // From depth 1. Othello's count at depth 10 leaves out the games that ended sooner.
    const std::map<std::string, std::vector<std::uint64_t>> counts{
        {"connect4", {7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572, 268031646}},
        {"othello", {4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056}},
        {"kalah", {6, 35, 185, 942, 4690, 23233, 114430, 563055, 2763490}},
        {"gomoku", {225, 225ULL * 224, 225ULL * 224 * 223}},
    };
    int checked = 0;
    for (const auto& [name, by_depth] : counts) {
        const auto game = load_game(name);
        for (unsigned depth = 1; depth <= by_depth.size() && by_depth[depth - 1] <= most; ++depth) {
            CAPTURE(name, depth);
            CHECK(game.rules().perft(game.rules().start(0), depth) == by_depth[depth - 1]);
            ++checked;
        }
    }
    return checked;
}

} // namespace dagor::test
