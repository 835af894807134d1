// A few games of a player's from one seat, watched for faults and for signs of a mistake.
#pragma once

#include "base/stopwatch.hpp"
#include "player_check.hpp"
#include "runner/job.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace dagor::host {

struct Trial {
    Board board;
    std::uint64_t first_index = 0; ///< 0 to move first, 1 to move second.
    std::uint64_t games = 1;
    std::uint64_t fewest_moves = 0; ///< The player makes these, however long they take.
};

/// The time that all the trials of a check share, in seconds.
struct TrialClock {
    Stopwatch stopwatch;
    double last_start = 0;           ///< No move is to start later.
    double share = 0;                ///< For one trial's moves.
    std::atomic<double> loading = 0; ///< What the latest trial took before its first move.
};

struct TrialResult {
    std::optional<Fault> fault; ///< Its message says where, and how to play that game again.
    Timing timing;
    std::size_t peak_memory = 0;
    bool skipped = false; ///< There was no time to start it.
    int games = 0;
    int cut_short = 0;

    /// The chance that a player who picks at random would take the first move as often.
    double chance_of_first_moves = 1;
    bool chose_otherwise = false;
    std::string missed_win;   ///< The first, in words.
    std::string refused_read; ///< The first file that it could not open.

    /// Adds up all but the fault, and whether it was skipped.
    void add(const TrialResult& more);
};

/// The job that plays a trial, and fills in `result`. Both references outlive the job.
Job job_for(const Trial& trial, TrialClock& clock, TrialResult& result);

} // namespace dagor::host
