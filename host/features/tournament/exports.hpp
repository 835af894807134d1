// Standings for other programs to read.
#pragma once

#include "standings.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

nlohmann::ordered_json standings_json(const Standings& standings);

/// A row for each player, and then for each who is excluded.
std::string standings_csv(const Standings& standings);

/// The points of each row's player against each column's, both in the order of the standings.
std::string cross_table_csv(const Standings& standings);

/// One row's cells of that table. A cell is empty where the two have not met. In an adaptive
/// tournament, where they play any number of games, it goes on with `out_of` and that number.
std::vector<std::string> cross_table_row(const Standings& standings, const Standing& row,
                                         std::string_view out_of);

} // namespace dagor::host
