// Chooses among the players that one submission holds, by having them play each other.
#pragma once

#include "match/spec.hpp"

#include <cstddef>
#include <span>

namespace dagor::host {

inline constexpr std::size_t most_in_short_match = 5;

/// The place of the one with the most points, or of the first such. Each pair plays six games,
/// which are the same for every submission.
std::size_t short_match_winner(std::span<const Entrant> entrants, Conditions conditions);

} // namespace dagor::host
