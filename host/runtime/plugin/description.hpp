// What a plugin says about itself.
#pragma once

#include "base/text.hpp"
#include "plugin/library.hpp"

#include <string>

namespace dagor::host {

struct Description {
    bool is_game = false;
    std::string name; ///< A game's. A player is named after its file.
    std::string summary;
    std::string aliases;
    std::string layout;       ///< For a player, empty if it plays any game.
    std::string test_options; ///< A game's.
};

inline Description describe(const Library& library) {
    if (const dagor_game_table* game = library.game()) {
        return {true, game->name, game->summary, game->aliases, game->layout, game->test_options};
    }
    const dagor_player_table& player = *library.player();
    return {false,
            "",
            text_or_empty(player.summary),
            text_or_empty(player.aliases),
            text_or_empty(player.layout),
            ""};
}

} // namespace dagor::host
