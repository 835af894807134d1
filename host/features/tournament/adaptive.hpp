// The schedule of an adaptive tournament, which spends a budget of games on finding the best
// player.
#pragma once

#include "schedule.hpp"

#include <cstddef>
#include <cstdint>

namespace dagor::host {

/// Past rounds are read from the results, so this takes two fits at most, however many there were.
/// Rounds grow as the tournament goes on, so their number grows with the logarithm of the budget.
Schedule adaptive_schedule(const Plan& plan, const Results& results);

/// The budget that gives each player a game.
std::uint64_t least_budget(const Plan& plan, std::size_t players);

/// A quarter of a round robin's games, or more if it takes more to place every player.
std::uint64_t usual_budget(const Plan& plan, std::size_t players);

} // namespace dagor::host
