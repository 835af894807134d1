// Finds what a game's author wrote for the class to read. The plugin's other sources stay private.
#pragma once

#include "handout.hpp"
#include "submissions/game_header.hpp"

#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

struct PublicFiles {
    std::optional<GameHeader> header;
    /// That header, and those of its folder that it includes, by their paths in that folder.
    Files headers;
    std::string rules; ///< In Markdown.
    std::vector<std::string> warnings;
};

/// Throws a Refusal if a file that the request names will not do.
PublicFiles public_files(const HandoutRequest& request);

} // namespace dagor::host
