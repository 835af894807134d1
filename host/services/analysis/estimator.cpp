#include "analysis/estimator.hpp"

#include <dagor/search/alphabeta.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace dagor::host {
namespace {

/// Each game's evaluation has a scale of its own. So the least lead that counts is a share of the
/// usual one, the root mean square over the positions of some random games.
double margin_for(const AnyGame& game) {
    constexpr std::uint64_t games = 32;
    constexpr int most_moves = 100;
    constexpr double share = 0.25;
    const search::Evaluation<AnyGame> evaluation(game);
    Random random(0);
    double squares = 0;
    double positions = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        AnyState state = game.start(seed);
        for (int ply = 0; ply < most_moves && game.outcome(state) == Outcome::Ongoing; ++ply) {
            const double score = evaluation({game, state}, 0);
            squares += score * score;
            ++positions;
            game.apply(state, random.pick(legal_moves(game, state)));
        }
    }
    return share * std::sqrt(squares / std::max(positions, 1.0));
}

/// With a table of its own, so that no earlier search lets one move be seen deeper than another.
search::Result search_from(const AnyGame& game, const Situation& situation, search::Limits limits) {
    const search::Root<AnyGame> root{{game, situation.state}, situation.moves_left};
    search::Evaluation<AnyGame> evaluation(game);
    return search::AlphaBeta().search(root, evaluation, search::Budget(limits));
}

} // namespace

Estimator::Estimator(const AnyGame& game, std::uint64_t nodes)
    : game_(&game), nodes_(nodes), margin_(margin_for(game)) {}

Opinion Estimator::opinion(const Situation& situation, Move played) const {
    const search::Result found = search_from(*game_, situation, {.nodes = nodes_});
    if (found.move == played) {
        return {played, found.score, found.score};
    }
    const int depth = std::max(found.depth - 1, 1);
    const double best_score = score_after(situation, found.move, depth);
    const double played_score = score_after(situation, played, depth);
    return {found.move, std::max(best_score, played_score), played_score};
}

Move Estimator::best_move(const Situation& situation) const {
    return search_from(*game_, situation, {.nodes = nodes_}).move;
}

double Estimator::score_after(const Situation& situation, Move move, int depth) const {
    // A move that the first search cut off early can take more nodes than all of that search did.
    constexpr std::uint64_t allowance = 8;
    const Seat mover = game_->to_move(situation.state);
    const Situation next = situation.after(*game_, move);
    if (const Outcome outcome = game_->outcome(next.state); outcome != Outcome::Ongoing) {
        return search::score_of(outcome, mover, 0);
    }
    if (next.moves_left == 0) {
        return 0;
    }
    const double score =
        search_from(*game_, next, {.depth = depth, .nodes = allowance * nodes_}).score;
    return game_->to_move(next.state) == mover ? score : 0 - score; // Which is never -0.
}

} // namespace dagor::host
