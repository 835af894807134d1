// The command line that plays one game of a match again.
#pragma once

#include "match/table.hpp"

#include <cstdint>
#include <string>

namespace dagor::host {

/// For a POSIX shell, in the current folder. `program` is what runs the host; by default its path.
std::string command_for_game(const Conditions& conditions, Pairing pairing, std::uint64_t index,
                             const std::string& program = "");

} // namespace dagor::host
