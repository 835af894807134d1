// The SDK's searches, with a heuristic in Python.
#pragma once

#include "object.hpp"

#include <dagor/any_game.hpp>

namespace dagor::python {

/// Runs a dagor._backend.Search. Gives the tuple (move, depth, nodes, score, exact).
Object run_search(const AnyGame& game, PyObject* request);

} // namespace dagor::python
