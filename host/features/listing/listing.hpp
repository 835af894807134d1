// Describes the games and players that can be called by name.
#pragma once

#include "catalog/catalog.hpp"
#include "catalog/ladder.hpp"

#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

struct Listed {
    std::string name;
    std::string summary;
    std::vector<std::string> aliases;
    /// A game's options, or a player's parameters in the first of the games that it plays. If they
    /// differ in another game, `summary` names the first.
    std::vector<Parameter> parameters;
    /// For a player, those of the listed games that it plays.
    std::vector<std::string> games;
    /// For a game that was loaded, its ladder.
    std::vector<Level> levels;
};

struct Listing {
    std::vector<Listed> games;
    std::vector<Listed> players;
    /// Why each file that could not be loaded is left out, and why a level cannot play.
    std::vector<std::string> problems;
};

/// With `only`, that game and the players that play it. No other file is loaded into this process
/// unless it is shipped, so a game from a folder is listed without its options.
Listing list_catalog(const Catalog& catalog, const std::optional<ConfiguredGame>& only);

/// One player, by a spec as --p1 takes it. Throws a Refusal if it plays none of the games.
Listed list_player(const Catalog& catalog, const std::optional<ConfiguredGame>& only,
                   const std::string& spec);

} // namespace dagor::host
