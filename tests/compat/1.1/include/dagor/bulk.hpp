// Whole loops over a game's rules; abi/search.h says what each gives.
//
// The functions in `plain` define the results. A game that knows a faster way adds a member of the
// same name, and the functions outside `plain` then call that.
#pragma once

#include <dagor/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace dagor {

namespace detail {

/// A playout whose moves are those that `choose(moves)` gives.
template <Rules G, class Choose>
Outcome play_on(const G& game, typename G::State& state, unsigned max_moves, const Choose& choose) {
    for (;; --max_moves) {
        const auto moves = legal_moves(game, state);
        if (moves.empty()) {
            return game.outcome(state);
        }
        if (stalled(game, state)) {
            return Outcome::Draw;
        }
        if (max_moves == 0) {
            return Outcome::Ongoing;
        }
        game.apply(state, choose(std::span<const Move>(moves.data(), moves.size())));
    }
}

} // namespace detail

namespace plain {

template <Rules G>
std::uint64_t perft(const G& game, const typename G::State& state, unsigned depth) {
    if (depth == 0) {
        return 1;
    }
    const auto moves = legal_moves(game, state);
    if (depth == 1) {
        return moves.size();
    }
    std::uint64_t nodes = 0;
    for (const Move move : moves) {
        nodes += plain::perft(game, after(game, state, move), depth - 1);
    }
    return nodes;
}

template <Rules G>
Outcome playout(const G& game, typename G::State& state, Random& random, unsigned max_moves) {
    return detail::play_on(game, state, max_moves,
                           [&](std::span<const Move> moves) { return random.pick(moves); });
}

template <Rules G>
std::size_t first_win(const G& game, const typename G::State& state, std::span<const Move> moves) {
    const Outcome win = win_for(game.to_move(state));
    std::size_t index = 0;
    while (index < moves.size() && game.outcome(after(game, state, moves[index])) != win) {
        ++index;
    }
    return index;
}

} // namespace plain

/// Counts the sequences of exactly `depth` moves.
template <Rules G>
std::uint64_t perft(const G& game, const typename G::State& state, unsigned depth) {
    if constexpr (requires { game.perft(state, depth); }) {
        return game.perft(state, depth);
    } else {
        return plain::perft(game, state, depth);
    }
}

/// Plays random moves in place, to the end or for `max_moves`.
template <Rules G>
Outcome playout(const G& game, typename G::State& state, Random& random, unsigned max_moves) {
    if constexpr (requires { game.playout(state, random, max_moves); }) {
        return game.playout(state, random, max_moves);
    } else {
        return plain::playout(game, state, random, max_moves);
    }
}

/// The place of the first of these legal moves that wins at once, or `moves.size()`.
template <Rules G>
std::size_t first_win(const G& game, const typename G::State& state, std::span<const Move> moves) {
    if constexpr (requires { game.first_win(state, moves); }) {
        return game.first_win(state, moves);
    } else {
        return plain::first_win(game, state, moves);
    }
}

} // namespace dagor
