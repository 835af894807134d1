// A small neural network that judges a position of checkers, for the side to move.
//
// It has an input for each kind of piece on each square, a wide layer, a narrow one, and one
// output. Each stage of the game has its own last two layers. All its arithmetic is in whole
// numbers, so every processor gives the same result. The program in training/ makes the weights.
#pragma once

#include <dagor/bit_instructions.hpp>
#include <dagor/games/checkers.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace dagor::champion {

struct alignas(32) Weights {
    static constexpr int wide = 192;
    static constexpr int narrow = 16;
    static constexpr int stages = 4;
    static constexpr int kinds = 4; ///< The mover's men and kings, and then the opponent's.
    static constexpr int most_inputs = 50 * kinds;
    static constexpr int one = 256; ///< A weight or an activation of 1.

    using Row = std::array<std::int16_t, wide>;

    /// The layers after the wide one. A bias is in the unit of a product, `one * one`.
    struct alignas(32) Head {
        std::array<Row, narrow> rows;
        std::array<std::int32_t, narrow> biases;
        std::array<std::int32_t, narrow> output;
        std::int32_t output_bias;
    };

    std::array<Head, stages> heads;
    Row biases;
    std::array<Row, most_inputs> inputs; ///< The small board uses only the first ones.
};

/// Which inputs a position turns on. The board is turned so that the mover's men go down it.
class Inputs {
public:
    using Pieces = std::array<checkers::Squares, Weights::kinds>;

    explicit Inputs(const checkers::Ruleset& rules) : most_pieces_(2 * rules.pieces_per_side()) {
        const Seat black = rules.seat_of(checkers::Colour::Black);
        for (int place = 0; place < rules.square_count(); ++place) {
            const checkers::Square square = checkers::square_numbered(place + 1, rules.size);
            places_[black][square] = static_cast<std::uint8_t>(place);
            places_[other(black)][square] =
                static_cast<std::uint8_t>(rules.square_count() - 1 - place);
        }
    }

    /// By kind.
    static Pieces pieces_of(const checkers::State& state) {
        const checkers::Squares own = state.pieces[state.to_move];
        const checkers::Squares theirs = state.pieces[other(state.to_move)];
        return {own & ~state.kings, own & state.kings, theirs & ~state.kings, theirs & state.kings};
    }

    int index(Seat mover, int kind, checkers::Square square) const {
        return places_[mover][square] * Weights::kinds + kind;
    }

    /// By the number of pieces. The first stage is the ending.
    int stage(const checkers::State& state) const {
        const int pieces = std::popcount(state.pieces[0] | state.pieces[1]);
        return (std::min(pieces, most_pieces_) - 1) * Weights::stages / most_pieces_;
    }

private:
    int most_pieces_;
    std::array<std::array<std::uint8_t, 64>, 2> places_{};
};

/// A heuristic for the SDK's searches. The positions of a search differ little from one to the
/// next, so it keeps the sums of the wide layer, and adds or takes away only what has changed.
class Network {
public:
    /// The weights outlive it.
    Network(const checkers::Ruleset& rules, const Weights& weights)
        : last_{{{weights.biases}, {weights.biases}}}, weights_(&weights), inputs_(rules) {}

    /// At 1 the player can expect about 0.7 of a win, and at 2 about 0.9.
    double operator()(const Position<Checkers>& position, Seat me) {
        const int lead = with_vector_instructions([&] { return for_mover(position.state()); });
        return (position.to_move() == me ? lead : -lead) / double{Weights::one * Weights::one};
    }

private:
    struct alignas(32) Seen {
        Weights::Row sums;
        Inputs::Pieces pieces{};
    };

    int for_mover(const checkers::State& state) {
        const Weights::Row& sums = sums_of(state);
        Weights::Row active;
        for (int unit = 0; unit < Weights::wide; ++unit) {
            active[unit] = std::clamp<std::int16_t>(sums[unit], 0, Weights::one);
        }
        const Weights::Head& head = weights_->heads[inputs_.stage(state)];
        int output = head.output_bias;
        for (int row = 0; row < Weights::narrow; ++row) {
            int sum = head.biases[row];
            for (int unit = 0; unit < Weights::wide; ++unit) {
                sum += active[unit] * head.rows[row][unit];
            }
            output += std::max(sum, 0) / Weights::one * head.output[row];
        }
        return output;
    }

    const Weights::Row& sums_of(const checkers::State& state) {
        Seen& last = last_[state.to_move];
        const Inputs::Pieces pieces = Inputs::pieces_of(state);
        for (int kind = 0; kind < Weights::kinds; ++kind) {
            checkers::for_each(pieces[kind] ^ last.pieces[kind], [&](checkers::Square square) {
                const Weights::Row& row =
                    weights_->inputs[inputs_.index(state.to_move, kind, square)];
                // A multiplication costs less than a branch that cannot be predicted.
                const std::int16_t sign = (pieces[kind] & checkers::only(square)) != 0 ? 1 : -1;
                for (int unit = 0; unit < Weights::wide; ++unit) {
                    last.sums[unit] = static_cast<std::int16_t>(last.sums[unit] + sign * row[unit]);
                }
            });
        }
        last.pieces = pieces;
        return last.sums;
    }

    std::array<Seen, 2> last_; ///< By the seat to move.
    const Weights* weights_;
    Inputs inputs_;
};

} // namespace dagor::champion
