// Tables for spreadsheets, as RFC 4180 has them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// A file's first bytes. Without this mark Excel reads UTF-8 in the machine's own code page.
inline constexpr std::string_view csv_start = "\xEF\xBB\xBF";

/// One row, with its line end. A cell that a spreadsheet would run as a formula gets an apostrophe
/// in front. Numbers, negative ones too, stay numbers.
std::string csv_row(std::span<const std::string> cells);

using CsvTable = std::vector<std::vector<std::string>>;

/// Cells are separated by commas, semicolons or tabs, whichever the first line has most of. Every
/// row gets at least as many cells as the first, and blank lines are dropped. Throws a Refusal.
/// `lines` gets the line of the text on which each row begins, from 1.
CsvTable parse_csv(std::string_view text, std::vector<unsigned>* lines = nullptr);

/// With commas, and each cell exactly as it is: for a file that goes back to where it came from.
std::string verbatim_csv(const CsvTable& table);

} // namespace dagor::host
