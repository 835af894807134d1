// A state together with its game: the value that a player looks at and looks ahead with.
#pragma once

#include <dagor/rules.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

namespace dagor {

/// The base of a game's `Accessors`, the class that gives its positions their named functions.
template <class G> class StateOf {
public:
    StateOf(const G& game, const typename G::State& state) : game_(&game), state_(state) {}

    /// Holds what `make_state` returns, without a copy of it.
    StateOf(const G& game, const std::invocable auto& make_state)
        : game_(&game), state_(make_state()) {}

    const G& game() const { return *game_; }
    const typename G::State& state() const { return state_; }

protected:
    typename G::State& mutable_state() { return state_; }

private:
    const G* game_;
    typename G::State state_;
};

namespace detail {

template <class G> struct AccessorsOf {
    using Type = StateOf<G>;
};

template <class G>
    requires requires { typename G::Accessors; }
struct AccessorsOf<G> {
    using Type = typename G::Accessors;
};

} // namespace detail

/// Has the functions below, and those of `G::Accessors`, such as `cell(row, column)`.
template <Rules G> class Position : public detail::AccessorsOf<G>::Type {
    using Base = typename detail::AccessorsOf<G>::Type;

public:
    using Base::game;
    using Base::state;

    /// `is_view` says that `state` has its secrets erased.
    Position(const G& game, const typename G::State& state, bool is_view = false)
        : Base(game, state), is_view_(is_view) {}

    Position(const G& game, const std::invocable auto& make_state, bool is_view)
        : Base(game, make_state), is_view_(is_view) {}

    Seat to_move() const { return game().to_move(state()); }
    Outcome outcome() const { return game().outcome(state()); }
    bool over() const { return outcome() != Outcome::Ongoing; }

    /// Nothing for a draw, or a game that goes on.
    std::optional<Seat> winner() const { return winner_of(outcome()); }

    /// Empty exactly when the game is over.
    Moves<G> moves() const {
        if (is_view()) {
            return legal_moves(game(), sample(0).state());
        }
        return legal_moves(game(), state());
    }

    /// The position after a legal move. From a view it is a guess, as sample(0) is.
    Position after(Move move) const {
        Position next = sample(0);
        game().apply(next.mutable_state(), move);
        return next;
    }

    bool is_view() const { return WithSecrets<G> && is_view_; }

    /// A whole position that this one could be. It is this one, unless this one is a view.
    Position sample([[maybe_unused]] std::uint64_t seed) const {
        if constexpr (WithSecrets<G>) {
            if (is_view_) {
                return {game(), game().sample(state(), seed)};
            }
        }
        return *this;
    }

    /// A key for a table of positions.
    std::uint64_t hash() const { return dagor::hash(game(), state()); }

private:
    bool is_view_;
};

} // namespace dagor
