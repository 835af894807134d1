// The three evaluation functions of Dariusz Wielgosz's study of 2006. Each gives every piece a
// value, and takes the opponent's total from a seat's own.
#pragma once

#include <dagor/bit_instructions.hpp>
#include <dagor/games/checkers/state.hpp>

#include <array>
#include <bit>
#include <cstddef>

namespace dagor::checkers {

/// `material` has the first two, and `edge` all three.
inline constexpr std::array<dagor_weight, 3> piece_weights{{
    {"man", "the value of a man", 2, 0, 20},
    {"king", "the value of a king", 5, 0, 20},
    {"edge", "what a piece's value is multiplied by on the edge", 2, 0, 10},
}};

inline constexpr std::array<dagor_weight, 4> zone_weights{{
    {"x", "the value of a man on the edge", 4, 0, 20},
    {"y", "the value of a man on the ring inside the edge", 5, 0, 20},
    {"z", "the value of a man in the centre", 6, 0, 20},
    {"n", "how many men a king counts as", 2.5, 0, 10},
}};

/// The place of each in `evaluations`.
enum Evaluation : std::size_t { Material, Edge, Zones };

inline constexpr std::array<dagor_evaluation, 3> evaluations{{
    {"material", "Counts men and kings", piece_weights.data(), 2},
    {"edge", "As material, but a piece on the edge counts for more", piece_weights.data(), 3},
    {"zones", "Values a piece by the ring of the board that it is on", zone_weights.data(), 4},
}};

inline double evaluate(Variant variant, const State& state, Seat seat, std::size_t index,
                       const double* weights) {
    return with_bit_instructions([&state, variant, seat, index, weights] {
        const auto lead = [&](Squares among) {
            return std::popcount(state.pieces[seat] & among) -
                   std::popcount(state.pieces[other(seat)] & among);
        };
        const auto worth = [&](Squares among, double man, double king) {
            return man * lead(among & ~state.kings) + king * lead(among & state.kings);
        };
        const auto& [edge, ring, centre] = regions_of(variant).rings;
        switch (index) {
        case Material:
            return worth(~Squares{0}, weights[0], weights[1]);
        case Edge:
            return worth(~edge, weights[0], weights[1]) +
                   worth(edge, weights[0], weights[1]) * weights[2];
        default:
            return worth(edge, 1, weights[3]) * weights[0] +
                   worth(ring, 1, weights[3]) * weights[1] +
                   worth(centre, 1, weights[3]) * weights[2];
        }
    });
}

} // namespace dagor::checkers
