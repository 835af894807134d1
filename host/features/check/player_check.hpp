// Does to a player what a grader will, for a few seconds.
#pragma once

#include "findings.hpp"
#include "match/spec.hpp"

#include <span>

namespace dagor::host {

/// One game, at one size. The player that is checked is --p1.
using Board = MatchSpec;

/// Plays each board from both seats, on all cores, and sets the player some wins in one. A slow
/// player's games are cut short, to end within `seconds`. But however slow it is, it makes a few
/// moves from each seat.
Findings check_player(std::span<const Board> boards, double seconds);

} // namespace dagor::host
