// Does to a player what a grader will, for a few seconds.
#pragma once

#include "findings.hpp"
#include "match/conditions.hpp"
#include "players/entrant.hpp"

#include <span>

namespace dagor::host {

/// One game, at one size, with the two entrants for it.
struct Board {
    Conditions conditions;
    Entrant player;
    Entrant opponent;
};

/// Plays each board from both seats, on all cores, and sets the player some wins in one. It ends
/// within `seconds`, unless a single move may take longer: a slow player's games are cut short.
Findings check_player(std::span<const Board> boards, double seconds);

} // namespace dagor::host
