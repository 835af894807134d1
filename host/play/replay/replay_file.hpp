// Replays every game in a file: our records, or a format that a game plugin reads.
#pragma once

#include "replay/game_cache.hpp"

#include <filesystem>
#include <functional>

namespace dagor::host {

/// Throws a Refusal if the file, or a record in it, is malformed. A game that does not hold comes
/// to `use` with its error. A file in a plugin's format may be up to 256 MiB long.
void replay_file(const fs::path& path, const ReplayRules& rules,
                 const std::function<void(const Replay&)>& use);

} // namespace dagor::host
