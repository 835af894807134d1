// A list of moves as a person types it, for --moves and for a file of openings.
#pragma once

#include "plugin/configured_game.hpp"

#include <string_view>

namespace dagor::host {

/// The state after the moves. They are separated by spaces, with or without move numbers as in
/// `1. 11-15 23-19`, or else are all written together as in `f5d6c3`. Throws a Refusal that names
/// the first bad move, and calls the list `name`.
AnyState after_move_list(const ConfiguredGame& game, AnyState state, std::string_view moves,
                         std::string_view name);

} // namespace dagor::host
