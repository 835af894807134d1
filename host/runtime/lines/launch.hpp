// How a player by lines is started.
#pragma once

#include "os/command.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace dagor::host {

struct ProgramLaunch {
    /// `{memory}` in a word stands for the player's limit, in MiB.
    os::Command command;
    /// Bytes that its runtime may use besides the player's own.
    std::size_t overhead = 0;
    /// Seconds of CPU that the first move of a process gets free, while its runtime loads code.
    double warm_up = 0;
    /// Texts in a failed program's output which show that it ran out of memory.
    std::vector<std::string> memory_signs;
    /// Texts in that output which mark any error.
    std::vector<std::string> error_signs;
};

} // namespace dagor::host
