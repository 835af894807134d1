// The named evaluation functions of Connect Four.
#pragma once

#include <dagor/abi/search.h>
#include <dagor/games/connect4/board.hpp>

#include <array>
#include <bit>

namespace dagor::connect4 {

/// How many lines of four hold one, two and three of `own`, and none of `others`.
inline std::array<int, 3> open_lines(const Board& board, Bits own, Bits others) {
    std::array<int, 3> counts{};
    for (const int step : board.steps()) {
        const Bits open = Board::fours(board.cells() & ~others, step);
        const Bits one_of_two = own ^ own >> step;
        const Bits both = own & own >> step;
        const Bits odd = (one_of_two ^ one_of_two >> 2 * step) & open;
        const Bits many = (both | both >> 2 * step | (one_of_two & one_of_two >> 2 * step)) & open;
        counts[0] += std::popcount(odd & ~many);
        counts[1] += std::popcount(many & ~odd);
        counts[2] += std::popcount(many & odd);
    }
    return counts;
}

namespace detail {

inline constexpr std::array<dagor_weight, 3> line_weights{{
    {"one", "four cells in a row with one own disc and three empty cells", 1, 0, 50},
    {"two", "the same with two own discs", 4, 0, 50},
    {"three", "the same with three own discs", 12, 0, 50},
}};

inline constexpr std::array<dagor_weight, 3> threat_weights{{
    {"timely", "an empty cell that makes four, on a row that this side gets in the end", 12, 0, 50},
    {"untimely", "such a cell on another row", 5, 0, 50},
    {"centre", "a disc in the middle column; one beside it counts half", 2, 0, 50},
}};

inline constexpr std::array<dagor_evaluation, 2> evaluations{{
    {"lines", "The lines that each side can still complete", line_weights.data(), 3},
    {"threats", "Cells that would complete a line, and the centre", threat_weights.data(), 3},
}};

inline double line_worth(const Board& board, Bits own, Bits others, const double* weights) {
    const std::array<int, 3> lines = open_lines(board, own, others);
    return weights[0] * lines[0] + weights[1] * lines[1] + weights[2] * lines[2];
}

/// As a board fills up, the side that began gets the odd rows, and the other side the even ones.
inline double threat_worth(const Board& board, Bits own, Bits others, bool began,
                           const double* weights) {
    const Bits threats = board.threats(own, own | others);
    const Bits rows = began ? board.odd_rows() : ~board.odd_rows();
    const int columns = board.grid().columns;
    const Bits middle = board.column((columns - 1) / 2) | board.column(columns / 2);
    const Bits near = middle | middle << board.stride() | middle >> board.stride();
    return weights[0] * std::popcount(threats & rows) +
           weights[1] * std::popcount(threats & ~rows) +
           weights[2] * (std::popcount(own & middle) + std::popcount(own & near)) / 2;
}

} // namespace detail

} // namespace dagor::connect4
