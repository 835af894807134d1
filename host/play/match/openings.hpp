// A file of openings: the starts of a match, one to a line.
#pragma once

#include "plugin/configured_game.hpp"

#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

struct OpeningsFile {
    std::string path; ///< As it was given.
    /// At least one. They are kept as text, as a record keeps its start.
    std::vector<std::string> positions;
};

/// A line is a position, or moves from `from` or else from the game's one start. Empty lines are
/// skipped, and so are those whose first word is `#`. Throws a Refusal that names a bad line.
OpeningsFile read_openings(const std::string& path, const ConfiguredGame& game,
                           const std::optional<AnyState>& from);

} // namespace dagor::host
