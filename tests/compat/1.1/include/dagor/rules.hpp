// What a game's rules are to C++, and the work that can be done on any of them.
//
// A rules class is a configured game: plain bytes, with const functions over its State. Code that
// is written against the concept runs inlined on a known game, and through the C table on AnyGame.
#pragma once

#include <dagor/core.hpp>
#include <dagor/random.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace dagor {

/// abi/game.h has the contract of each function.
template <class G>
concept Rules = requires(const G game, typename G::State state, MoveSink sink, Move move) {
    { G::max_moves } -> std::convertible_to<std::size_t>;
    { game.start(std::uint64_t{}) } -> std::same_as<typename G::State>;
    { game.to_move(state) } -> std::convertible_to<Seat>;
    game.legal_moves(state, sink);
    game.apply(state, move);
    { game.outcome(state) } -> std::same_as<Outcome>;
};

// The optional abilities, each the C++ side of one part of the ABI. AnyGame has them all, and
// answers as a game without the ability would when the game behind it lacks one.

template <class G>
concept WithSecrets = requires(const G game, const typename G::State state) {
    { game.observe(state, Seat{}) } -> std::same_as<typename G::State>;
    { game.sample(state, std::uint64_t{}) } -> std::same_as<typename G::State>;
};

template <class G>
concept WithHash = requires(const G game, const typename G::State state) {
    { game.hash(state) } -> std::same_as<std::uint64_t>;
};

template <class G>
concept WithDraws = requires(const G game, const typename G::State state) {
    { game.repetitions() } -> std::convertible_to<unsigned>;
    { game.reversible_moves(state) } -> std::convertible_to<unsigned>;
    { game.stalled(state) } -> std::same_as<bool>;
};

template <class G>
concept WithCaptures = requires(const G game, const typename G::State state, MoveSink sink) {
    { game.captures_compulsory() } -> std::same_as<bool>;
    game.captures(state, sink);
};

template <class G>
concept WithEvaluations = requires(const G game, const typename G::State state) {
    { game.evaluations() } -> std::convertible_to<std::span<const dagor_evaluation>>;
    {
        game.evaluate(state, Seat{}, std::size_t{}, static_cast<const double*>(nullptr))
    } -> std::same_as<double>;
};

template <Rules G> using Moves = MoveList<G::max_moves>;

template <Rules G> Moves<G> legal_moves(const G& game, const typename G::State& state) {
    return Moves<G>([&](MoveSink& sink) { game.legal_moves(state, sink); });
}

template <Rules G>
typename G::State after(const G& game, const typename G::State& state, Move move) {
    typename G::State next = state;
    game.apply(next, move);
    return next;
}

template <Rules G> constexpr bool has_secrets(const G& game) {
    if constexpr (requires { game.has_secrets(); }) {
        return game.has_secrets();
    } else {
        return WithSecrets<G>;
    }
}

namespace detail {

template <class G>
concept WithPolicy = requires(const G game, const typename G::State state, Random random) {
    { game.playout_move(state, std::span<const Move>(), random) } -> std::same_as<Move>;
};

template <Rules G> constexpr bool has_policy(const G& game) {
    if constexpr (requires { game.has_policy(); }) {
        return game.has_policy();
    } else {
        return WithPolicy<G>;
    }
}

} // namespace detail

/// The choice of the game's policy among all the legal moves. Without a policy, it is a random one.
template <Rules G>
Move playout_move(const G& game, const typename G::State& state, std::span<const Move> moves,
                  Random& random) {
    if constexpr (detail::WithPolicy<G>) {
        return moves.size() == 1 ? moves[0] : game.playout_move(state, moves, random);
    } else {
        return random.pick(moves);
    }
}

/// Whether the referee would draw the game for lack of progress.
template <Rules G> bool stalled(const G& game, const typename G::State& state) {
    if constexpr (WithDraws<G>) {
        return game.stalled(state);
    } else {
        return false;
    }
}

inline std::uint64_t hash_bytes(const void* bytes, std::size_t size) {
    const auto* next = static_cast<const unsigned char*>(bytes);
    std::uint64_t hash = size;
    for (; size >= 8; next += 8, size -= 8) {
        std::uint64_t word = 0;
        std::memcpy(&word, next, 8);
        hash = dagor_mix(hash ^ word);
    }
    if (size > 0) {
        std::uint64_t word = 0;
        std::memcpy(&word, next, size);
        hash = dagor_mix(hash ^ word);
    }
    return hash;
}

/// The same for two states of one position, whatever their move counters say.
template <Rules G> std::uint64_t hash(const G& game, const typename G::State& state) {
    if constexpr (WithHash<G>) {
        return game.hash(state);
    } else {
        return hash_bytes(&state, sizeof state);
    }
}

} // namespace dagor
