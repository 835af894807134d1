#include "base/csv.hpp"

#include "base/text.hpp"

#include <dagor/core.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

bool starts_formula(std::string_view text) {
    return trim(text).find_first_of("=+-@") == 0 && !parse_number(text);
}

/// Where a comma starts a fraction, Excel splits cells at semicolons and may ignore our quotes. So
/// what follows a semicolon, a tab or a line end is guarded as a cell's start is.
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

CsvTable parse_csv(std::string_view text, std::vector<unsigned>* lines) {
    if (text.starts_with("PK") && text.find('\0') != std::string_view::npos) {
        throw Refusal("it is a workbook; save it as CSV");
    }
    unsigned line = 1;
    if (text.starts_with("sep=") || text.starts_with("\"sep=")) { // A hint for Excel.
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
        ++line;
    }
    const std::string_view heading =
        text.substr(0, text.find_first_of("\r\n", text.find_first_not_of(" \r\n")));
    const char separator = std::ranges::max(
        std::string_view(",;\t"), {}, [&](char one) { return std::ranges::count(heading, one); });

    CsvTable table(1, std::vector<std::string>(1));
    std::vector<unsigned> starts{line};
    bool quoted = false;
    const auto drop_blank_row = [&] {
        if (std::ranges::all_of(table.back(), [](auto& cell) { return trim(cell).empty(); })) {
            table.pop_back();
            starts.pop_back();
        }
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        line += text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n") ? 1 : 0;
        std::string& cell = table.back().back();
        if (text[at] == '"' && quoted && text.substr(at + 1).starts_with('"')) {
            cell += text[++at];
        } else if (text[at] == '"' && quoted) {
            quoted = false;
        } else if (text[at] == '"' && cell.find_first_not_of(' ') == std::string::npos) {
            cell.clear(); // People type a space after the separator.
            quoted = true;
        } else if (quoted || (text[at] != separator && text[at] != '\r' && text[at] != '\n')) {
            cell += text[at];
        } else if (text[at] == separator) {
            table.back().emplace_back();
        } else {
            drop_blank_row();
            table.emplace_back(1);
            starts.push_back(line);
        }
    }
    if (quoted) {
        throw Refusal("line " + std::to_string(starts.back()) +
                      ": a quotation mark in it is never closed");
    }
    drop_blank_row();
    if (lines != nullptr) {
        *lines = starts;
    }
    for (std::vector<std::string>& row : table) {
        if (table.size() * table.front().size() > 20'000'000) {
            throw Refusal("it has more than 20 million cells");
        }
        row.resize(std::max(row.size(), table.front().size()));
    }
    return table;
}

std::string verbatim_csv(const CsvTable& table) {
    std::string text(csv_start);
    for (std::vector<std::string> row : table) {
        std::ranges::transform(row, row.begin(), quoted_if_needed);
        text += join(row, ",") + "\r\n";
    }
    return text;
}

std::string csv_row(std::span<const std::string> cells) {
    std::string row;
    for (const std::string& cell : cells) {
        row += &cell == cells.data() ? "" : ",";
        row += quoted_if_needed(without_formulas(cell));
    }
    return row + "\r\n";
}

} // namespace dagor::host
