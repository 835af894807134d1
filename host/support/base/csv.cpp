#include "base/csv.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

bool starts_formula(std::string_view text) {
    return trim(text).find_first_of("=+-@") == 0 && !parse_number(text);
}

/// Where a comma starts a fraction, Excel parts cells at semicolons and may pay no heed to our
/// quotes. So what follows a semicolon, a tab or a line end is guarded as a cell's start is.
std::string without_formulas(std::string_view cell) {
    std::string text;
    while (!cell.empty()) {
        const std::size_t end = std::min(cell.find_first_of(";\t\r\n"), cell.size() - 1) + 1;
        const std::string_view piece = cell.substr(0, end);
        text.append(starts_formula(piece) ? "'" : "").append(piece);
        cell.remove_prefix(end);
    }
    return text;
}

std::string quoted_if_needed(const std::string& cell) {
    if (cell.find_first_of(",;\"\t\r\n") == std::string::npos && trim(cell) == cell) {
        return cell;
    }
    std::string text = "\"";
    for (const char letter : cell) {
        text.append(letter == '"' ? 2 : 1, letter);
    }
    return text + '"';
}

} // namespace

std::string csv_row(std::span<const std::string> cells) {
    std::string row;
    for (const std::string& cell : cells) {
        row += &cell == cells.data() ? "" : ",";
        row += quoted_if_needed(without_formulas(cell));
    }
    return row + "\r\n";
}

} // namespace dagor::host
