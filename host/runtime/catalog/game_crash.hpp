// A game's rules run inside the host, so a crash in them ends the run.
#pragma once

#include "base/files.hpp"

#include <filesystem>

namespace dagor::host {

/// From now on, a crash ends this process with status 2 and a message that names this game plugin.
void blame_crashes_on(const fs::path& game);

} // namespace dagor::host
