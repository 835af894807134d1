// Views as arrays and moves as indices. Both depend on the decks; docs/students/learning.md lists
// the parts.
#pragma once

#include <dagor/arrays.hpp>
#include <dagor/games/mtg/state.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace dagor::mtg {

ArrayShape array_shape(const Decks& decks);
void write_array(const Decks& decks, const State& view, Seat seat, std::span<std::int8_t> array);
std::size_t move_index(const Decks& decks, const State& view, Move move);

} // namespace dagor::mtg
