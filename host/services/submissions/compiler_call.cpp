#include "submissions/compiler_call.hpp"

#include "base/text.hpp"
#include "os/user_limits.hpp"
#include "submissions/candidates.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace dagor::host {

ToolResult run_compiler(const ToolCall& call, const Limits& limits, double build_seconds) {
    ToolResult result = run_tool(call, limits);
    if (result.timed_out) {
        throw Unfit(fmt::format("it does not compile within {} s of CPU time",
                                format_number(build_seconds)));
    }
    const auto says = [&](const char* text) {
        return result.output.find(text) != std::string::npos;
    };
    if (result.wrote_too_much || (!result.succeeded && says("File size limit exceeded"))) {
        os::require_room_for({.file_size = os::largest_tool_file});
        throw Unfit("it compiles to files that are too large");
    }
    if (!result.succeeded && (says("out of memory") || says("memory exhausted"))) {
        os::require_room_for({.memory = compiler_memory});
        throw Unfit(
            fmt::format("it does not compile within {} MiB of memory", compiler_memory / mebibyte));
    }
    return result;
}

std::string explain_compiler_output(std::string_view output) {
    constexpr std::size_t most_lines = 40;
    constexpr std::size_t longest = 300;
    auto lines = split(trim(output), '\n');
    const auto first = std::ranges::find_if(lines, [](std::string_view line) {
        return line.find("rror: ") != std::string::npos || line.starts_with("error[") ||
               line.find("undefined reference") != std::string::npos ||
               line.find("multiple definition") != std::string::npos;
    });
    std::string text = fmt::format("it does not compile: {}",
                                   (first != lines.end() ? *first : lines[0]).substr(0, longest));
    lines.resize(lines.size() > 1 ? std::min(lines.size(), most_lines) : 0);
    for (const std::string_view line : lines) {
        text.append("\n").append(line.substr(0, longest));
    }
    return text;
}

} // namespace dagor::host
