// What `check` finds.
#pragma once

#include <string>
#include <vector>

namespace dagor::host {

struct Findings {
    std::vector<std::string> problems; ///< Any one makes the plugin unfit.
    std::vector<std::string> warnings;
    std::vector<std::string> facts; ///< What was tried, and what was measured.
};

} // namespace dagor::host
