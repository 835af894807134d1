// Recognises a file of code under any name, and however it is indented or saved.
#pragma once

#include "base/files.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace dagor::host {

/// Empty for a file that is neither source nor a plugin, or that is blank.
std::string fingerprint_of(const fs::path& name, std::string_view bytes);

} // namespace dagor::host
