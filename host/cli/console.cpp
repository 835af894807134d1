#include "console.hpp"

#include "base/json.hpp"
#include "os/system.hpp"
#include "os/terminal.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <string_view>
#include <system_error>

namespace dagor::host {
namespace {

[[noreturn]] void refuse_output() {
    throw Refusal("cannot write the output: " + std::generic_category().message(errno));
}

} // namespace

Console::Console(std::FILE* stream)
    : stream_(stream),
      colour_(os::is_terminal(stream) && os::environment("NO_COLOR").value_or("").empty() &&
              os::environment("TERM") != "dumb") {}

void Console::print_json(const Json& json) const { put(format_json(json) + "\n"); }

void Console::flush() const {
    if (std::fflush(stream_) != 0) {
        refuse_output();
    }
}

void Console::write(Style style, std::string_view text) const {
    constexpr std::array codes{"", "1", "2", "1;32", "1;31"};
    if (colour_ && style != Style::Plain) {
        put(fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(style)],
                        printable(text)));
    } else {
        put(printable(text));
    }
}

void Console::put(std::string_view bytes) const {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) {
        refuse_output();
    }
}

void warn(std::string_view message) {
    std::fputs(fmt::format("dagor-host: warning: {}\n", printable(message)).c_str(), stderr);
}

} // namespace dagor::host
