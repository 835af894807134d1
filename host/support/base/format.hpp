// Figures and tables, as people read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// With a unit that suits it: "41 µs", "3.2 ms", "1.50 s", "12 min".
std::string format_seconds(double seconds);

/// "1 game", "1,200 games".
std::string count_of(std::uint64_t count, std::string_view noun);

/// Lines the cells up in columns, two spaces apart. `alignment` has 'l' or 'r' for each column.
std::string format_table(const std::vector<std::vector<std::string>>& rows,
                         std::string_view alignment);

} // namespace dagor::host
