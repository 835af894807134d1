// Builds a stranger's C or C++ source into a plugin. The compiler is confined as a player is: it
// reads the system's files, the SDK and this one submission, and writes only beside the last.
#pragma once

#include "submissions/candidates.hpp"

#include <string>
#include <vector>

namespace dagor::host {

struct BuildRequest {
    const Files& files;
    std::string main; ///< The one that holds the player.
    const PlayerRules& rules;
    os::Protections protections;
    double seconds = 120;    ///< Of CPU, for all of it.
    bool is_program = false; ///< It plays by lines, and so is built as an executable.
};

struct Build {
    std::string plugin;
    /// Source files that do not compile, or define names that others do, and that it does without.
    std::vector<std::string> left_out;
};

/// Throws Unfit, with the compiler's words, or a MachineError if this machine can compile nothing
/// at all.
Build compile(const BuildRequest& request, const FileStore& store);

} // namespace dagor::host
