// Ratings for many players, fitted to all their games at once (the Bradley-Terry model). Unlike a
// total of points, they allow for whom each player met.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace dagor::host {

/// Some games between two players, which are numbered from 0.
struct Meeting {
    std::size_t first = 0;
    std::size_t second = 0;
    double games = 0;  ///< More than 0.
    double points = 0; ///< The first's.
};

/// A player whose rating is given, and not fitted.
struct Anchor {
    std::size_t player = 0;
    double elo = 0;
};

struct Rating {
    double elo = 0;   ///< On the anchors' scale; in a group without one, above the group's mean.
    double error = 0; ///< Half the width of a 95% interval. It is 0 just for an anchor.
    /// Players that no chain of games links are in different groups, and cannot be compared. Groups
    /// are numbered from 0, in the order of their first players.
    std::size_t group = 0;
};

/// Nothing for a player without a game, unless it is an anchor. Each player is also given about two
/// draws, spread over its opponents, which keep a perfect score's rating finite.
///
/// The anchors, and all whom games link to any of them, are one group.
///
/// Errors are exact for up to 300 players with anchors, and 2,000 without. For more they are
/// estimated, so that time and memory grow only with the number of meetings.
std::vector<std::optional<Rating>> fit_ratings(std::size_t players,
                                               std::span<const Meeting> meetings,
                                               std::span<const Anchor> anchors = {});

/// Whether they are in one group, and one's interval is wholly above the other's.
bool can_tell_apart(const Rating& one, const Rating& another);

/// The best and the worst rank, from 1, that the ratings leave possible for one of `all`.
std::array<std::size_t, 2> open_ranks(const std::optional<Rating>& own,
                                      std::span<const std::optional<Rating>> all);

} // namespace dagor::host
