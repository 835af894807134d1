// The properties that every game has, tried on one seeded random game.
#pragma once

#include "conformance/guarded_game.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// Tells `on_step` each text as it comes to it: the start, and then each move, before it is made.
/// Throws a Violation at the first property that does not hold.
void try_game(const GuardedGame& game, std::uint64_t seed,
              const std::function<void(const std::string&)>& on_step);

/// The defaults, and then each set of the table's test_options.
std::vector<Assignments> options_to_try(std::string_view test_options);

} // namespace dagor::host
