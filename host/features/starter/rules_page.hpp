// A game's page of rules, in Markdown: its author's text, and then what its plugin tells.
#pragma once

#include "plugin/configured_game.hpp"

#include <string>
#include <string_view>

namespace dagor::host {

/// `game_words` follow --game in the page's commands.
std::string rules_page(const ConfiguredGame& game, std::string_view authors_text,
                       std::string_view game_words);

} // namespace dagor::host
