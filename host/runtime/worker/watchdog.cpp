#include "worker/watchdog.hpp"

#include "os/system.hpp"
#include "os/terminal.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {
namespace {

/// Seconds between looks at the worker. An answer is judged exactly when it comes, so this only
/// bounds how long a runaway goes on.
constexpr double tick = 0.025;

} // namespace

Watchdog::Watchdog(const os::Process& process, int max_threads, std::size_t max_memory)
    : process_(&process), max_threads_(max_threads), max_memory_(max_memory),
      thread_([this] { watch(); }) {}

Watchdog::Verdict Watchdog::stop() {
    if (thread_.joinable()) {
        {
            const std::lock_guard lock(mutex_);
            stopping_ = true;
        }
        stopping_changed_.notify_one();
        process_->kill();
        thread_.join();
    }
    return verdict_;
}

void Watchdog::add_to_log(std::string_view text) {
    const std::lock_guard lock(mutex_);
    log_.add(text);
}

std::string Watchdog::take_log() {
    take_in_output();
    const std::lock_guard lock(mutex_);
    return log_.take();
}

void Watchdog::watch() {
    // Off the worker's core, where a swarm of its threads could keep us waiting.
    os::unpin_thread();
    double last_look = os::coarse_seconds();
    while (verdict_ == Verdict::None) {
        process_->await_output(tick);
        const std::chrono::duration<double> pause(take_in_output() ? 0 : tick);
        if (std::unique_lock lock(mutex_);
            stopping_changed_.wait_for(lock, pause, [&] { return stopping_; })) {
            return;
        }
        if (const double now = os::coarse_seconds(); now - last_look > tick / 2) {
            // A long gap means that the host was suspended, which is not the worker's doing.
            verdict_ = inspect(std::min(now - std::exchange(last_look, now), 4 * tick));
        }
    }
    process_->kill();
}

Watchdog::Verdict Watchdog::inspect(double elapsed) {
    if (os::interrupted()) {
        return Verdict::Interrupted;
    }
    const os::Usage usage = process_->usage();
    peak_memory_ = std::max<std::size_t>(peak_memory_, usage.peak_memory);
    if (usage.threads > max_threads_) {
        return Verdict::TooManyThreads;
    }
    if (usage.own_memory > max_memory_) {
        return Verdict::OutOfMemory;
    }
    // The clock is read first, so that it is never held against an older request's deadline.
    const double cpu = process_->cpu_seconds();
    const std::uint64_t request = request_.load(std::memory_order_acquire);
    if (request != 0 && cpu > cpu_deadline_) {
        return Verdict::OutOfTime;
    }
    const double used = cpu - std::exchange(seen_cpu_, cpu);
    const std::uint64_t idle_after = request == 0 ? requests_.load() : 0;
    const bool stayed_idle =
        std::exchange(idle_after_, idle_after) == idle_after && idle_after != 0;
    if ((usage.threads > 1 || (stayed_idle && used > tick / 10)) && !may_run_on_.exchange(true)) {
        freeze_between_requests();
    }
    if (request == 0) {
        return Verdict::None;
    }
    if (request != seen_request_) {
        slept_ = stood_still_ = 0;
        seen_request_ = request;
    } else if (const double slept = sleep_in(elapsed, used); request == request_) {
        slept_ = slept_ + slept;
    }
    return slept_ > sleep_limit_ ? Verdict::Asleep : Verdict::None;
}

/// Waiting for a core is not sleeping, so a busy machine costs nobody a game.
double Watchdog::sleep_in(double elapsed, double cpu_used) {
    // Where its threads are hidden from us. No scheduler keeps one waiting for this long.
    constexpr double surely_asleep = 20;
    stood_still_ = cpu_used > 0 ? 0 : stood_still_ + elapsed;
    const bool asleep =
        elapsed > cpu_used && !process_->is_running().value_or(stood_still_ < surely_asleep);
    return asleep ? elapsed - cpu_used : 0;
}

void Watchdog::freeze_between_requests() {
    const std::lock_guard lock(mutex_);
    process_->set_frozen(request_ == 0);
}

bool Watchdog::take_in_output() {
    std::array<char, std::size_t{1} << 16> bytes; // All that a pipe holds.
    const std::lock_guard lock(mutex_);
    const std::optional<std::size_t> count = process_->read_output(bytes);
    log_.add({bytes.data(), count.value_or(0)});
    return count.has_value();
}

} // namespace dagor::host
