// The loops of dagor/bulk.hpp, with the same results. They are faster because they count and pick
// the moves that capture nothing as sets of bits, and never list them. `S` is the Side to move.
#pragma once

#include <dagor/bit_instructions.hpp>
#include <dagor/games/checkers/side.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace dagor::checkers {

using MoveBuffer = std::array<Move, max_moves>;

template <class S> State after(State state, Move move) {
    apply(S::variant, S::seat, state, move);
    return state;
}

template <class S> std::size_t count_moves(const State& state) {
    const S side(state);
    if (const Squares jumpers = side.jumpers(); jumpers != 0) {
        MoveBuffer captures;
        return side.list_captures(jumpers, captures.data());
    }
    return side.count_slides();
}

/// The sum of `count(next)` over the states that the legal moves lead to.
template <class S, class Count> std::uint64_t sum_after_moves(const State& state, Count&& count) {
    MoveBuffer moves;
    std::uint64_t sum = 0;
    for (const Move move : std::span(moves.data(), S(state).list_moves(moves.data()))) {
        sum += count(after<S>(state, move));
    }
    return sum;
}

template <class S> std::uint64_t perft(const State& state, unsigned depth) {
    using Opponent = typename S::Opponent;
    if (depth < 2) {
        return depth == 0 ? 1 : count_moves<S>(state);
    }
    if (depth == 2) {
        return with_bit_instructions([&] {
            return sum_after_moves<S>(
                state, [](const State& next) { return count_moves<Opponent>(next); });
        });
    }
    return sum_after_moves<S>(state,
                              [&](const State& next) { return perft<Opponent>(next, depth - 1); });
}

/// The square at a place in a set, from 0, as a set. Early places, the usual ones, take no branch.
constexpr Squares nth_of(Squares squares, std::size_t place) {
    constexpr std::size_t early = 4;
    for (std::size_t skipped = 0; skipped < early; ++skipped) {
        squares &= squares - (skipped < place ? 1 : 0);
    }
    for (; place > early; --place) {
        squares = without_lowest(squares);
    }
    return squares ^ without_lowest(squares);
}

/// Makes the move at `place` among those that capture nothing.
template <class S> void make_slide(const S& side, State& state, std::size_t place) {
    Squares chosen = 0;
    std::size_t place_in_chosen = 0;
    std::uint64_t chosen_offset = 0;
    side.for_each_slide([&](Squares targets, int offset) {
        // Masks, since a branch on a random number is a guess. Past its set, `place` wraps round.
        const auto count = static_cast<std::size_t>(std::popcount(targets));
        const std::uint64_t here = std::uint64_t{0} - (place < count ? 1 : 0);
        chosen |= targets & here;
        place_in_chosen |= place & here;
        chosen_offset |= static_cast<std::uint64_t>(offset) & here;
        place -= count;
    });
    const Squares to = nth_of(chosen, place_in_chosen);
    move_piece(S::variant, S::seat, state, step(to, -static_cast<int>(chosen_offset)), to, 0);
}

/// Makes one random move and gives nothing, or else gives the outcome that the playout ends with.
template <class S>
std::optional<Outcome> play_one(State& state, Random& random, unsigned& moves_left) {
    const S side(state);
    if (stalled(S::variant, state) || moves_left-- == 0) {
        if (!side.can_move()) {
            return win_for(other(S::seat));
        }
        return stalled(S::variant, state) ? Outcome::Draw : Outcome::Ongoing;
    }
    if (const Squares jumpers = side.jumpers(); jumpers != 0) {
        MoveBuffer captures;
        const std::size_t count = side.list_captures(jumpers, captures.data());
        apply(S::variant, S::seat, state, captures[random.below(count)]);
    } else if (const std::size_t count = side.count_slides(); count != 0) {
        make_slide(side, state, random.below(count));
    } else {
        return win_for(other(S::seat));
    }
    return std::nullopt;
}

template <class S> Outcome playout(State& state, Random& random, unsigned moves_left) {
    return with_bit_instructions([&] {
        // On copies, which the compiler can keep in registers.
        State current = state;
        Random generator = random;
        unsigned left = moves_left;
        std::optional<Outcome> end;
        while (!(end = play_one<S>(current, generator, left)) &&
               !(end = play_one<typename S::Opponent>(current, generator, left))) {
        }
        state = current;
        random = generator;
        return *end;
    });
}

template <class S> std::size_t first_win(const State& state, std::span<const Move> moves) {
    using Opponent = typename S::Opponent;
    // A move that captures nothing fills one square, which cannot block two.
    const bool has_room = without_lowest(Opponent(state).step_targets()) != 0;
    if (moves.empty() || (has_room && victims_of(moves[0]) == 0)) {
        return moves.size();
    }
    const auto wins = [&](Move move) { return !Opponent(after<S>(state, move)).can_move(); };
    return static_cast<std::size_t>(std::find_if(moves.begin(), moves.end(), wins) - moves.begin());
}

} // namespace dagor::checkers
