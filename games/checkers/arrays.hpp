// Positions as arrays and moves as indices. The board is turned so that a seat's men move up.
#pragma once

#include <dagor/arrays.hpp>
#include <dagor/games/checkers.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace dagor::checkers {

ArrayShape array_shape(const Checkers& game);

/// The planes are the seat's men and kings, the opponent's men and kings, whether the seat is to
/// move, and the moves since a capture or a move of a man.
void write_array(const Checkers& game, const State& state, Seat seat, std::span<std::int8_t> array);

/// `from * squares + to`, with the dark squares counted from 0 in reading order. Where several
/// captures have the same two ends, that is the index of the first of those that take the fewest
/// pieces. Each of the others has `squares * squares`, plus its place among the legal moves.
std::size_t move_index(const Checkers& game, const State& state, Move move);

} // namespace dagor::checkers
