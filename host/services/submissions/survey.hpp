// Works out who handed in what, from the names in a folder.
#pragma once

#include "submissions/platform.hpp"

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace dagor::host {

/// A file that is no part of any player.
struct PassedOver {
    std::string file;
    std::string reason;
};

/// One student's or one team's files, not yet read.
struct HandIn {
    std::string name;
    std::string full_name; ///< For when another has the same name.
    fs::path source;
    /// Files and folders, by what the student called them.
    std::map<std::string, fs::path> parts;
    bool loose = false; ///< It is the file `source`, with perhaps a few that go with it.

    Origin origin;
    fs::path keep_in; ///< Where its copies and builds are kept, if not where the others' are.
};

using HoldsPlayer = std::function<bool(const HandIn&)>;

/// A link to one is not.
bool is_folder(const fs::path& path);

/// What a folder holds, but for ignored files, in the order of the names' bytes. Throws a Refusal.
std::vector<fs::path> list_folder(const fs::path& folder);

/// A file by itself. A header of the same name beside it goes with it, and so do the
/// modules that it imports and that hold no player.
HandIn loose_file(const fs::path& file);

HandIn team_folder(const fs::path& folder);

/// How many students a learning platform has named these files and folders for. None, unless most
/// of them have such names.
std::size_t students_in_download(const std::vector<fs::path>& entries);

/// The hand-ins among a class's files and folders. Those that are in none are added to
/// `passed_over`. `holds_player` is asked about the uploads of a student who made several attempts.
std::vector<HandIn> survey(const std::vector<fs::path>& entries, const HoldsPlayer& holds_player,
                           std::vector<PassedOver>& passed_over);

} // namespace dagor::host
