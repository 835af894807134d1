// A compiler starts other programs. If one of those is killed, the compiler fails just as it does
// for a mistake in the source, and only its output shows the difference.
#pragma once

#include <string_view>

namespace dagor::host {

/// Whether g++, clang or rustc says that a program which it started was killed from outside. A
/// quoted line of source does not count, but a source file can be written to imitate the message.
bool tells_of_a_kill(std::string_view output);

} // namespace dagor::host
