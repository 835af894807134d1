// Puts submissions through a rubric's tests, one at a time, on all the cores.
#pragma once

#include "ledger.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace dagor::host {

struct GradingRun {
    const Rubric& rubric;
    const Ledger& ledger;
    unsigned jobs = 1;
    /// Told how many games have been played, and whose is the latest.
    std::function<void(std::uint64_t, const Submission&)> on_game = {};
};

/// The games that the ledger does not have yet.
std::uint64_t games_to_play(std::span<const Submission> submissions, const GradingRun& run);

/// A grade for each submission, in their order, with no answers yet. After Ctrl-C it gives just
/// those that are complete.
std::vector<Grade> grade_all(std::span<const Submission> submissions, const GradingRun& run);

} // namespace dagor::host
