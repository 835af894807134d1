// Tables for spreadsheets, as RFC 4180 has them.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace dagor::host {

/// A file's first bytes. Without this mark Excel reads UTF-8 in the machine's own code page.
inline constexpr std::string_view csv_start = "\xEF\xBB\xBF";

/// One row, with its line end. A cell that a spreadsheet would run as a formula gets an apostrophe
/// in front. Numbers, negative ones too, stay numbers.
std::string csv_row(std::span<const std::string> cells);

} // namespace dagor::host
