// Proves what the positions of played games were worth, under their move limit.
#pragma once

#include "analysis/game_trace.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace dagor::solve {
template <Rules G> class Solver;
} // namespace dagor::solve

namespace dagor::host {

/// For seat 0, by ply. Nothing where a position was too large.
using Values = std::vector<std::optional<Value>>;

/// How a position is won. A game has the one or the other.
struct Extent {
    std::optional<int> plies;  ///< Moves of both seats to the end.
    std::optional<int> margin; ///< The winner's.
};

/// Its work is limited by nodes and never by a clock, so the same questions in the same order get
/// the same answers on every machine. Every question throws Abandoned after Ctrl-C.
class Judge {
public:
    /// It visits up to `nodes` positions to solve one. Throws a Refusal for a game with secrets.
    Judge(ConfiguredGame game, std::uint64_t nodes);
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;
    ~Judge();

    /// Whether this is its game, with the same options.
    bool is_for(const ConfiguredGame& game) const;

    /// For seat 0. A win that is further off than the move limit is a draw.
    std::optional<Value> value(const Situation& situation) { return value(situation, nodes_); }

    /// Of every position of a game. `start` is that of the first, if it is known.
    Values values(const GameTrace& trace, std::optional<Value> start = std::nullopt);

    /// Of a position that is known to be won or lost. Nothing if it was too much work.
    std::optional<Extent> extent(const Situation& situation);

    /// The legal moves that are proved to leave the mover at least this value, in the game's order.
    std::vector<Move> moves_that_keep(const Situation& situation, Value value);

    /// The quickest win, the longest loss, or a move that draws. Nothing if it was too much work.
    std::optional<Move> best_move(const Situation& situation);

    /// The positions that it has visited to solve others.
    std::uint64_t work() const { return work_; }

private:
    std::optional<Value> value(const Situation& situation, std::uint64_t nodes);

    ConfiguredGame game_;
    std::uint64_t nodes_;
    std::uint64_t work_ = 0;
    std::unique_ptr<solve::Solver<AnyGame>> solver_;
};

} // namespace dagor::host
