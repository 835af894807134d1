// What a player prints.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace dagor::host {

/// Keeps the start and the end of what it is given, and drops the middle.
class Log {
public:
    static constexpr std::size_t kept_at_each_end = std::size_t{16} * 1024;

    void add(std::string_view text);

    /// All that was added since the last call, with a line in place of what was dropped.
    std::string take();

private:
    std::string start_;
    std::string end_;
    std::size_t added_ = 0;
};

/// The last few lines of a log, for a message about a fault.
std::string last_lines(std::string_view log);

} // namespace dagor::host
