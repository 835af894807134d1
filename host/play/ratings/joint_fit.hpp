// Ratings for many players, fitted to all their games at once (the Bradley-Terry model). Unlike a
// total of points, they allow for whom each player met.
#pragma once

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

struct Rating {
    double elo = 0;   ///< Above the mean of its group.
    double error = 0; ///< Half the width of a 95% interval.
    /// Players that no chain of games links are in different groups, and cannot be compared. Groups
    /// are numbered from 0, in the order of their first players.
    std::size_t group = 0;
};

/// Nothing for a player without a game. Each player is also given about two draws, spread over its
/// opponents, which keep a perfect score's rating finite.
std::vector<std::optional<Rating>> fit_ratings(std::size_t players,
                                               std::span<const Meeting> meetings);

} // namespace dagor::host
