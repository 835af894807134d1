// A tournament's standings, in words and tables.
#pragma once

#include "console.hpp"
#include "store/game_store.hpp"
#include "tournament/standings.hpp"

namespace dagor::host {

/// The faults' messages come from `store`.
void print_standings(const Standings& standings, const GameStore& store, const Console& console);

} // namespace dagor::host
