// Scores many players on the same games, on several tables at once.
#pragma once

#include "tuning.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace dagor::host::tune {

/// The games that every candidate plays: the same starts, seeds and opponents.
struct EvaluationSet {
    Conditions conditions;
    std::uint64_t games = 0;
    int side = 0;
    /// Each has an equal run of the games.
    std::vector<Entrant> opponents;
};

struct Assessment {
    /// Nothing if it faulted. Metrics cannot score that: a crash at once leaves all its life.
    std::optional<Marks> marks;
    /// Its first fault, and its opponents' first. Of candidates with the same settings, which play
    /// only once, just the first has these.
    std::optional<FaultReport> fault;
    std::optional<FaultReport> opponent_fault;
};

/// A candidate's games against an opponent end at its first fault. No worker serves two candidates,
/// so none can learn the shared games. The result does not depend on the number of jobs. Throws
/// Abandoned.
std::vector<Assessment> assess(std::span<const Entrant> candidates, const EvaluationSet& set,
                               const Tuning& tuning, const Listener& listener);

} // namespace dagor::host::tune
