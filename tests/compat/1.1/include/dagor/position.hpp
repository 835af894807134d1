// A state together with its game: the value that a player looks at and looks ahead with.
#pragma once

#include <dagor/rules.hpp>

#include <concepts>
#include <cstdint>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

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

/// Negative, zero or positive. A game has a hash of its own to say which states are one position.
template <Rules G>
int compare_states(const G& game, const typename G::State& left, const typename G::State& right) {
    const std::uint64_t left_hash = dagor::hash(game, left);
    const std::uint64_t right_hash = dagor::hash(game, right);
    if (left_hash != right_hash) {
        return left_hash < right_hash ? -1 : 1;
    }
    if constexpr (requires { game.table().extension(game.bytes(), ""); }) {
        return game.table().extension(game.bytes(), DAGOR_EXT_HASH) != nullptr
                   ? 0
                   : std::memcmp(left.data(), right.data(), left.size());
    } else {
        return WithHash<G> ? 0 : std::memcmp(&left, &right, sizeof left);
    }
}

template <Rules G> void require_legal(const G& game, const typename G::State& state, Move move) {
    for (const Move legal : dagor::legal_moves(game, state)) {
        if (legal == move) {
            return;
        }
    }
    throw std::invalid_argument("after() was given the move " + move_text(move.value) +
                                ", which is not legal in that position");
}

} // namespace detail

/// Has the functions below, and those of `G::Accessors`, such as `cell(row, column)`.
///
/// Two positions of one game are equal whatever their move counters say. Their order means
/// nothing, but lets them be keys. In a player, << writes one as `--position` takes it.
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
#ifdef DAGOR_CHECKS
        detail::require_legal(game(), next.state(), move);
#endif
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

    DAGOR_DETAIL_COMPARISON(Position, ==,
                            detail::compare_states(left.game(), left.state(), right.state()) == 0)
    DAGOR_DETAIL_OPERATORS(Position,
                           detail::compare_states(left.game(), left.state(), right.state()) < 0)

private:
    bool is_view_;
};

template <Rules G> struct detail::ValueTraits<Position<G>> {
    static std::uint64_t hash(const Position<G>& position) { return position.hash(); }

    static std::string text(const Position<G>& position) {
        if constexpr (requires { position.game().format_state(position.state()); }) {
            return position.game().format_state(position.state());
        } else {
            if constexpr (requires { G::layout; }) {
                const CurrentCall* call = current_call;
                if (call != nullptr && std::string_view(call->host->rules->layout) == G::layout) {
                    return read_text([&](dagor_text* text) {
                        call->host->rules->format_state(&position.game(), &position.state(), text);
                    });
                }
            }
            return text_without_game(position);
        }
    }

private:
    /// For when the game's plugin is out of reach: the board's rows, or else the hash.
    static std::string text_without_game(const Position<G>& position) {
        std::string text;
        if constexpr (requires { text += position.cell(position.rows(), position.columns()); }) {
            for (int row = 0; row < position.rows(); ++row) {
                text += row > 0 ? "/" : "";
                for (int column = 0; column < position.columns(); ++column) {
                    text += position.cell(row, column);
                }
            }
        } else {
            text = "position " + std::to_string(position.hash());
        }
        return text + ", seat " + std::to_string(position.to_move()) + " to move";
    }
};

} // namespace dagor
