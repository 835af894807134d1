// One run of a compiler, of any language, on a stranger's source.
#pragma once

#include "worker/tool.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace dagor::host {

inline constexpr std::size_t compiler_memory = 2048 * mebibyte;

/// Throws Unfit if it passes a limit. `build_seconds` are those of the whole build.
ToolResult run_compiler(const ToolCall& call, const Limits& limits, double build_seconds);

/// The first line that says what is wrong, and then the start of all that the compiler said.
std::string explain_compiler_output(std::string_view output);

} // namespace dagor::host
