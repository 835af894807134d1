#include "worker/killed_compiler.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

struct EndingSignal {
    int number;
    const char* description; ///< As strsignal gives it.
};

constexpr std::array<EndingSignal, 4> ending_signals{
    {{1, "Hangup"}, {2, "Interrupt"}, {9, "Killed"}, {15, "Terminated"}}};

/// Whether the line starts with a program's name, a colon and this text.
bool is_message(std::string_view line, const std::string& text) {
    return line.substr(std::min(line.find_first_of(": "), line.size())).starts_with(": " + text);
}

bool tells_of_killed_linker(std::string_view line, EndingSignal signal) {
    return is_message(line,
                      fmt::format("fatal error: ld terminated with signal {} ", signal.number));
}

bool gcc_tells_of(std::span<const std::string_view> lines, EndingSignal signal) {
    if (lines.size() < 2 || lines.back() != "compilation terminated.") {
        return false;
    }
    const std::string_view cause = lines[lines.size() - 2];
    return is_message(cause, fmt::format("fatal error: {} signal", signal.description)) ||
           tells_of_killed_linker(cause, signal);
}

bool clang_tells_of(std::string_view line, EndingSignal signal) {
    return is_message(line,
                      fmt::format("error: unable to execute command: {}", signal.description));
}

/// It links by running `cc`, whose output it shows as a note.
bool rustc_tells_of(std::string_view line, EndingSignal signal) {
    if (constexpr std::string_view note = "  = note: "; line.starts_with(note)) {
        line.remove_prefix(note.size());
        return tells_of_killed_linker(line, signal) || clang_tells_of(line, signal);
    }
    return line.starts_with("error: linking with ") &&
           line.find(fmt::format(" failed: signal: {} ", signal.number)) != line.npos;
}

} // namespace

bool tells_of_a_kill(std::string_view output) {
    const auto lines = split(trim(output), '\n');
    return std::ranges::any_of(ending_signals, [&](EndingSignal signal) {
        return gcc_tells_of(lines, signal) ||
               std::ranges::any_of(lines, [&](std::string_view line) {
                   return clang_tells_of(line, signal) || rustc_tells_of(line, signal);
               });
    });
}

} // namespace dagor::host
