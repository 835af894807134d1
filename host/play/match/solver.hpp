// The SDK's solver for a game behind the ABI, compiled once for the whole host.
#pragma once

#include <dagor/solve.hpp>

extern template class dagor::solve::Solver<dagor::AnyGame>;

namespace dagor::host {

using Solver = solve::Solver<AnyGame>;

} // namespace dagor::host
