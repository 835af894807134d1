// A player's process, with its watchdog and its clock. A plugin's worker and a program by lines are
// both one, so the same limits hold for them.
#pragma once

#include "os/process.hpp"
#include "plugin/fault.hpp"
#include "worker/limits.hpp"
#include "worker/watchdog.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dagor::host {

class WatchedProcess {
public:
    struct End {
        os::Ending ending;
        std::optional<Fault> fault; ///< The limit that it was ended for.
        bool was_asleep = false;
    };

    /// `memory` is the bytes that the player was promised. Where the kernel's limit is looser than
    /// that, `max_own_memory` is what the whole process may hold.
    WatchedProcess(const os::Command& command, std::span<const os::Snapshot* const> snapshots,
                   std::size_t memory, std::size_t max_own_memory = SIZE_MAX);

    os::Channel& channel() { return process_.channel(); }
    bool is_running() const { return process_.is_running().value_or(false); }
    double cpu_seconds() const { return process_.cpu_seconds(); }

    /// Where its CPU clock will stand when a request of `seconds` is overdue.
    double cpu_deadline(double seconds) const { return charged_ + seconds; }

    /// Until end_request, the process is killed if it exceeds a limit, which closes its channel.
    void begin_request(const Allowance& time) {
        watchdog_.begin_request(cpu_deadline(time.limit()), time.sleep);
        sent_ = Clock::now();
    }

    void end_request();

    /// Throws a Fault if the last request took more than it was allowed.
    void require_within(const Allowance& time) const {
        if (seconds_used_ > time.limit()) {
            throw fault_for_overtime(time.limit());
        }
    }

    /// Throws a Fault if it holds too much memory now. The watchdog may not have looked yet.
    void require_within_memory() const;

    /// What the last request was charged: all the CPU that the process has used since the one
    /// before, so also what it used out of turn.
    double seconds_used() const { return seconds_used_; }
    double seconds_slept() const { return watchdog_.seconds_slept(); }

    void add_to_log(std::string_view text) { watchdog_.add_to_log(text); }
    std::string take_log() { return watchdog_.take_log(); }
    std::size_t peak_memory();

    /// Gives a process whose channel has closed a moment to end. False if it goes on.
    bool await_end();

    /// Kills it unless it has ended. `time` is that of the last request. Throws Abandoned after
    /// Ctrl-C. Only its log and its peak memory may be asked for after this.
    End stop(const Allowance& time);
    bool is_stopped() const { return stopped_; }

private:
    using Clock = std::chrono::steady_clock;

    std::optional<Fault> fault_for(Watchdog::Verdict verdict, const Allowance& time) const;
    Fault fault_for_overtime(double seconds) const;
    Fault fault_for_memory() const;

    std::size_t memory_;
    std::size_t max_own_memory_;
    os::Process process_;
    Watchdog watchdog_;
    bool stopped_ = false;
    double charged_ = 0; // Where its CPU clock stood at the last answer.
    Clock::time_point sent_;
    Clock::time_point last_reading_;
    double seconds_used_ = 0;
    std::size_t peak_memory_ = 0;
};

} // namespace dagor::host
