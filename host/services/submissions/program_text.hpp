// What can be told about a player by lines from its files, without running any.
#pragma once

#include "base/file_store.hpp"
#include "submissions/languages.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// The language in which a file would be run as a player by lines, or null. It goes by the file's
/// ending or its first bytes. C, C++ and Python count only if they answer in lines, without Dagor.
const Language* program_language(const std::string& name, std::string_view bytes);

/// The same for a file on disk. Null for one that cannot be read.
const Language* program_language(const fs::path& file);

/// Whether this file, among all of a hand-in's, looks like the start of a player by lines.
bool looks_like_program(const std::string& name, const Language& language, const Files& files);

/// The files beside a loose one that it names, directly or not, and that are no players themselves.
std::vector<fs::path> program_companions(const fs::path& file);

} // namespace dagor::host
