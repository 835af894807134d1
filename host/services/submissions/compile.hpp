// Builds a stranger's C or C++ source into a plugin. The compiler is confined as a player is: it
// reads the system's files, the SDK and this one submission, and writes only beside the last.
#pragma once

#include "submissions/contents.hpp"

#include <cstddef>
#include <string>

namespace dagor::host {

inline constexpr std::size_t compiler_memory = 2048 * mebibyte;

/// Gives the plugin's bytes. Throws Unfit, with the compiler's words, or a Refusal if this machine
/// can compile nothing at all.
std::string compile(const Contents& contents, const FileStore& store, os::Protections protections,
                    double seconds);

} // namespace dagor::host
