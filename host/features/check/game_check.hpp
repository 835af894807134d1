// Tries a game plugin against the ABI's contract. It runs in a worker, so a game that crashes or
// hangs is reported like any other, and a stranger's file never runs in the host.
#pragma once

#include "findings.hpp"
#include "plugin/description.hpp"
#include "plugin/plugin_file.hpp"
#include "plugin/settings.hpp"
#include "worker/limits.hpp"

#include <cstdint>
#include <memory>

namespace dagor::host {

struct GameCheck {
    std::shared_ptr<const PluginFile> file;
    Description description;
    Assignments options; ///< If there are any, they alone are tried.
    std::uint64_t first_seed = 0;
    Limits limits;
};

Findings check_game(const GameCheck& check);

} // namespace dagor::host
