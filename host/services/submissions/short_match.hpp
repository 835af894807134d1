// Chooses among the players that one submission holds, by having them play each other.
#pragma once

#include "match/spec.hpp"

#include <cstddef>
#include <span>

namespace dagor::host {

/// The place of the one with the most points, or of the first such. Each pair of the first five
/// plays six games, which are the same for every submission. Any others challenge the best in turn.
std::size_t short_match_winner(std::span<const Entrant> entrants, Conditions conditions);

} // namespace dagor::host
