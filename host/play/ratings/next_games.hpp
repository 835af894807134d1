// Chooses the games that decide the most, for the arena and for an adaptive tournament.
#pragma once

#include "ratings/joint_fit.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace dagor::host {

/// A player with fewer games than this is not yet placed, and plays before all who are.
inline constexpr unsigned placing_games = 16;
/// A rating is known well enough once its error is this small, or it rests on this many games.
inline constexpr double settled_error = 20;
inline constexpr unsigned settled_games = 2000;

/// One more pair of games. `first` is the player for whose sake it was chosen: never an anchor.
struct Pairing {
    std::size_t first = 0;
    std::size_t second = 0;

    friend bool operator==(const Pairing&, const Pairing&) = default;
};

struct PairingRequest {
    enum class Goal {
        Best,  ///< Find the best player. Games go to those who may be it.
        Order, ///< Settle the whole order. All get a share, and those with fewer games get more.
    };

    std::span<const std::size_t> active; ///< Who may be paired. The rest only lend their games.
    std::span<const Pairing> exhausted;  ///< Their games only repeat. Either may be `first`.
    std::size_t count = 0;               ///< The most pairings to give.
    Goal goal = Goal::Order;
    std::uint64_t seed = 0; ///< Choices are drawn by lot, so give each call another.
};

/// `ratings` are those that fit_ratings gives for `meetings`. The most urgent pairing comes first,
/// and one may come several times. Opponents are mostly near in rating, and vary.
///
/// A placed player needs no more games once can_tell_apart separates it from each of its rivals, or
/// its rating is known well enough and games link it to them all. It may still be an opponent. When
/// nobody needs a game, there are no pairings. Its rivals are the active players that it may still
/// meet; with Goal::Best, only the leader is a rival of the others.
std::vector<Pairing> next_pairings(std::span<const std::optional<Rating>> ratings,
                                   std::span<const Meeting> meetings,
                                   const PairingRequest& request);

} // namespace dagor::host
