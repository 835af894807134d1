// Which files make up a Python player. It is one file, with the modules that go with it.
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

/// Whether it is named as a `.py` file.
bool is_python(const fs::path& path);

/// Whether it is named `dagor.py`, in any letter case, as a student's copy of the framework is.
bool is_dagor_py(const fs::path& path);

/// The modules beside a loose file that it imports, directly or not, in order of name. Links,
/// `dagor.py` and files that hold a player are left out.
std::vector<fs::path> python_companions(const fs::path& file);

/// The `.py` files in a team's folder and its subfolders, in order of name. Links and hidden files
/// are left out.
std::vector<fs::path> python_modules(const fs::path& folder);

/// A Python file's text, in UTF-8 however it was saved. Throws a Refusal.
std::string read_python(const fs::path& path);

} // namespace dagor::host
