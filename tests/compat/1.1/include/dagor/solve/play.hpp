// A solver on a player's clock.
#pragma once

#include <dagor/solve.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace dagor::solve {

/// Declares the parameter `solve_time`, for attempt().
inline double time_parameter(Parameters& parameters) {
    return parameters.seconds("solve_time", 10, {0, 86400},
                              "seconds to try to solve a position, as far as the clock allows");
}

/// The seconds that attempt() would take at most. It leaves time for a search if it fails.
template <Rules G> double time_to_solve(const Turn<G>& turn, double seconds) {
    constexpr double share = 0.85;
    const double spare = search::Budget({.seconds = search::forever}, turn).seconds_left();
    return std::isinf(turn.time_left()) ? seconds : std::min(seconds, share * spare);
}

/// Solves the turn's position within `limits`. If that gives a move, the record is told: a win in
/// n moves scores as in a search, one by a margin scores that, and any other scores 1.
template <Rules G, Rules Played>
Solution attempt(Solver<G>& solver, const Turn<Played>& turn, Question question,
                 const search::Limits& limits) {
    search::Budget budget(limits, turn);
    Solution found = solver.solve(turn.position().state(), question, budget);
    if (!found.best.empty()) {
        const double size =
            found.plies ? search::win - *found.plies : std::abs(found.margin.value_or(1));
        turn.report({.depth = found.plies.value_or(0),
                     .nodes = found.nodes,
                     .score = size * static_cast<int>(*found.value),
                     .exact = true});
    }
    return found;
}

} // namespace dagor::solve
