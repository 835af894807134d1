// A file of cards as a table: typed with tabs or '|', or saved by a spreadsheet.
#pragma once

#include <dagor/games/mtg/card.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::mtg {

enum Column : std::uint8_t { Name, TypeLine, Cost, Body, Text };

/// By Column, with stray spaces taken out.
using Row = std::array<std::string, 5>;

std::optional<Type> type_named(std::string_view text);

/// Calls `take` with each card's row, whose type is a known one. A Refusal, from `take` too, names
/// the line.
void read_card_table(std::string_view text, const std::function<void(const Row&)>& take);

} // namespace dagor::mtg
