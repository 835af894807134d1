// A moment of play, what a move does to it, and the draws for lack of progress.
#pragma once

#include <dagor/games/checkers/variants.hpp>

#include <array>
#include <bit>
#include <cstdint>

namespace dagor::checkers {

struct State {
    std::array<Squares, 2> pieces{}; ///< By seat, men and kings.
    Squares kings = 0;               ///< Of both seats.
    std::uint8_t to_move = 0;
    // Each count is of both seats' moves, and stops at 255.
    std::uint8_t king_moves = 0;    ///< Since the last capture, or move of a man.
    std::uint8_t against_three = 0; ///< Since a lone king has faced three pieces or fewer.
    std::uint8_t against_two = 0;   ///< Since it has faced two or fewer.
    std::array<std::uint8_t, 4> reserved{};

    friend constexpr bool operator==(const State&, const State&) = default;
};

// The moves that each side has left once a lone king faces pieces that include a king: FMJD,
// Annex 1, articles 6.3 and 6.4. A capture does not lengthen a count that is running.
inline constexpr unsigned moves_against_three = 16;
inline constexpr unsigned moves_against_two = 5;

/// How many pieces face a lone king, if they are three or fewer and include a king. Otherwise 0.
constexpr int ending_size(const State& state) {
    const auto [first, second] = state.pieces;
    if ((first & state.kings) == 0 || (second & state.kings) == 0 ||
        (without_lowest(first) != 0 && without_lowest(second) != 0)) {
        return 0;
    }
    const int facing = std::popcount(first | second) - 1;
    return facing <= 3 ? facing : 0;
}

/// One more while `going_on`, and otherwise nought.
constexpr std::uint8_t counted(std::uint8_t count, bool going_on) {
    return static_cast<std::uint8_t>((count + (count < 255 ? 1 : 0)) & -static_cast<int>(going_on));
}

/// Counts the move that led to `state` from an ending of `size_before` pieces against a lone king.
constexpr void count_ending(State& state, int size_before) {
    const bool goes_on = ending_size(state) != 0;
    state.against_three = counted(state.against_three, goes_on);
    state.against_two = counted(state.against_two, goes_on && size_before <= 2);
}

/// Makes a legal move of `mover`, the seat to move. `from` and `to` hold one square each, which
/// after a capture in a circle is the same one.
constexpr void move_piece(Variant variant, Seat mover, State& state, Squares from, Squares to,
                          Squares victims) {
    const Regions& region = regions_of(variant);
    const int ending = rules_of(variant).limits_endings ? ending_size(state) : 0;
    const bool was_king = (state.kings & from) != 0;
    const Squares crown = (state.kings & from) | (victims & region.crowning_victims[mover]);
    // Negated, a set that is not empty has its top bit on. This spares a branch that is a guess.
    const Squares if_crown = Squares{0} - ((Squares{0} - crown) >> 63);
    state.pieces[mover] ^= from ^ to;
    state.pieces[other(mover)] ^= victims;
    state.kings = (state.kings & ~(from | victims)) | (to & (if_crown | region.far_row[mover]));
    state.to_move = static_cast<std::uint8_t>(other(mover));
    state.king_moves = counted(state.king_moves, was_king && victims == 0);
    if (ending != 0) {
        count_ending(state, ending);
    }
}

constexpr void apply(Variant variant, Seat mover, State& state, Move move) {
    move_piece(variant, mover, state, only(start_of(move)), only(end_of(move)), victims_of(move));
}

constexpr bool stalled(Variant variant, const State& state) {
    const Ruleset& rules = rules_of(variant);
    return state.king_moves >= 2 * rules.king_moves_to_draw ||
           (rules.limits_endings && (state.against_three >= 2 * moves_against_three ||
                                     state.against_two >= 2 * moves_against_two));
}

} // namespace dagor::checkers
