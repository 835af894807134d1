#include "worker/watched_process.hpp"

#include "os/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <thread>
#include <utility>

namespace dagor::host {

WatchedProcess::WatchedProcess(const os::Command& command,
                               std::span<const os::Snapshot* const> snapshots, std::size_t memory,
                               std::size_t max_own_memory)
    : memory_(memory), max_own_memory_(max_own_memory), process_(command, snapshots),
      watchdog_(process_, Limits::max_threads, max_own_memory_) {}

void WatchedProcess::end_request() {
    watchdog_.end_request();
    // Reading another process's CPU clock would add a tenth to a quick move. A worker has one core,
    // so for such a move the wall time will do. The next reading settles the difference.
    using namespace std::chrono_literals;
    const Clock::time_point now = Clock::now();
    if (now - sent_ < 50us && now - last_reading_ < 1ms) {
        seconds_used_ = std::chrono::duration<double>(now - sent_).count();
        charged_ += seconds_used_;
    } else {
        const double cpu = process_.cpu_seconds();
        seconds_used_ = std::max(0.0, cpu - std::exchange(charged_, cpu));
        last_reading_ = now;
    }
}

void WatchedProcess::require_within_memory() const {
    if (process_.usage().own_memory > max_own_memory_) {
        throw fault_for_memory();
    }
}

std::size_t WatchedProcess::peak_memory() {
    if (!stopped_) {
        peak_memory_ = std::max(peak_memory_, process_.usage().peak_memory);
    }
    return std::max(peak_memory_, watchdog_.peak_memory());
}

/// A killed process takes a moment to end, and longer if it has much memory. One that keeps running
/// has closed the channel itself.
bool WatchedProcess::await_end() {
    constexpr double patience = 0.25;
    watchdog_.begin_request(unlimited, unlimited); // A frozen one would never end.
    const double cpu = process_.cpu_seconds();
    for (double slept = 0; !process_.has_ended();) {
        constexpr std::chrono::duration<double> pause(0.001);
        std::this_thread::sleep_for(pause);
        slept += is_running() ? 0 : pause.count();
        if (slept + process_.cpu_seconds() - cpu > patience) {
            return false;
        }
    }
    return true;
}

WatchedProcess::End WatchedProcess::stop(const Allowance& time) {
    const Watchdog::Verdict verdict = watchdog_.stop();
    const os::Ending ending = process_.finish();
    stopped_ = true;
    if (verdict == Watchdog::Verdict::Interrupted || os::interrupted()) {
        throw Abandoned();
    }
    return {ending, fault_for(verdict, time), verdict == Watchdog::Verdict::Asleep};
}

std::optional<Fault> WatchedProcess::fault_for(Watchdog::Verdict verdict,
                                               const Allowance& time) const {
    switch (verdict) {
    case Watchdog::Verdict::OutOfTime:
        return fault_for_overtime(time.limit());
    case Watchdog::Verdict::Asleep:
        return Fault(Reason::Timeout,
                     time.sleep < time.seconds && time.seconds != unlimited
                         ? "slept or waited for longer, in all, than its clock allows"
                         : fmt::format("slept or waited for {:.3g} s without answering",
                                       time.sleep + Watchdog::sleep_allowance));
    case Watchdog::Verdict::TooManyThreads:
        return Fault(Reason::Memory,
                     fmt::format("had more than {} threads at once", Limits::max_threads));
    case Watchdog::Verdict::OutOfMemory:
        return fault_for_memory();
    default:
        return std::nullopt;
    }
}

Fault WatchedProcess::fault_for_overtime(double seconds) const {
    // Filling memory takes time, so the memory may be the real cause.
    const std::size_t held = watchdog_.peak_memory();
    Fault overtime = Fault::overtime(seconds_used_, seconds);
    if (held < memory_ / 8) {
        return overtime;
    }
    return {held > memory_ / 4 * 3 ? Reason::Memory : Reason::Timeout,
            fmt::format("{}, and had filled {} of its {} MiB", overtime.what(), held / mebibyte,
                        memory_ / mebibyte)};
}

Fault WatchedProcess::fault_for_memory() const {
    return {Reason::Memory, fmt::format("used more than its {} MiB of memory", memory_ / mebibyte)};
}

} // namespace dagor::host
