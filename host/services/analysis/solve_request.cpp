#include "analysis/solve_request.hpp"

#include "base/stopwatch.hpp"
#include "match/solver.hpp"

#include <algorithm>
#include <cstdint>

namespace dagor::host {

Finding solve_position(const AnyGame& game, const AnyState& state, const SolveRequest& request) {
    constexpr std::uint64_t some_nodes = 100'000'000;
    Solver solver(game, {request.memory_mib});
    const Stopwatch stopwatch;
    std::uint64_t nodes = 0;
    const auto ask = [&](solve::Question question, std::uint64_t most_nodes) {
        const double left = std::max(request.seconds - stopwatch.seconds(), 1e-9);
        const auto watch = [&](solve::Progress progress) {
            progress.nodes += nodes;
            return !request.watch || request.watch(progress);
        };
        solve::Solution found =
            solver.solve(state, question, {most_nodes, request.seconds > 0 ? left : 0, watch});
        nodes += found.nodes;
        return found;
    };

    // A margin is part of the result, so it gets all the work that it needs.
    const bool wants_more = request.effort != SolveRequest::Effort::None;
    const bool with_margin = wants_more && solver.by_margin();
    Finding finding{.solution = ask({.distance = with_margin, .moves = solve::BestMoves::One}, 0),
                    .by_margin = solver.by_margin()};
    solve::Solution& known = finding.solution;
    const auto ask_more = [&](bool distance) {
        const solve::Solution more = ask(
            {.distance = distance}, request.effort == SolveRequest::Effort::Some ? some_nodes : 0);
        if (more.complete() || more.plies) {
            known = more;
        }
        finding.every_best_move = more.complete();
        known.stop = more.stop == solve::Stop::Nodes ? solve::Stop::None : more.stop;
    };
    if (wants_more && known.complete()) {
        ask_more(true);
        if (known.complete() && !finding.every_best_move && !known.plies && !known.margin) {
            ask_more(false);
        }
    }
    known.nodes = nodes;
    return finding;
}

} // namespace dagor::host
