// Judges the result of a search, against the untuned player, on games that the search never saw.
#pragma once

#include "ratings/gain.hpp"
#include "tuning.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace dagor::host::tune {

/// One player's games against one opponent, or all.
struct Performance {
    Marks marks;
    /// 95%, for its win rate. Nothing if every pair of games was the same.
    std::optional<Interval> interval;
    std::uint64_t faults = 0;
    std::optional<FaultReport> first_fault;
};

/// The tuned and the untuned player, in the same games.
struct Comparison {
    std::uint64_t games = 0;
    Performance tuned;
    Performance untuned;
    Gain in_winrate;
    Gain in_fitness;
};

struct Validation {
    std::uint64_t seed = 0; ///< With which `match` plays the same games.
    Comparison overall;
    std::vector<Comparison> by_opponent; ///< Each has an equal run of the games, in this order.
};

/// Both play the same games. A fault loses its game, with the fitness of the worst game of all, and
/// a player that faults in all of its first 20 against an opponent loses the rest of those
/// unplayed. Throws Abandoned.
Validation validate(const Tuning& tuning, const Genome& genome, std::size_t population,
                    const Listener& listener);

} // namespace dagor::host::tune
