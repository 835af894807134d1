#pragma once

#include <string>
#include <vector>

namespace dagor::host::os {

/// How to start a worker process.
struct Command {
    std::vector<std::string> words;       ///< The program's path, and then its arguments.
    std::vector<std::string> environment; ///< Each is "NAME=value". Windows ignores them.
};

} // namespace dagor::host::os
