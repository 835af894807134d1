// Times the players that run on one thread of the host, by that thread's CPU.
//
// The CPU clock takes ten times as long to read as a quick player takes to move. So after a quick
// move, the next thousand are watched by the coarse clock alone, and charged the same as that one.
// If the coarse clock ticks during one, or the player asks for the time, it is measured after all.
#pragma once

#include "os/system.hpp"

#include <algorithm>
#include <chrono>

namespace dagor::host {

class LocalClock {
public:
    void start() {
        exact_ = unmeasured_left_ == 0;
        if (exact_) {
            cpu_start_ = read_cpu();
        } else {
            coarse_start_ = os::coarse_time();
        }
    }

    /// Seconds since start().
    double elapsed() {
        if (exact_) {
            return read_cpu() - cpu_start_;
        }
        // The move began after the last reading of the CPU clock, and took no more than the wall
        // time. One tick is taken off, so that the coarse clock's error is in the player's favour.
        const double wall =
            std::chrono::duration<double>(os::coarse_time() - coarse_start_).count();
        const double before = last_reading();
        const double now = read_cpu();
        const double used = std::clamp(wall - longest_tick, 0.0, now - before);
        exact_ = true;
        cpu_start_ = now - used;
        return used;
    }

    /// What to charge for the move since start().
    double stop() {
        if (!exact_ && os::coarse_time() == coarse_start_) {
            --unmeasured_left_;
            return quick_move_;
        }
        const double seconds = elapsed();
        const bool quick = seconds < quick_limit;
        unmeasured_left_ = quick && exact_from_start() ? quick_run : 0;
        quick_move_ = quick ? seconds : quick_move_;
        return seconds;
    }

private:
    static constexpr double quick_limit = 20e-6;
    static constexpr double longest_tick = 0.010;
    static constexpr int quick_run = 1000;

    bool exact_from_start() const { return unmeasured_left_ == 0; }

    /// The players on a thread share it, so that it never lies before a slow move of the other's.
    static double& last_reading() {
        thread_local double seconds = 0;
        return seconds;
    }

    static double read_cpu() { return last_reading() = os::thread_cpu_seconds(); }

    bool exact_ = true;
    int unmeasured_left_ = 0;
    double cpu_start_ = 0;
    std::chrono::nanoseconds coarse_start_{};
    double quick_move_ = 0;
};

} // namespace dagor::host
