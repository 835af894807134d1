// What a search gives back, and the scale on which minimax and alpha-beta score positions.
#pragma once

#include <dagor/turn.hpp>

#include <cmath>

namespace dagor::search {

/// The chosen move, and what the record keeps about it.
struct Result : Report {
    Move move{0};
};

using Score = double;

/// A win in n moves scores `win - n`, so that the fastest win and the longest loss are the best.
inline constexpr Score win = 1e9;

/// A heuristic's value is cut off here, below every win.
inline constexpr Score max_estimate = win / 2;

/// Whether a score is a forced win or loss.
constexpr bool decisive(Score score) { return score > max_estimate || score < -max_estimate; }

/// How many moves away the end is, for a decisive score.
inline int moves_to_end(Score score) { return static_cast<int>(win - std::abs(score)); }

/// The score for `seat` of a game that ends `ply` moves from now.
constexpr Score score_of(Outcome outcome, Seat seat, int ply) {
    if (outcome == Outcome::Draw) {
        return 0;
    }
    return outcome == win_for(seat) ? win - ply : ply - win;
}

} // namespace dagor::search
