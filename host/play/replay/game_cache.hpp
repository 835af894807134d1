// Finds the rules that stored games were played under.
#pragma once

#include "catalog/catalog.hpp"
#include "replay/replay.hpp"

#include <map>
#include <optional>
#include <string>

namespace dagor::host {

/// Where stored games find their rules.
struct ReplayRules {
    Catalog catalog;
    /// If it is not set, a record's game is found by its name, and any other file's by its ending.
    std::optional<GamePlugin> plugin;
    /// For whatever options a game does not state itself.
    Assignments options;
};

/// Loads each plugin once, and configures it again only when the options change. Each function
/// throws a Refusal if the rules cannot be had.
class GameCache {
public:
    /// `rules` outlives it.
    explicit GameCache(const ReplayRules& rules) : rules_(&rules) {}

    /// Valid until the next call.
    const ConfiguredGame& game(const GamePlugin& plugin, const Assignments& stated,
                               const std::string& position);

    /// As replay_record, under the game that the record names.
    Replay replay(Record record);

private:
    const GamePlugin& plugin(const std::string& name);

    const ReplayRules* rules_;
    std::map<std::string, GamePlugin> plugins_;
    std::optional<ConfiguredGame> game_;
    Assignments stated_;
};

} // namespace dagor::host
