// Whoever sits in a seat: a plugin in this process or in a worker, a program, or a person.
#pragma once

#include "plugin/fault.hpp"
#include "plugin/instance.hpp"
#include "worker/limits.hpp"

#include <array>
#include <cstddef>
#include <string>

namespace dagor::host {

/// A game is new_game, choose for each move, and end_game. Each may throw a Fault, or
/// Abandoned.
class Player {
public:
    virtual ~Player() = default;

    /// Asks for a drawing with each choice. It comes before the first game.
    virtual void keep_drawings() {}

    /// `names` is by seat.
    virtual void new_game(const std::array<const char*, 2>& names) = 0;

    /// Valid until the next call. The move has not been checked.
    virtual const Choice& choose(const dagor_turn& turn, const Allowance& time) = 0;

    virtual void end_game(const dagor_turn& turn, const Allowance& time) = 0;

    /// Comes after a fault: whatever it holds is not to be used again.
    virtual void dismiss() {}

    /// Whether its process has played earlier games, whose leaks and statics it still has.
    virtual bool is_reused() const { return false; }

    /// What it has printed since the last call, within the bounds of a Log.
    virtual std::string take_log() { return {}; }

    /// The most bytes of RAM that it has held, where that is known.
    virtual std::size_t peak_memory() { return 0; }

    /// What the last call to choose was charged.
    double seconds_used() const { return seconds_used_; }
    /// For how long it slept during that call, where that was long enough to be seen.
    double seconds_slept() const { return seconds_slept_; }

protected:
    void set_seconds_slept(double seconds) { seconds_slept_ = seconds; }
    void set_seconds_used(double seconds) { seconds_used_ = seconds; }

private:
    double seconds_used_ = 0;
    double seconds_slept_ = 0;
};

} // namespace dagor::host
