// Compares the values that a game lets each seat have, such as decks, by playing each against each.
#pragma once

#include "match/spec.hpp"
#include "match/tally.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace dagor::host::matchups {

struct Plan {
    std::size_t values = 0;
    /// The conditions under which seat 0 has the first of two values, and seat 1 the second.
    std::function<Conditions(std::size_t, std::size_t)> conditions_for;
    Entrant player; ///< It plays both sides.
    std::uint64_t seed = 0;
    std::uint64_t pairs = 0; ///< Of games, in each matchup.
    unsigned jobs = 1;

    std::uint64_t games() const { return values * (values - 1) * pairs; }
};

/// The games between two values.
struct Matchup {
    std::size_t first = 0; ///< The value that is the tally's player 0.
    std::size_t second = 0;
    Tally tally;
};

struct Results {
    std::vector<Matchup> matchups;
    bool finished = false; ///< False after Ctrl-C. Only whole pairs of games are counted.
};

/// The two games of a pair have one seed, and the values in swapped seats. The results do not
/// depend on the number of jobs.
Results play(const Plan& plan, const std::function<void()>& on_game);

/// How one value did in some games.
struct Standing {
    Score score;
    std::optional<Interval> interval; ///< 95%. Nothing where chance had no say.
};

/// Over those of `matchups` that the value is in.
Standing standing_of(std::size_t value, std::span<const Matchup> matchups);

} // namespace dagor::host::matchups
