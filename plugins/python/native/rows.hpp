// The boards of the shipped games, which the ABI has no call for.
#pragma once

#include "object.hpp"

#include <dagor/any_game.hpp>

namespace dagor::python {

/// Gives a tuple of rows, each a tuple of what the game's `cell(row, column)` gives.
using RowReader = Object (*)(const AnyGame& game, const AnyState& state);

/// For a game that it does not know, the reader gives None.
RowReader row_reader_for(const AnyGame& game);

} // namespace dagor::python
