// The positions that one game went through, and how much of its move limit was left at each.
#pragma once

#include "replay/replay.hpp"

#include <dagor/solve/solution.hpp>

#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

namespace dagor::host {

using solve::Value;

/// Turns a value for seat 0 into that for `seat`, and back.
constexpr Value for_seat(Value value, Seat seat) { return seat == 0 ? value : -value; }

/// A state, and the moves of both seats after which the game is drawn.
struct Situation {
    static constexpr int no_limit = std::numeric_limits<int>::max();

    AnyState state;
    int moves_left = no_limit;

    /// A start, under a move limit. 0 is none.
    static Situation opening(const AnyState& start, unsigned move_limit);

    Situation after(const AnyGame& game, Move move) const {
        return {dagor::after(game, state, move), moves_left - (moves_left == no_limit ? 0 : 1)};
    }
};

/// A ply counts the moves made so far: the start is at 0, and the last position at size().
class GameTrace {
public:
    /// Of a replay that has a start, as far as its moves are legal.
    explicit GameTrace(const Replay& replay);

    std::size_t size() const { return steps_.size(); }
    Situation situation(std::size_t ply) const;

    /// These are about the move that was made at `ply`.
    Move move(std::size_t ply) const { return steps_[ply].move; }
    Seat mover(std::size_t ply) const { return steps_[ply].mover; }
    bool was_forced(std::size_t ply) const { return steps_[ply].forced; }

    /// For seat 0, if the rules or the referee end the game at its last position. A fault or a
    /// resignation leaves that position with a value of its own.
    std::optional<Value> ending() const { return ending_; }

private:
    struct Step {
        Move move;
        Seat mover;
        bool forced;
    };

    std::size_t state_size_;
    int move_limit_;
    std::vector<std::byte> states_; ///< Packed, since an AnyState has room for the largest game.
    std::vector<Step> steps_;
    std::optional<Value> ending_;
};

} // namespace dagor::host
