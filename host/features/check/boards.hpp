// Chooses the games and sizes that a player is checked on.
#pragma once

#include "player_check.hpp"

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace dagor::host {

struct BoardsRequest {
    PlayerSpec player;
    /// If it is not set, those of the shipped games that the player plays.
    std::optional<GamePlugin> game;
    /// If there are any, they alone are tried. Otherwise the defaults and the game's test_options
    /// are, or only the defaults when there are several games.
    Assignments options;
    /// Gives the conditions for a game.
    std::function<Conditions(ConfiguredGame)> conditions;
};

std::optional<GamePlugin> shipped_game_with_layout(const Catalog& catalog, std::string_view layout);

/// Throws a Refusal if the player can be admitted to no game.
std::vector<Board> boards_for(const BoardsRequest& request, const Catalog& catalog);

} // namespace dagor::host
