// A few games of a player's from one seat, watched for faults and for signs of a mistake.
#pragma once

#include "match/result.hpp"
#include "player_check.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace dagor::host {

struct Trial {
    const Board* board = nullptr;
    Conditions conditions;
    std::uint64_t first_index = 0; ///< 0 to move first, 1 to move second.
    std::uint64_t games = 1;
};

struct TrialResult {
    std::optional<Fault> fault; ///< Its message says where, and how to play that game again.
    Timing timing;
    std::size_t peak_memory = 0;
    double seconds_to_start = 0; ///< Before its first move began.
    int games = 0;
    int cut_short = 0;

    /// The chance that a player who picks at random would take the first move as often.
    double chance_of_first_moves = 1;
    bool chose_otherwise = false;
    std::string missed_win; ///< The first, in words.

    /// Adds up all but the fault and the time to start.
    void add(const TrialResult& more);
};

/// Stops after the first of the player's moves that ends later than `seconds` from now.
TrialResult run_trial(const Trial& trial, double seconds);

} // namespace dagor::host
