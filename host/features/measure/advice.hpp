// What a game's measurements mean for a teacher.
#pragma once

#include "measure.hpp"

#include <string>
#include <vector>

namespace dagor::host {

struct Advice {
    std::string topic; ///< A word for programs, such as "drawish".
    std::string message;
};

/// At least one. A flaw is named only if the whole interval of its figure shows it.
std::vector<Advice> advice_for(const Measurements& found);

} // namespace dagor::host
