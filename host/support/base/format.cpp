#include "base/format.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

/// The columns that a text takes on a terminal, as fmt reckons them when it pads.
std::size_t width_of(const std::string& text) {
    const std::size_t room = 2 * text.size();
    return room - (fmt::formatted_size("{:<{}}", text, room) - text.size());
}

} // namespace

std::string format_seconds(double seconds) {
    if (seconds < 1e-6) {
        return "<1 µs";
    }
    if (seconds < 1e-3) {
        return fmt::format("{:.0f} µs", seconds * 1e6);
    }
    if (seconds < 1) {
        return fmt::format("{:.1f} ms", seconds * 1e3);
    }
    if (seconds < 120) {
        return fmt::format("{:.{}f} s", seconds, seconds < 10 ? 2 : 0);
    }
    return seconds < 7200 ? fmt::format("{:.0f} min", seconds / 60)
                          : fmt::format("{:.1f} h", seconds / 3600);
}

std::string count_of(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

std::string format_table(const std::vector<std::vector<std::string>>& rows,
                         std::string_view alignment) {
    std::vector<std::size_t> widths(alignment.size());
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths.at(column) = std::max(widths.at(column), width_of(printable_line(row[column])));
        }
    }
    std::string table;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string cell = printable_line(row[column]);
            const std::string padding(widths[column] - width_of(cell), ' ');
            line += (alignment[column] == 'r' ? padding + cell : cell + padding) + "  ";
        }
        table += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    return table;
}

} // namespace dagor::host
