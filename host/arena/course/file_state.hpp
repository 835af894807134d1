#pragma once

#include "base/files.hpp"

#include <filesystem>
#include <string>

namespace dagor::host {

/// A text that changes when a file does, or anything in a folder. It reads only sizes and times,
/// and is empty if there is no file.
std::string sizes_and_times(const fs::path& path);

} // namespace dagor::host
