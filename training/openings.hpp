// Which openings training may use. The others are kept for measuring what it has learnt.
#pragma once

#include <dagor/games/checkers.hpp>

namespace dagor::training {

/// An opening is the position after this many moves.
inline constexpr int opening_moves = 5;

inline bool is_held_out(const checkers::State& opening) { return Checkers::hash(opening) % 4 == 0; }

} // namespace dagor::training
