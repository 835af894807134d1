// The scale on which positions are solved, and what a game may tell a solver about them.
// abi/solving.h has the contract.
#pragma once

#include <dagor/abi/solving.h>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace dagor::solve {

using Score = std::int32_t;

constexpr Score win_in(int plies) { return DAGOR_SCORE_WIN - plies; }
constexpr Score loss_in(int plies) { return -win_in(plies); }

/// Every win scores at least the one, and every loss at most the other.
inline constexpr Score some_win = 1;
inline constexpr Score some_loss = -1;

/// Scores beyond this count moves. In a game that is played for its margin, those within it are
/// margins.
inline constexpr Score max_margin = DAGOR_MAX_MARGIN;

/// Of a win or a loss in a given number of moves.
constexpr int distance_of(Score score) { return win_in(0) - std::max(score, -score); }

/// What is known of a score. By default, only that the game is not over.
struct Bounds {
    Score lower = loss_in(1);
    Score upper = win_in(1);

    static constexpr Bounds exactly(Score score) { return {score, score}; }

    constexpr bool exact() const { return lower == upper; }

    /// Whether they say if the score is at least `goal`.
    constexpr bool settle(Score goal) const { return lower >= goal || upper < goal; }

    /// The same, for the other seat.
    constexpr Bounds operator-() const { return {-upper, -lower}; }

    /// Adds what others say.
    constexpr Bounds& operator&=(Bounds more) {
        lower = std::max(lower, more.lower);
        upper = std::min(upper, more.upper);
        return *this;
    }

    friend constexpr bool operator==(Bounds, Bounds) = default;
};

/// The other seat reaches this goal exactly when this seat misses `goal`.
constexpr Score opposite(Score goal) { return 1 - goal; }

struct Outlook {
    Bounds bounds{};
    std::int32_t promise = 0; ///< A guess by which to order moves. Higher is better.
};

template <class G>
concept WithForesight = requires(const G game, const typename G::State state, std::uint64_t* key) {
    { G::key_words } -> std::convertible_to<std::size_t>;
    { game.foresee(state, Score{}, key) } -> std::same_as<Outlook>;
};

/// What a game's own search found. The bounds settle the goal that it was given.
struct Endgame {
    Bounds bounds{};
    std::uint32_t nodes = 1; ///< The positions that it looked at.
};

namespace detail {

/// With some options, only the first words of a key may matter. The table then keeps just those.
template <class G>
concept WithShorterKeys = requires(const G game) {
    { game.used_key_words() } -> std::same_as<std::size_t>;
};

/// A game with foresight may search the last few moves itself, where a table no longer pays. It
/// gives nothing for a state that it leaves to the solver. No clock stops it, so keep it short.
template <class G>
concept WithEndgame = requires(const G game, const typename G::State state) {
    { game.search_endgame(state, Score{}) } -> std::same_as<std::optional<Endgame>>;
};

/// A game that is played for its margin. Its foresight, if it has any, is about margins too.
template <class G>
concept WithMargin = requires(const G game, const typename G::State state) {
    { game.final_margin(state, 0) } -> std::same_as<int>;
};

} // namespace detail
} // namespace dagor::solve
