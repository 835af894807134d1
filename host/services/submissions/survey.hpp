// Works out who handed in what, from the names in a folder.
#pragma once

#include "base/files.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace dagor::host {

/// One student's or one team's files, not yet read.
struct HandIn {
    std::string name;
    std::string full_name; ///< For when another has the same name.
    fs::path source;
    /// Files and folders, by what the student called them.
    std::map<std::string, fs::path> parts;
    bool loose = false; ///< It is the file `source`, with perhaps a few that go with it.

    std::string id;
    bool late = false;
    bool numbered_uploads = false; ///< See PlatformName.
};

/// What a folder holds, but for ignored files, in the order of the names' bytes. Throws a Refusal.
std::vector<fs::path> list_folder(const fs::path& folder);

/// A file by itself. A header of the same name beside it goes with it, and so do the Python
/// modules that it imports and that hold no player.
HandIn loose_file(const fs::path& file);

HandIn team_folder(const fs::path& folder);

/// The hand-ins among a class's files and folders. `pass_over` is told of those in none.
std::vector<HandIn> survey(const std::vector<fs::path>& entries,
                           const std::function<void(const fs::path&)>& pass_over);

} // namespace dagor::host
