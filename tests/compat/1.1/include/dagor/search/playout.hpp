// The options of MCTS, and the playouts by which it judges a position that it has not seen before.
#pragma once

#include <dagor/search/heuristic.hpp>
#include <dagor/search/root.hpp>
#include <dagor/search/tree.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

namespace dagor::search {

struct MctsOptions {
    double exploration = 0.5;      ///< UCB1's constant, for rewards from 0 to 1.
    unsigned playout = 8;          ///< With a heuristic, the moves made before it is asked.
    std::uint32_t sample_sims = 1; ///< With secrets, the simulations for each guess at them.
    std::size_t tree_mib = 64;     ///< A tree of this size stops growing, and the search goes on.
    bool policy = false;           ///< Play out by the game's policy, if it has one.
};

/// In place of a heuristic: every playout runs to the end of the game.
struct NoHeuristic {};

namespace detail {

template <Rules G, class H> class Playout {
public:
    using State = typename G::State;

    Playout(const Root<G>& root, H& heuristic, const MctsOptions& options)
        : game_(root.position.game()), me_(root.position.to_move()), heuristic_(heuristic),
          length_(Heuristic<H, G> ? options.playout : longest),
          by_policy_(options.policy && dagor::detail::has_policy(game_)) {}

    bool by_policy() const { return by_policy_; }

    /// Plays on in place, in a game that is drawn after `moves_left` more moves.
    double reward(State& state, int moves_left, Random& random) {
        const auto left = static_cast<unsigned>(moves_left);
        const unsigned length = std::min(left, length_);
        const Outcome outcome = by_policy_ ? follow_policy(state, random, length)
                                           : playout(game_, state, random, length);
        if constexpr (Heuristic<H, G>) {
            if (outcome == Outcome::Ongoing && left > length) {
                const double lead = squash(estimate(heuristic_, game_, state, me_));
                return (1 + (me_ == 0 ? lead : -lead)) / 2;
            }
        }
        return reward_of(outcome);
    }

private:
    /// A playout that has not ended by now may never end.
    static constexpr unsigned longest = 2000;

    Outcome follow_policy(State& state, Random& random, unsigned length) const {
        return dagor::detail::play_on(game_, state, length, [&](std::span<const Move> moves) {
            return dagor::playout_move(game_, state, moves, random);
        });
    }

    /// Between -1 and 1. A heuristic has its own unit, so its mean size so far serves as the scale.
    double squash(Score score) {
        total_size_ += std::abs(score);
        ++estimates_;
        return score == 0 ? 0 : score / (std::abs(score) + total_size_ / estimates_);
    }

    const G& game_;
    Seat me_;
    H& heuristic_;
    unsigned length_;
    bool by_policy_;
    double total_size_ = 0;
    double estimates_ = 0;
};

} // namespace detail
} // namespace dagor::search
