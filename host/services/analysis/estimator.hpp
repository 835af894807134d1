// A second opinion on a move, by alpha-beta search, for positions that are too large to solve.
#pragma once

#include "analysis/game_trace.hpp"

#include <cstdint>

namespace dagor::host {

/// Scores are the game's default evaluation, for the seat that moved.
struct Opinion {
    Move best{0};
    double best_score = 0;
    double played_score = 0; ///< From a search of the same depth. It is never above the best.
};

class Estimator {
public:
    /// It visits about `nodes` positions for each opinion. The game has to outlive it.
    Estimator(const AnyGame& game, std::uint64_t nodes);

    Opinion opinion(const Situation& situation, Move played) const;

    Move best_move(const Situation& situation) const;

    /// Whether the two scores differ by enough to matter.
    bool sees_harm(const Opinion& opinion) const {
        return opinion.best_score - opinion.played_score > margin_;
    }

    /// A clear lead counts as a win, and a position with none as a draw.
    Value value_of(double score) const {
        return score > margin_ ? Value::Win : score < -margin_ ? Value::Loss : Value::Draw;
    }

private:
    double score_after(const Situation& situation, Move move, int depth) const;

    const AnyGame* game_;
    std::uint64_t nodes_;
    double margin_;
};

} // namespace dagor::host
