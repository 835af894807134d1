// A picture of a run's history.
#pragma once

#include "evolution.hpp"

#include <span>
#include <string>

namespace dagor::host::tune {

/// An SVG file with a chart for each population: fitness by generation. `history` is not empty.
std::string history_svg(const Tuning& tuning, std::span<const Generation> history);

} // namespace dagor::host::tune
