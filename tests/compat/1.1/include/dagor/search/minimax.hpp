// Minimax to a fixed depth, as it is taught. The other searches are tested against it.
#pragma once

#include <dagor/search/heuristic.hpp>
#include <dagor/search/root.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace dagor::search {

namespace detail {

inline constexpr int deepest_minimax = 32;

/// One walk of the tree. Scores are for the seat that moves at the root.
template <Rules G, class H> class MinimaxWalk {
public:
    using State = typename G::State;

    MinimaxWalk(const Root<G>& root, H& heuristic, Budget& budget, bool prune)
        : game_(root.position.game()), me_(root.position.to_move()), line_(root),
          heuristic_(heuristic), budget_(budget), prune_(prune) {}

    /// If the budget runs out, the result is the best of the moves that were finished.
    Result choose(const State& state, int depth) {
        const std::uint64_t nodes_before = budget_.nodes();
        const auto moves = legal_moves(game_, state);
        Result best{{depth, 0, -forever}, moves[0]};
        guessed_ = false;
        for (const Move move : moves) {
            const Score score = value(after(game_, state, move), 1, depth - 1, best.score, forever);
            if (!budget_.exhausted() && score > best.score) {
                best.move = move;
                best.score = score;
            }
        }
        best.nodes = budget_.nodes() - nodes_before;
        best.exact = saw_all() || (!budget_.exhausted() && decisive(best.score));
        return best;
    }

    /// Whether every line of the last walk ran to the end of the game.
    bool saw_all() const { return !guessed_ && !budget_.exhausted(); }

private:
    /// Elsewhere the root's seat is sure of `alpha`, and the other seat of holding it to `beta`.
    Score value(const State& state, int ply, int depth, Score alpha, Score beta) {
        if (!budget_.spend()) {
            return 0;
        }
        if (const Outcome outcome = game_.outcome(state); outcome != Outcome::Ongoing) {
            return score_of(outcome, me_, ply);
        }
        line_.enter(state, ply);
        if (line_.drawn(state, ply)) {
            return 0;
        }
        if (depth == 0) {
            guessed_ = true;
            return estimate(heuristic_, game_, state, me_);
        }
        const bool mine = game_.to_move(state) == me_;
        Score best = mine ? -forever : forever;
        auto moves = legal_moves(game_, state);
        if (prune_) {
            order(moves, ply);
        }
        for (const Move move : moves) {
            const Score score = value(after(game_, state, move), ply + 1, depth - 1, alpha, beta);
            if (mine) {
                best = std::max(best, score);
                alpha = std::max(alpha, score);
            } else {
                best = std::min(best, score);
                beta = std::min(beta, score);
            }
            if (prune_ && alpha >= beta) {
                remember(move, ply);
                break;
            }
        }
        return best;
    }

    /// The last two moves that cut a line short at this ply are likely to do so again.
    void order(Moves<G>& moves, int ply) const {
        Move* front = moves.begin();
        for (const Move killer : killers_[ply]) {
            if (Move* found = std::find(front, moves.end(), killer); found != moves.end()) {
                std::swap(*front++, *found);
            }
        }
    }

    void remember(Move killer, int ply) {
        if (auto& [latest, before] = killers_[ply]; latest != killer) {
            before = std::exchange(latest, killer);
        }
    }

    const G& game_;
    Seat me_;
    Line<G> line_;
    H& heuristic_;
    Budget& budget_;
    bool prune_;
    bool guessed_ = false;
    std::array<std::array<Move, 2>, deepest_minimax> killers_{};
};

} // namespace detail

/// Of the moves with the best score, it takes the first. In a game with secrets it searches one
/// guess at them.
struct Minimax {
    static constexpr int max_depth = detail::deepest_minimax;

    /// Skips what cannot change the choice: the same move and score, from far fewer nodes.
    bool prune = false;

    /// Reports the nodes of the one walk that chose the move.
    template <Rules G, Heuristic<G> H>
    Result search(const Root<G>& root, H&& heuristic, Budget budget) const {
        const Position<G> whole = root.position.sample(root.seed);
        detail::MinimaxWalk<G, H> walk(root, heuristic, budget, prune);
        // Shallower walks cost next to nothing, and leave a move in hand if the clock runs out.
        const int goal = budget.depth(max_depth);
        Result result = walk.choose(whole.state(), 1);
        if (budget.exhausted()) {
            result.depth = 0;
            result.score = result.score == -forever ? 0 : result.score;
        }
        for (int depth = 2 + goal % 2; depth <= goal && !budget.exhausted(); depth += 2) {
            depth = walk.saw_all() ? goal : depth; // All deeper walks are the same walk.
            const Result deeper = walk.choose(whole.state(), depth);
            result = budget.exhausted() ? result : deeper;
        }
        result.exact = result.exact && !root.position.is_view();
        return result;
    }
};

} // namespace dagor::search
