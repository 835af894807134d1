// A player as a command line names it: NAME or PATH, then perhaps `:key=value,...` or `:@FILE`.
#pragma once

#include "base/files.hpp"
#include "plugin/settings.hpp"

#include <filesystem>
#include <string>

namespace dagor::host {

struct PlayerSpec {
    std::string target; ///< The name or the path.
    Assignments settings;
};

/// A file that has the whole text for its name wins. Otherwise the text is split at the last colon
/// that `key=` or `@` follows. Settings may follow a file, and override it: `:@best.json,depth=3`.
PlayerSpec parse_player_spec(const std::string& text);

/// Reads a JSON object of up to 1 MiB: the values themselves, or an object that has them under
/// "parameters" or "best". Throws a Refusal that names the file.
Assignments read_parameter_file(const fs::path& path);

} // namespace dagor::host
