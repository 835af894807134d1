// The named evaluation functions of Othello.
#pragma once

#include <dagor/abi/search.h>
#include <dagor/games/othello/board.hpp>

#include <array>
#include <bit>

namespace dagor::othello::detail {

inline constexpr std::array<dagor_weight, 3> mobility_weights{{
    {"move", "a cell on which this side could place a disc", 5, 0, 100},
    {"corner", "a disc in a corner", 30, 0, 100},
    {"risky", "a disc that touches an empty corner", -10, -100, 0},
}};

inline constexpr std::array<dagor_weight, 4> square_weights{{
    {"corner", "a disc in a corner", 30, 0, 100},
    {"risky", "a disc that touches an empty corner", -10, -100, 0},
    {"edge", "any other disc on an edge", 3, -100, 100},
    {"inner", "any other disc", -1, -100, 100},
}};

inline constexpr std::array<dagor_weight, 1> disc_weights{{{"disc", "any disc", 1, -100, 100}}};

inline constexpr std::array<dagor_evaluation, 3> evaluations{{
    {"mobility", "The moves that each side has, and the corners", mobility_weights.data(), 3},
    {"squares", "Each disc, by where it stands", square_weights.data(), 4},
    {"discs", "The number of discs, which misleads until the end", disc_weights.data(), 1},
}};

inline double mobility_worth(int side, Bits own, Bits empty, Bits moves, const double* weights) {
    const Bits corners = corners_of(side);
    return weights[0] * std::popcount(moves) + weights[1] * std::popcount(own & corners) +
           weights[2] * std::popcount(own & around(corners & empty));
}

inline double square_worth(int side, Bits own, Bits empty, const double* weights) {
    const Bits corners = corners_of(side);
    const Bits risky = around(corners & empty);
    const Bits inner = inner_cells_of(side);
    return weights[0] * std::popcount(own & corners) + weights[1] * std::popcount(own & risky) +
           weights[2] * std::popcount(own & ~(corners | risky | inner)) +
           weights[3] * std::popcount(own & inner & ~risky);
}

} // namespace dagor::othello::detail
