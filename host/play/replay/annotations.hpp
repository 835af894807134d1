// What a file in a game's own format holds besides the games, such as tags and comments.
#pragma once

#include "replay/game_cache.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace dagor::host {

/// One game's. The host does not know the form of `text`.
struct Annotations {
    std::string text;
    std::string warning;
};

/// In the order of replay_file's games. Empty for records, and for a format that has none. Throws a
/// Refusal as replay_file does.
std::vector<Annotations> read_annotations(const fs::path& path, const ReplayRules& rules);

/// As export_game, with the annotations that the game was read with.
std::string export_game(const Replay& replay, const Annotations& annotations);

} // namespace dagor::host
