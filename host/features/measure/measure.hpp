// Measures what makes a game good for a class, by letting `mcts` play it. That player needs no
// evaluation function, and guesses at secrets. All its work is counted and none is timed, so the
// figures depend on the seed alone, unless the time limit ends the run.
#pragma once

#include "match/conditions.hpp"
#include "ratings/pair_counts.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace dagor::host {

struct MeasureRequest {
    static constexpr std::uint64_t usual_games = 200;
    static constexpr std::uint64_t least_sims = 16;

    Conditions conditions;
    std::uint64_t games = usual_games; ///< In each match. It is even.
    /// For a move of the strongest player. By default it follows from how costly the game is.
    std::optional<std::uint64_t> sims;
    double seconds = 0; ///< By the wall clock. 0 is no limit.
    unsigned jobs = 1;
    /// Told how many games are done, and of how many.
    std::function<void(std::uint64_t, std::uint64_t)> on_progress;
};

struct Estimate {
    double value = 0;
    Interval interval; ///< 95%.
};

/// From the games of one player against itself.
struct SelfPlay {
    std::uint64_t sims = 0;
    std::uint64_t games = 0;
    Estimate first_seat; ///< Seat 0's share of the points.
    Estimate draws;      ///< The share of the games, with those that were cut off.
    Estimate cut_off;    ///< The share of the games that reached the move limit.
    Estimate length;     ///< Moves of both seats.
    Estimate branching;  ///< The mean, over the games, of the legal moves at a turn.
};

/// A match between a player and one that searches a quarter as much.
struct SearchStep {
    std::uint64_t sims = 0;
    std::uint64_t against = 0;
    std::uint64_t games = 0;
    Estimate score;
};

/// A match that the time limit left with fewer than two games is missing.
struct Measurements {
    unsigned move_limit = 0;
    std::optional<SelfPlay> self_play;
    std::vector<SearchStep> steps; ///< From the weakest players.
    /// If the solver found the value of each start that it tried: the most positions that it took.
    std::optional<std::uint64_t> solved_in;
    bool finished = true; ///< The time limit did not end the run.
};

/// Throws a StaffError if the game makes a player fail, and Abandoned for Ctrl-C.
Measurements measure_game(const MeasureRequest& request);

} // namespace dagor::host
