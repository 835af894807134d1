// write-manual FRAME OUT makes the man page, from the frame and the commands' own help.
#include "base/files.hpp"
#include "commands.hpp"

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

/// Text that roff prints as it is, and that can be pasted into a shell.
std::string literal(std::string_view text) {
    std::string escaped = "\\&";
    for (const char letter : text) {
        const std::size_t at = std::string_view("\\-'`").find(letter);
        escaped += at != std::string_view::npos ? std::array{"\\e", "\\-", "\\(aq", "\\(ga"}[at]
                                                : std::string(1, letter);
    }
    return escaped;
}

std::string section_for(const Command& command) {
    std::string text = fmt::format(".SS {0}\n{1}.\n.PP\n.B dagor\\-host {0}\n{2}\n", command.name,
                                   literal(command.summary), literal(command.usage));
    for (const Option& option : command.options) {
        text +=
            fmt::format(".TP\n\\fB{}\\fR\n{}\n", literal(spelling(option)), literal(option.help));
    }
    text += ".PP\n.EX\n";
    for (const std::string& example : command.examples) {
        text += literal("dagor-host " + example) + "\n";
    }
    return text + ".EE\n";
}

void write_manual(const fs::path& frame, const fs::path& page) {
    constexpr std::string_view mark = "@COMMANDS@\n";
    std::string sections;
    for (const Command& command : all_commands()) {
        sections += section_for(command);
    }
    std::string text = read_file(frame, mebibyte);
    write_file(page, text.replace(text.find(mark), mark.size(), sections));
}

} // namespace
} // namespace dagor::host

int main(int /*count*/, char** words) { // NOLINT(bugprone-exception-escape): it fails the build
    dagor::host::write_manual(words[1], words[2]);
}
