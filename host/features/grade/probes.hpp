// Asks every player for its move in the same positions.
#pragma once

#include "grader.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace dagor::host {

/// Up to `count` different positions that offer a choice, from random games under the conditions.
std::vector<AnyState> probe_positions(const Conditions& conditions, std::size_t count);

/// Fills in the answers of each grade that has a player, under the first test's conditions. Gives
/// the share of them on which two random players would agree. Throws Abandoned after Ctrl-C.
double probe_all(std::span<Grade> grades, const GradingRun& run);

} // namespace dagor::host
