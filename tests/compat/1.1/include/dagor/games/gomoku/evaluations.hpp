// The named evaluation functions of Gomoku. Each gives a value for the side to move.
#pragma once

#include <dagor/abi/search.h>
#include <dagor/games/gomoku/shapes.hpp>

#include <array>
#include <bit>
#include <utility>

namespace dagor::gomoku::detail {

inline constexpr std::array<dagor_weight, 7> threat_weights{{
    {"one", "five cells in a row with one own stone and four empty cells", 1, 0, 20},
    {"two", "the same with two own stones", 6, 0, 50},
    {"three", "the same with three own stones", 20, 0, 200},
    {"open_two", "six cells in a row with two own stones, and both ends empty", 4, 0, 50},
    {"open_three", "the same with three own stones", 10, 0, 200},
    {"fork", "open threes in two directions", 500, 0, 2000},
    {"tempo", "how many times as much the shapes of the side to move count", 1.3, 1, 3},
}};

inline constexpr std::array<dagor_weight, 4> line_weights{{
    threat_weights[0],
    threat_weights[1],
    {"three", "the same with three own stones", 40, 0, 200},
    {"four", "the same with four own stones", 200, 0, 2000},
}};

inline constexpr std::array<dagor_evaluation, 2> evaluations{{
    {"threats", "Open lines, after any forced blocks, and who is to move", threat_weights.data(),
     7},
    {"lines", "The lines that each side can still complete", line_weights.data(), 4},
}};

inline double line_value(const Points& mover, const Points& waiter, const Points& cells,
                         const double* weights) {
    const Shapes own = shapes_of(mover, waiter, cells);
    const Shapes others = shapes_of(waiter, mover, cells);
    double value = 0;
    for (int stones = 1; stones < line_length; ++stones) {
        value += weights[stones - 1] * (own.windows[stones] - others.windows[stones]);
    }
    return value;
}

/// A search of 225 moves a node sees very few moves ahead. So this plays out the blocks of fours,
/// which are forced, and knows the three plainest wins.
inline double threat_value(Points mover, Points waiter, const Points& cells,
                           const double* weights) {
    const auto worth = [&](const Shapes& shapes) {
        return weights[0] * shapes.windows[1] + weights[1] * shapes.windows[2] +
               weights[2] * shapes.windows[3] + weights[3] * shapes.open_twos +
               weights[4] * shapes.open_threes +
               (std::popcount(shapes.open_three_ways) > 1 ? weights[5] : 0);
    };
    for (int blocks = 0;; ++blocks) {
        const auto won_in = [&](int moves) { return 500'000.0 - 1000 * (blocks + moves); };
        const double sign = blocks % 2 == 0 ? 1 : -1;
        const Shapes own = shapes_of(mover, waiter, cells);
        if (own.winning_point >= 0) {
            return sign * won_in(1);
        }
        const Shapes others = shapes_of(waiter, mover, cells);
        if (others.wins_two_ways) {
            return -sign * won_in(2);
        }
        if (others.winning_point < 0) {
            return sign *
                   (own.open_threes > 0 ? won_in(3) : weights[6] * worth(own) - worth(others));
        }
        mover.add(others.winning_point);
        std::swap(mover, waiter);
    }
}

} // namespace dagor::gomoku::detail
