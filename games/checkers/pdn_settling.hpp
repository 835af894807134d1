// Settles what a game's text leaves open, by trying its moves: its board, the side that its cells
// are seen from, and the route of a capture.
#pragma once

#include "pdn.hpp"

#include <span>

namespace dagor::checkers {

/// Rewrites the games so that parse_move takes each move by itself, wherever the file allows that.
void settle(std::span<PdnGame> games);

} // namespace dagor::checkers
