// A tournament's standings, in words and tables.
#pragma once

#include "console.hpp"
#include "tournament/standings.hpp"
#include "tournament/tournament_store.hpp"

namespace dagor::host {

/// The faults' messages come from `store`.
void print_standings(const Standings& standings, const TournamentStore& store,
                     const Console& console);

} // namespace dagor::host
