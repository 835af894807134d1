// Checks a game against the contract in dagor/abi/arrays.h.
#pragma once

#include "conformance/guarded_game.hpp"

#include <span>

namespace dagor::host {

/// `moves` are the state's legal moves. Throws a Violation. A game without arrays passes.
void check_arrays(const GuardedGame& game, const AnyState& state, std::span<const Move> moves);

} // namespace dagor::host
