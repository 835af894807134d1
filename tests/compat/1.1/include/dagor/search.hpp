// Searches that play any game, each in one line of a player's `choose`:
//
//     double freedom(const dagor::Position<dagor::Orugas>& position, dagor::Seat me) {
//         return position.exits(me) - position.exits(dagor::other(me));
//     }
//
//     return dagor::minimax(turn, freedom, 6);
//     return dagor::alphabeta(turn, freedom);
//     return dagor::alphabeta(turn, freedom, {.depth = 12});
//     return dagor::mcts(turn, {.seconds = 0.5});
//
// Each stops inside the clock, knows the move limit and the referee's draws, and reports to the
// record. search/heuristic.hpp says what a heuristic is, and search/budget.hpp what the limits are.
#pragma once

#include <dagor/detail/search_checks.hpp>
#include <dagor/search/alphabeta.hpp>
#include <dagor/search/mcts.hpp>
#include <dagor/search/minimax.hpp>

#include <algorithm>

namespace dagor {

namespace search {

/// Plays a turn with a Minimax, an AlphaBeta or an Mcts that has options of its own, or that the
/// player keeps from move to move.
template <class Searcher, Rules G, class H>
Move play(Searcher&& searcher, const Turn<G>& turn, H&& heuristic, const Limits& limits = {}) {
    const Result result = searcher.search(root_of(turn), heuristic, Budget(limits, turn));
    turn.report(result);
    return result.move;
}

/// Declares the parameter `time`, for Limits::seconds.
inline double time_parameter(Parameters& parameters) {
    return parameters.seconds("time", 0, {0, 86400},
                              "seconds for a move, as far as the clock allows; "
                              "0 is 0.1 unless the work is set another way");
}

} // namespace search

/// The first of the best moves, looking exactly `depth` moves ahead if the clock allows.
template <Rules G, search::Heuristic<G> H>
Move minimax(const Turn<G>& turn, H&& heuristic, int depth) {
    return search::play(search::Minimax{}, turn, heuristic, {.depth = std::max(depth, 1)});
}

/// The best move that alpha-beta finds, looking deeper and deeper until it meets a limit.
template <Rules G, search::Heuristic<G> H>
Move alphabeta(const Turn<G>& turn, H&& heuristic, const search::Limits& limits = {}) {
    return search::play(search::AlphaBeta{}, turn, heuristic, limits);
}

/// The best move by Monte Carlo tree search, with random playouts to the end of the game.
template <Rules G> Move mcts(const Turn<G>& turn, const search::Limits& limits = {}) {
    return search::play(search::Mcts{}, turn, search::NoHeuristic{}, limits);
}

/// The same with short playouts, which the heuristic judges.
template <Rules G, search::Heuristic<G> H>
Move mcts(const Turn<G>& turn, H&& heuristic, const search::Limits& limits = {}) {
    return search::play(search::Mcts{}, turn, heuristic, limits);
}

} // namespace dagor
