// What a solver is asked, how much it may do, and what it answers.
#pragma once

#include <dagor/core.hpp>
#include <dagor/solve/outlook.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace dagor::solve {

/// They compare as they should: a loss is the least.
enum class Value : std::int8_t { Loss = -1, Draw = 0, Win = 1 };

/// The same value, for the other seat.
constexpr Value operator-(Value value) { return static_cast<Value>(-static_cast<int>(value)); }

constexpr const char* name_of(Value value) {
    return value == Value::Win ? "win" : value == Value::Loss ? "loss" : "draw";
}

/// Nothing while the bounds leave it open.
constexpr std::optional<Value> value_of(Bounds bounds) {
    if (bounds.lower >= some_win) {
        return Value::Win;
    }
    if (bounds.upper <= some_loss) {
        return Value::Loss;
    }
    return bounds.exact() ? std::optional(Value::Draw) : std::nullopt;
}

/// How many of the best moves to find.
enum class BestMoves : std::uint8_t { None, One, All };

/// The value is always found. The rest costs more: the distance often ten times as much.
struct Question {
    bool distance = true;
    BestMoves moves = BestMoves::All;
};

inline constexpr Question value_only{.distance = false, .moves = BestMoves::None};

struct Progress {
    std::uint64_t nodes = 0; ///< Positions visited in this call.
    std::size_t bytes = 0;   ///< The memory that the solver holds.
    Bounds bounds{};         ///< On the score of the position that was asked about.
};

/// For one call. 0 sets no limit. Unless `seconds` or `watch` stops one, the same calls on a new
/// solver give the same answers on every machine.
struct Limits {
    std::uint64_t nodes = 0;
    double seconds = 0; ///< By the wall clock.
    /// Called every few milliseconds of work. The solver stops if it gives false.
    std::function<bool(const Progress&)> watch{};
};

/// Why a solver gave up.
enum class Stop : std::uint8_t { None, Nodes, Time, Memory, Watch };

/// All that it holds is proved, even if the solver gave up before it had the rest.
struct Solution {
    Seat seat = 0;              ///< The seat to move, for which it speaks.
    std::optional<Value> value; ///< Nothing if the position was too large.
    /// Moves of both seats to the end, when the winner hurries and the loser delays. Nothing for a
    /// draw, or where only the value was proved.
    std::optional<int> plies;
    /// In the game's order: the moves that keep the value and, if that is known, the distance.
    std::vector<Move> best;
    Bounds bounds{}; ///< On the score, which may say how near or far the end is at most.
    Stop stop = Stop::None;
    std::uint64_t nodes = 0;
    /// In a game that is played for its margin, this stands in place of `plies`, and the best moves
    /// are those that keep it. It is negative for a loss.
    std::optional<int> margin{};

    /// Whether the whole question is answered.
    bool complete() const { return stop == Stop::None; }

    std::optional<Value> value_for(Seat asker) const {
        return value && asker != seat ? std::optional(-*value) : value;
    }
};

} // namespace dagor::solve
