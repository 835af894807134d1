// One hash for many files, to tell whether any of them has changed.
#pragma once

#include "base/files.hpp"

#include <filesystem>
#include <span>
#include <string>

namespace dagor::host {

/// A hash of these files and of all in these folders. Empty if there are no paths. It leaves out
/// Python's caches, and the files and folders of `left_out` with SQLite's files beside them. After
/// the first 256 MiB, a file's size and date stand for its bytes.
std::string hash_of_files(std::span<const std::string> paths,
                          std::span<const fs::path> left_out = {});

} // namespace dagor::host
