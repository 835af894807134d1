// A whole run of the tuner: the generations, the final and the validation.
#pragma once

#include "checkpoint.hpp"
#include "validation.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host::tune {

/// What came of one population.
struct Champion {
    Final final;
    Validation validation;

    const Genome& genome() const { return final.best.front(); }
};

struct Findings {
    std::span<const Generation> history;
    std::size_t resumed = 0;         ///< How many of those generations an earlier run played.
    std::vector<Champion> champions; ///< By population. Empty if the run was interrupted.
};

/// Plays the generations that the checkpoint lacks, and adds them to it. It outlives the findings.
Findings run(const Tuning& tuning, Checkpoint& checkpoint, const Listener& listener);

/// What the listener's counts of games will add up to, when `resumed` generations are done.
std::uint64_t games_left(const Plan& plan, std::size_t resumed);

/// A tenth of the search's games, from 200 to 10,000, so that a slow player's small search is not
/// dwarfed by its validation.
std::uint64_t usual_validation_games(const Plan& plan);

/// Every fault of the run, in order, each with the stage that it came in.
std::vector<std::pair<std::string, FaultReport>> faults_in(const Findings& findings);

} // namespace dagor::host::tune
