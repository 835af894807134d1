// What `handout` and `new --kind arena` share.
#pragma once

#include "command.hpp"
#include "starter/handout.hpp"

namespace dagor::host {

/// Adds the game's options from the command line, checks a game that is not shipped, writes the
/// folder, and prints any warnings.
Handout write_handout(HandoutRequest request, const Arguments& arguments);

} // namespace dagor::host
