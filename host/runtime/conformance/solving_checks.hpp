// Checks a game against the contract in dagor/abi/solving.h.
#pragma once

#include <dagor/any_game.hpp>

namespace dagor::host {

/// Plays on from `start` to a late position, and compares what the game tells a solver about the
/// positions there with their true scores. Throws a Violation. A game that tells nothing passes.
void check_solving(const AnyGame& game, const AnyState& start, Random random);

} // namespace dagor::host
