// Starts for games whose results are to be counted as evidence.
#pragma once

#include "match/conditions.hpp"

namespace dagor::host {

/// Adds random opening moves if every game would begin from one state. From there, two players that
/// leave nothing to chance would repeat two games for ever. It adds four, or two in a game so short
/// that four can leave a win in one.
void vary_fixed_start(Conditions& conditions);

} // namespace dagor::host
