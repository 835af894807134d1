#pragma once

#include <filesystem>

namespace dagor::host::os {

/// Waits until a file's bytes, or the names in a folder, would survive a loss of power. Throws a
/// std::system_error.
void flush_to_disk(const std::filesystem::path& path);

} // namespace dagor::host::os
