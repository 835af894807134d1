// Puts submissions through a rubric's tests.
//
// Each game is stored under a hash of all that decided it. So a run that was stopped goes on where
// it was, a late entry plays only its own games, a new marking plays none, and no result outlives a
// change to a player or to its conditions.
#pragma once

#include "grade.hpp"
#include "runner/job.hpp"
#include "store/game_store.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <vector>

namespace dagor::host {

struct GradingRun {
    const Rubric& rubric;
    GameStore& store;
    unsigned jobs = 1;
    /// Told how many games have been played, of how many, and whose is the latest.
    std::function<void(std::uint64_t, std::uint64_t, const Submission&)> on_game =
        [](std::uint64_t, std::uint64_t, const Submission&) {};
};

/// The file of the store in a run's folder.
fs::path grading_store_in(const fs::path& folder);

/// For a rubric that has no seed: a fresh one the first time, and then the same again.
std::uint64_t stored_seed(GameStore& store, const fs::path& folder, bool afresh);

/// A job for the first of a player's games in one test that the store lacks, up to `most`. The
/// store holds each back until it is flushed. The job ends at a fault of the opponent's, and does
/// not store it, so that game is played again once staff have fixed it. `test` and `store` outlive
/// it.
Job job_for_test(const RubricTest& test, const Entrant& player, GameStore& store,
                 std::uint64_t most);

/// How many games of a test the store has.
std::uint64_t games_stored(const RubricTest& test, const Entrant& player, const GameStore& store);

/// A grade for each submission, in their order, with no answers yet. After Ctrl-C it gives just
/// those that are complete.
std::vector<Grade> grade_all(std::span<const Submission> submissions, const GradingRun& run);

} // namespace dagor::host
