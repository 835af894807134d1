// How `tournament`, `merge` and `report` all end: with the standings, and any exports.
#pragma once

#include "command.hpp"
#include "tournament/tournament_store.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace dagor::host {

/// --db.
fs::path read_store_path(const Arguments& arguments);

/// --csv, --cross-table, --records, --html, --replays, --player and --json.
std::vector<Option> report_options();

/// --game, for a command that has no game_options().
Option replayed_game_option();

/// Refuses an export that has no folder to go in, or would replace a file of another kind. Call it
/// before any long work.
void check_exports(const Arguments& arguments);

/// `played` is how many of the games this run added, if it was one that plays.
void report(const TournamentStore& store, const Arguments& arguments, const Console& console,
            std::optional<std::uint64_t> played = std::nullopt);

} // namespace dagor::host
