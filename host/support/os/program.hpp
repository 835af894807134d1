// What the host needs for a player that is a program of its own. Windows runs none.
#pragma once

#include "os/channel.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host::os {

/// How many of the bytes that were sent the other end has not read yet.
std::size_t unread_bytes(const Channel& channel);

/// Waits up to `seconds` until Channel::receive would not block, and says whether that is so.
bool await_bytes(const Channel& channel, double seconds);

/// Whether a file's bytes are a compiled program for this kind of system, and not a library.
bool is_executable(std::string_view bytes);

/// The paths that match a pattern, in which `~` and `*` mean what they do to a shell.
std::vector<std::filesystem::path> matching_paths(const std::string& pattern);

} // namespace dagor::host::os
