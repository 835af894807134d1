// Finds a typed header whose rules are not the plugin's. Players that are built with it would
// misjudge the game, or make illegal moves, through no fault of their authors'.
#pragma once

#include "players/entrant.hpp"
#include "submissions/game_header.hpp"

#include <string>

namespace dagor::host {

/// Builds a player that compares the course's header with the plugin, in random games. The store
/// keeps it as `plugin_name`. Throws a StaffError if the two differ.
void require_same_rules(const ConfiguredGame& game, const GameHeader& header,
                        const PlayerRules& rules, const Admission& admission,
                        const FileStore& store, const std::string& plugin_name);

} // namespace dagor::host
