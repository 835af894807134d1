#include "progress.hpp"

#include "console.hpp"
#include "os/system.hpp"
#include "os/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string>

namespace dagor::host {

Progress::Progress(std::uint64_t total)
    : total_(total), shown_(total > 1 && os::is_terminal(stderr)), started_(os::coarse_seconds()),
      drawn_(started_) {}

bool Progress::is_due() const { return os::coarse_seconds() - drawn_ > 0.1; }

std::string Progress::bar(std::uint64_t done) const {
    constexpr int bar_width = 20;
    const double share = std::min(1.0, static_cast<double>(done) / static_cast<double>(total_));
    const std::string left =
        done > 0
            ? format_seconds(std::max(1.0, (drawn_ - started_) * (1 - share) / share)) + " left"
            : "";
    return fmt::format("[{:<{}}] {}/{}  {}  ",
                       std::string(static_cast<std::size_t>(share * bar_width), '#'), bar_width,
                       done, total_, left);
}

void Progress::draw(std::uint64_t done, const std::string& note) {
    drawn_ = os::coarse_seconds();
    const std::string line = (total_ == unknown ? "" : bar(done)) + printable_line(note);
    // A line that wrapped could not be drawn over.
    std::fputs(fmt::format("\r{:.{}}\x1b[K", line, os::terminal_width(stderr) - 1).c_str(), stderr);
    on_screen_ = true;
}

void Progress::clear() {
    if (on_screen_) {
        std::fputs("\r\x1b[K", stderr);
        on_screen_ = false;
    }
}

} // namespace dagor::host
