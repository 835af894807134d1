// A thread that watches one worker. It collects what the worker prints, so that printing never
// blocks. It kills a worker that exceeds a limit, which ends any wait on the worker's channel.
#pragma once

#include "base/log.hpp"
#include "os/process.hpp"

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

namespace dagor::host {

class Watchdog {
public:
    /// Why it killed the worker.
    enum class Verdict { None, OutOfTime, Asleep, TooManyThreads, OutOfMemory, Interrupted };

    /// Seconds that a worker may sleep during a request, on top of its CPU time for it.
    static constexpr double sleep_allowance = 1;

    /// `max_memory` is in bytes, as os::Usage::own_memory counts them.
    Watchdog(const os::Process& process, int max_threads, std::size_t max_memory);
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;
    ~Watchdog() { stop(); }

    /// A request begins. The worker is killed when its CPU clock passes `cpu_deadline`, or when
    /// it has slept for `sleep` seconds and the allowance.
    void begin_request(double cpu_deadline, double sleep) {
        cpu_deadline_.store(cpu_deadline, std::memory_order_relaxed);
        sleep_limit_.store(sleep + sleep_allowance, std::memory_order_relaxed);
        const std::uint64_t number = requests_.load(std::memory_order_relaxed) + 1;
        requests_.store(number, std::memory_order_relaxed);
        set_request(number);
    }

    void end_request() { set_request(0); }

    /// During the last request.
    double seconds_slept() const { return seen_request_ == requests_ ? slept_.load() : 0; }

    /// Kills the worker, and waits for the thread. The process may then be finished.
    Verdict stop();

    void add_to_log(std::string_view text);
    std::string take_log();

    /// As of the last look at the worker.
    std::size_t peak_memory() const { return peak_memory_; }

private:
    void set_request(std::uint64_t number) {
        request_ = number;
        if (may_run_on_) {
            freeze_between_requests();
        }
    }

    /// A worker that ran on would take CPU from the opponent, which shares its core.
    void freeze_between_requests();
    double sleep_in(double elapsed, double cpu_used);
    void watch();
    Verdict inspect(double elapsed);
    /// False once the worker's output is closed.
    bool take_in_output();

    const os::Process* process_;
    int max_threads_;
    std::size_t max_memory_;

    std::atomic<std::uint64_t> requests_ = 0;
    std::atomic<std::uint64_t> request_ = 0; // The number of the one under way, or 0.
    std::atomic<double> cpu_deadline_ = std::numeric_limits<double>::infinity();
    std::atomic<double> sleep_limit_ = 0;
    std::atomic<std::size_t> peak_memory_ = 0;

    std::atomic<bool> may_run_on_ = false;        // It has had threads, or has worked out of turn.
    std::atomic<std::uint64_t> seen_request_ = 0; // The one that slept_ is of.
    std::atomic<double> slept_ = 0;

    // The thread's own.
    double seen_cpu_ = 0;
    std::uint64_t idle_after_ = 0; // The last request, if none was under way at the last look.
    double stood_still_ = 0;
    Verdict verdict_ = Verdict::None;

    std::mutex mutex_; // Guards the three below, reading the worker's output, and freezing it.
    std::condition_variable stopping_changed_;
    bool stopping_ = false;
    Log log_;

    std::thread thread_;
};

} // namespace dagor::host
