// Who meets whom. A schedule is never stored: it follows from the plan and the results, so a run
// that resumes comes to the same one.
#pragma once

#include "plan.hpp"
#include "results.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace dagor::host {

/// A tied knockout encounter goes on for up to this many more pairs of games.
inline constexpr unsigned tie_break_pairs = 4;

struct Fixture {
    Encounter encounter;
    unsigned games = 0;   ///< All that are due, played or not.
    bool rematch = false; ///< The two have met before.
    bool by_lot = false;  ///< In a knockout, it ended level.
    /// In an adaptive tournament, the games that the two played in earlier rounds.
    unsigned earlier_games = 0;
};

struct Round {
    std::vector<Fixture> fixtures;
    std::vector<unsigned> byes;
    std::vector<unsigned> knocked_out;
};

struct Schedule {
    /// Up to the first that has games to play. A round robin or a gauntlet is one round.
    std::vector<Round> rounds;
    /// Games yet to play, in later rounds too, but without tie-breaks that are not yet due. An
    /// adaptive tournament may end before it has played them all.
    std::uint64_t missing = 0;
};

Schedule schedule_of(const Plan& plan, const Results& results);

/// The rounds that a Swiss has unless it is told otherwise, and the most that it can have.
unsigned usual_swiss_rounds(std::size_t players);
unsigned most_swiss_rounds(std::size_t players);

} // namespace dagor::host
