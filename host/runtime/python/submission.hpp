// Which files make up a Python player. A submission is a loose `.py` file, or a team's folder.
#pragma once

#include "base/files.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace dagor::host {

/// Bounds on one submission, in all.
inline constexpr std::size_t max_python_size = 16 * mebibyte;
inline constexpr std::size_t max_python_files = 256;

/// Whether this is a `.py` file, or a folder that has one directly in it.
bool is_python(const fs::path& path);

/// Whether this is a `.py` file that seems to have a player class, or a folder that has such a file
/// directly in it. `dagor.py` never is. A file that cannot be read is, so that `admit` says why.
bool holds_python_player(const fs::path& path);

/// The files in which a submission's player class is looked for, in order of name: a loose file
/// itself, or those in a folder that hold a player.
std::vector<fs::path> python_players(const fs::path& path);

/// The other files that go with a submission, in order of name. For a loose file, they are the
/// modules beside it that it imports, directly or not, and that hold no player. For a folder, they
/// are its other `.py` files, at any depth. None is a link, a hidden file or `dagor.py`.
std::vector<fs::path> python_companions(const fs::path& path);

/// A Python file's text, in UTF-8 however it was saved. Throws a Refusal.
std::string read_python(const fs::path& path);

} // namespace dagor::host
