// Runs one of the user's own programs, unconfined, as their shell would.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace dagor::host::os {

struct Finished {
    bool succeeded = false;
    std::string output; ///< Its standard output. Its standard error is ours.
};

/// Finds `command[0]` on the PATH, and waits for it. No shell reads the words. Nothing if there is
/// no such program.
std::optional<Finished> run_program(std::vector<std::string> command);

} // namespace dagor::host::os
