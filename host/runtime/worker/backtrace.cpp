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

struct Frame {
    std::string_view function;
    std::string_view place; ///< `file:line`, or empty.

    /// The SDK's glue between the C ABI and a player's class, which is in every backtrace.
    bool is_glue() const {
        return function.find("dagor::detail::") != std::string_view::npos ||
               function.find("N5dagor6detail") != std::string_view::npos || // Left mangled.
               is_in("dagor/player.hpp") || is_in("dagor/detail/");
    }

    bool is_own() const {
        return !is_glue() && !is_in("include/dagor/") && !is_in("/include/c++/") &&
               !is_in("/libstdc++-v3/") && !is_in("/libgcc/") &&
               !place.starts_with("/usr/include/");
    }

    bool is_in(std::string_view path) const { return place.find(path) != std::string_view::npos; }

    std::string text() const {
        return fmt::format(
            "\n  in {}{}{}", function.substr(0, 200), place.empty() ? "" : " at ",
            place.empty() ? "" : text_of(path_of(place.substr(0, 400)).lexically_normal()));
    }
};

/// addr2line prints two lines for each frame: its function, then `file:line`, with `?` for unknown.
std::vector<Frame> read_frames(std::string_view output) {
    const auto lines = split(output, '\n');
    std::vector<Frame> frames;
    for (std::size_t at = 0; at + 1 < lines.size(); at += 2) {
        const std::string_view place = lines[at + 1].substr(0, lines[at + 1].find(" (discr"));
        frames.push_back({lines[at], place.ends_with(":?") || place.ends_with(":0") ? "" : place});
    }
    return frames;
}

/// The player's own frames, after the function of the SDK or the library that it was calling.
std::string format_frames(const std::vector<Frame>& frames) {
    const auto first_own = std::ranges::find_if(frames, &Frame::is_own);
    std::vector<std::string> lines;
    for (auto frame = frames.begin(); frame != frames.end() && lines.size() < most_lines; ++frame) {
        const bool wanted = frame->is_own() || first_own == frames.end() || frame + 1 == first_own;
        if (wanted && !frame->is_glue() && (lines.empty() || lines.back() != frame->text())) {
            lines.push_back(frame->text());
        }
    }
    const bool has_lines =
        std::ranges::any_of(frames, [](const Frame& frame) { return !frame.place.empty(); });
    return join(lines, "") + (has_lines ? "" : "\n  (compile it with -g to see source lines here)");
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
        return result.succeeded ? format_frames(read_frames(result.output)) : bare;
    } catch (const MachineError&) { // The crash is the player's all the same.
        return bare + " (install binutils to see source lines here)";
    }
}

Fault with_throw_site(const Fault& fault, const PluginFile& file, const Limits& limits) {
    return {fault.reason(), fault.what() + backtrace(file, fault.throw_site(), limits)};
}

} // namespace dagor::host
