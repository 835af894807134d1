#include "catalog/game_crash.hpp"

#include "base/text.hpp"
#include "os/inside.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>

namespace dagor::host {

void blame_crashes_on(const fs::path& game) {
    // A crash handler may not allocate. The second is for a crash inside the game's own code.
    static std::array<std::string, 2> messages;
    const std::string name = in_quotes(text_of(game), 400);
    messages = {
        printable(fmt::format("dagor-host: the host crashed while the game {} was loaded. "
                              "`dagor-host check` on that file may find the cause.\n",
                              name)),
        printable(fmt::format("dagor-host: the game {} is at fault: it crashed. No player has lost "
                              "by it. `dagor-host check` on that file may find the position.\n",
                              name))};
    os::on_crash(fs::absolute(game), [](const os::Crash& crash) {
        std::fputs(messages[crash.frame_count > 0 ? 1 : 0].c_str(), stderr);
        std::_Exit(2);
    });
}

} // namespace dagor::host
