#include "match/match.hpp"

#include "base/stopwatch.hpp"
#include "os/system.hpp"
#include "os/terminal.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Batch = std::vector<GameResult>;

/// Deals out runs of games to the tables, and puts their results back in order.
class Dispatcher {
public:
    struct Run {
        std::uint64_t first;
        std::uint64_t end;
    };

    Dispatcher(const MatchPlan& plan, unsigned tables)
        : next_(plan.first), due_(plan.first), end_(plan.first + plan.games), tables_(tables) {}

    /// The next run of up to `most` games. It is empty when there is no more to do.
    Run claim(std::uint64_t most) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return stopped_ || next_ - due_ < max_ahead; });
        const std::uint64_t first = next_;
        next_ += stopped_ ? 0 : std::min(most, end_ - next_);
        return {first, next_};
    }

    void deliver(Batch batch) {
        if (!batch.empty()) {
            update([&] { finished_.emplace(batch.front().index, std::move(batch)); });
        }
    }

    /// A table has played its last game. If `error` is set, so have the others.
    void leave(const std::exception_ptr& error) {
        update([&] {
            --tables_;
            error_ = error_ ? error_ : error;
            stopped_ = stopped_ || error;
        });
    }

    /// Waits for the next results. Once every table has left, it no longer waits at a gap.
    std::optional<Batch> collect() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return tables_ == 0 || finished_.contains(due_); });
        if (finished_.empty()) {
            return std::nullopt;
        }
        Batch batch = std::move(finished_.extract(finished_.begin()).mapped());
        due_ = batch.back().index + 1;
        changed_.notify_all();
        return batch;
    }

    void stop() {
        update([&] { stopped_ = true; });
    }

    bool stopped() const { return stopped_.load(std::memory_order_relaxed); }

    /// Once collect() has given nothing.
    const std::exception_ptr& error() const { return error_; }

private:
    /// Bounds the results that wait, and so the memory, when one table is slow.
    static constexpr std::uint64_t max_ahead = 16384;

    template <class Change> void update(Change&& change) {
        const std::lock_guard lock(mutex_);
        change();
        changed_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::uint64_t next_;
    std::uint64_t due_;
    std::uint64_t end_;
    unsigned tables_;
    std::atomic<bool> stopped_ = false;
    std::map<std::uint64_t, Batch> finished_;
    std::exception_ptr error_;
};

/// Quick games go in long runs, so that tables seldom meet at the lock. Slow ones go one at a time,
/// so that the tables finish together, and each result is stored as soon as it is known.
void play_runs(Table& table, Dispatcher& dispatcher, Batch& batch) {
    constexpr std::uint64_t longest_run = 2048;
    constexpr double run_seconds = 0.010;
    for (std::uint64_t length = 1;;) {
        const auto [first, end] = dispatcher.claim(length);
        if (first == end) {
            return;
        }
        const Stopwatch stopwatch;
        batch.reserve(end - first);
        for (std::uint64_t index = first; index < end && !dispatcher.stopped(); ++index) {
            if (os::interrupted()) {
                throw Abandoned();
            }
            batch.push_back(table.play(index));
        }
        dispatcher.deliver(std::exchange(batch, {}));
        const double fitting = static_cast<double>(length) * run_seconds / stopwatch.seconds();
        length = static_cast<std::uint64_t>(
            std::clamp<double>(fitting, 1, std::min(2 * length, longest_run)));
    }
}

void run_table(const Conditions& conditions, Pairing pairing, Extras extras, int core,
               Dispatcher& dispatcher) {
    Batch batch;
    std::exception_ptr error;
    try {
        // A round trip to a worker costs ten times as much between two cores as within one.
        if (pairing[0]->in_worker() || pairing[1]->in_worker()) {
            os::pin_thread({core});
        }
        Table table(conditions, pairing, extras);
        play_runs(table, dispatcher, batch);
    } catch (...) {
        error = std::current_exception();
    }
    dispatcher.deliver(std::move(batch));
    dispatcher.leave(error);
}

} // namespace

bool play_match(const Conditions& conditions, Pairing pairing, const MatchPlan& plan,
                const ResultSink& sink) {
    const os::Interruptible interruptible;
    const std::vector<int> cores = os::usable_cores();
    const auto tables = static_cast<unsigned>(std::min<std::uint64_t>(plan.jobs, plan.games));
    Dispatcher dispatcher(plan, tables);
    std::vector<std::jthread> threads;
    // However this function ends, the tables stop before they are waited for.
    const std::unique_ptr<Dispatcher, void (*)(Dispatcher*)> stopper(
        &dispatcher, [](Dispatcher* it) { it->stop(); });
    for (unsigned table = 0; table < tables; ++table) {
        threads.emplace_back(run_table, std::cref(conditions), pairing, plan.extras,
                             cores[table % cores.size()], std::ref(dispatcher));
    }
    while (std::optional<Batch> batch = dispatcher.collect()) {
        if (!std::ranges::all_of(*batch, std::cref(sink))) {
            return true;
        }
    }
    try {
        if (dispatcher.error()) {
            std::rethrow_exception(dispatcher.error());
        }
    } catch (const Abandoned&) {
        return false;
    }
    return true;
}

} // namespace dagor::host
