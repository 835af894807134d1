#include "worker/backtrace.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "worker/tool.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

constexpr std::size_t most_lines = 12;

/// The SDK's glue between the C ABI and a player's class, which is in every backtrace.
bool is_glue(std::string_view function, std::string_view place) {
    return function.find("dagor::detail::") != std::string_view::npos ||
           place.find("dagor/player.hpp") != std::string_view::npos ||
           place.find("dagor/detail/") != std::string_view::npos;
}

/// addr2line prints two lines for each frame: its function, then `file:line`, with `?` for unknown.
std::string format_frames(std::string_view output) {
    const auto lines = split(output, '\n');
    std::vector<std::string> frames;
    bool has_lines = false;
    for (std::size_t at = 0; at + 1 < lines.size() && frames.size() < most_lines; at += 2) {
        const std::string_view place = lines[at + 1].substr(0, lines[at + 1].find(" (discr"));
        const bool known = !place.ends_with(":?") && !place.ends_with(":0");
        has_lines = has_lines || known;
        std::string frame = fmt::format("\n  in {}", lines[at].substr(0, 200));
        frame +=
            known ? fmt::format(" at {}", text_of(path_of(place.substr(0, 400)).lexically_normal()))
                  : "";
        // Of the standard library's own frames, only the innermost says anything.
        const bool in_library =
            !frames.empty() && place.find("/include/c++/") != std::string_view::npos;
        if (!in_library && !is_glue(lines[at], place) &&
            (frames.empty() || frames.back() != frame)) {
            frames.push_back(frame);
        }
    }
    return join(frames, "") +
           (has_lines ? "" : "\n  (compile it with -g to see source lines here)");
}

} // namespace

std::string backtrace(const PluginFile& file, const os::Crash& crash, const Limits& limits) {
    std::vector<std::string> addresses;
    const std::size_t count = std::min<std::size_t>(crash.frame_count, crash.frames.size());
    for (const std::uint64_t offset : std::span(crash.frames).first(count)) {
        addresses.push_back(fmt::format("{:#x}", offset));
    }
    if (addresses.empty()) {
        return {};
    }
    ToolCall call{.command = {"addr2line", "--functions", "--inlines", "--demangle", "-e",
                              text_of(file.image.inherited_as(0))},
                  .snapshots = {&file.image}};
    call.command.insert(call.command.end(), addresses.begin(), addresses.end());
    const std::string bare = "\n  at " + join(addresses, " ");
    try {
        const ToolResult result = run_tool(call, Limits{.protections = limits.protections});
        return result.succeeded ? format_frames(result.output) : bare;
    } catch (const MachineError&) { // The crash is the player's all the same.
        return bare + " (install binutils to see source lines here)";
    }
}

} // namespace dagor::host
