// Counts the work of one call to a solver, and shares it out among methods that take turns.
#pragma once

#include <dagor/search/budget.hpp>
#include <dagor/solve/solution.hpp>

#include <cstdint>
#include <functional>
#include <utility>

namespace dagor::solve::detail {

class Meter {
public:
    static constexpr std::uint64_t endless = ~std::uint64_t{0} / 2;

    /// `watch` gives a reason to stop, if there is one.
    Meter(search::Budget& budget, std::function<Stop(std::uint64_t nodes)> watch)
        : budget_(&budget), watch_(std::move(watch)) {}

    /// Counts nodes. Gives false, and counts none, once the turn or the whole call is over.
    bool spend(std::uint64_t nodes = 1) {
        if (paused_ || nodes_ >= turn_ends_) {
            paused_ = true;
        } else if (!budget_->spend(nodes)) {
            stop(budget_->out_of_nodes() ? Stop::Nodes : Stop::Time);
        } else if (nodes_ += nodes; nodes_ >= next_watch_) {
            next_watch_ = nodes_ + between_watches;
            stop(watch_(nodes_));
        }
        return !paused_;
    }

    void begin_turn(std::uint64_t nodes) {
        turn_ends_ = nodes_ + nodes;
        paused_ = stopped();
    }

    void end_turn() { paused_ = true; }
    bool paused() const { return paused_; }

    void stop(Stop reason) {
        stop_ = stopped() ? stop_ : reason;
        paused_ = paused_ || stopped();
    }

    bool stopped() const { return stop_ != Stop::None; }
    Stop reason() const { return stop_; }
    std::uint64_t nodes() const { return nodes_; }

private:
    static constexpr std::uint64_t between_watches = 1U << 14;

    search::Budget* budget_;
    std::function<Stop(std::uint64_t)> watch_;
    std::uint64_t nodes_ = 0;
    std::uint64_t next_watch_ = between_watches;
    std::uint64_t turn_ends_ = endless;
    bool paused_ = false;
    Stop stop_ = Stop::None;
};

} // namespace dagor::solve::detail
