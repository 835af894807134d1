// How much a search may do, and the count and the clocks that stop it in time.
#pragma once

#include <dagor/turn.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <utility>

namespace dagor::search {

inline constexpr double forever = std::numeric_limits<double>::infinity();

/// How long a search thinks when it has no limits, and the game has no clock to share out.
inline constexpr double default_seconds = 0.1;

/// A search stops at the first of these that it meets, and always inside the referee's clock.
/// 0 sets no limit. Unless a clock stops it, a search gives the same move every time.
struct Limits {
    int depth = 0;           ///< Moves to look ahead. MCTS has no use for it.
    std::uint64_t nodes = 0; ///< Positions to visit or, for MCTS, simulations.
    double seconds = 0;      ///< `forever` takes all that the referee's clock can spare.

    bool by_time_alone() const { return depth == 0 && nodes == 0; }
};

/// How much of `seconds` on the referee's clock a search can use and still answer in time.
inline double safe_part(double seconds) {
    // A coarse clock may tick twice before the answer is in, and memory takes time to give back.
    constexpr double two_ticks = 0.008;
    return std::max(seconds / 2, seconds * 0.97 - two_ticks);
}

/// One move's share of the clock for the whole game. `moves_left` counts both seats' moves.
inline double share_of_clock(double clock, double increment, int moves_left) {
    constexpr int most_moves_to_plan_for = 30;
    constexpr double kept_for_the_ending = 0.03;
    const int own_moves = std::min(moves_left / 2 + 1, most_moves_to_plan_for);
    const double spare = std::max(0.0, clock - kept_for_the_ending);
    return std::min(spare, spare / own_moves + increment * 0.8);
}

/// The moves that both seats may still make before the game is drawn.
template <Rules G> int moves_left(const Turn<G>& turn) {
    return turn.move_limit() > 0 ? turn.move_limit() - turn.move_number() + 1
                                 : std::numeric_limits<int>::max();
}

/// What one search has left. The search calls spend() at every node.
class Budget {
public:
    /// For a search outside a game, timed by the wall clock.
    explicit Budget(const Limits& limits) : Budget(limits, forever, forever) {}

    /// For a move in a game. Unless a depth or a count of nodes is given, a forced move gets only
    /// a very short search, so that the record has a score for it.
    template <Rules G>
    Budget(const Limits& limits, const Turn<G>& turn)
        : Budget(limits, turn.time_left(),
                 share_of_clock(turn.clock(), turn.increment(), moves_left(turn))) {
        constexpr double glance = 0.0005;
        if (turn.moves().size() == 1 && limits.by_time_alone()) {
            allowed_ = std::min(allowed_, glance);
        }
        if (first_reading_ != forever) {
            countdown_ = [&turn] { return turn.time_left(); };
        } else if (const auto cpu = allowed_ != forever ? turn.cpu_seconds() : std::nullopt) {
            countdown_ = [&turn] { return -*turn.cpu_seconds(); };
            first_reading_ = reading_ = -*cpu;
        }
    }

    /// Counts a node, or several. Gives false, and counts none, once the search has to stop.
    bool spend(std::uint64_t nodes = 1) {
        if (nodes_ >= next_check_ && !check()) {
            return false;
        }
        nodes_ += nodes;
        return true;
    }

    bool exhausted() const { return exhausted_; }
    bool out_of_nodes() const { return limits_.nodes > 0 && nodes_ >= limits_.nodes; }
    std::uint64_t nodes() const { return nodes_; }

    /// The depth that was asked for, if it is less than `most`.
    int depth(int most) const { return limits_.depth > 0 ? std::min(limits_.depth, most) : most; }

    bool by_depth_alone() const {
        return limits_.depth > 0 && limits_.nodes == 0 && limits_.seconds <= 0;
    }

    /// As of the last look at the clock, which was a moment ago.
    double seconds_left() const { return allowed_ - spent_; }

private:
    using Wall = std::chrono::steady_clock;

    Budget(const Limits& limits, double time_left, double share)
        : limits_(limits), first_reading_(time_left), reading_(time_left),
          allowed_(std::min(safe_part(time_left), share)) {
        if (limits.seconds > 0) {
            allowed_ = std::min(allowed_, limits.seconds);
        }
        const bool no_plan = limits.seconds <= 0 && share == forever;
        if (limits.by_time_alone() && (no_plan || allowed_ == forever)) {
            allowed_ = std::min(allowed_, default_seconds);
        }
    }

    static double between(Wall::time_point from, Wall::time_point to) {
        return std::chrono::duration<double>(to - from).count();
    }

    /// The first node is always granted, so that every search has something to report.
    bool check() {
        const std::uint64_t most = limits_.nodes > 0 ? limits_.nodes : ~std::uint64_t{0};
        exhausted_ = exhausted_ || nodes_ >= most || (nodes_ > 0 && out_of_time());
        next_check_ = exhausted_ ? 0 : std::min(nodes_ + stride_, most);
        return !exhausted_;
    }

    /// A node may take nanoseconds or, with a slow heuristic, milliseconds. So the cheap wall clock
    /// sets the pace, and the referee's, which may cost a system call, is read far less often.
    bool out_of_time() {
        constexpr double brief = 100e-6;
        constexpr std::uint64_t longest_stride = 64;
        const Wall::time_point now = Wall::now();
        stride_ = between(checked_, now) < brief ? std::min(stride_ * 2, longest_stride) : 1;
        checked_ = now;
        if (between(read_, now) < brief) {
            return false;
        }
        const double before = spent_;
        read_clock(now);
        return spent_ + (spent_ - before) >= allowed_; // The next step may be as long as the last.
    }

    /// While the referee's clock stands still, being coarse or infinite, the wall clock fills in.
    void read_clock(Wall::time_point now) {
        read_ = now;
        if (const double reading = countdown_(); reading != reading_) {
            reading_ = reading;
            ticked_ = now;
        }
        const double charged = reading_ == forever ? 0 : first_reading_ - reading_;
        spent_ = charged + between(ticked_, now);
    }

    Limits limits_;
    std::uint64_t nodes_ = 0;
    std::uint64_t next_check_ = 0;
    std::uint64_t stride_ = 1;
    bool exhausted_ = false;

    /// Falls as the referee's clock runs.
    std::function<double()> countdown_ = [] { return forever; };
    double first_reading_;
    double reading_;
    double allowed_;
    double spent_ = 0;
    Wall::time_point checked_ = Wall::now();
    Wall::time_point read_ = checked_;
    Wall::time_point ticked_ = checked_; ///< When the referee's clock was last seen to move.
};

} // namespace dagor::search
