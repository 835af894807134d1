#include "runner/runner.hpp"

#include "base/errors.hpp"
#include "base/stopwatch.hpp"
#include "os/system.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Batch = WorkQueue::Batch;

/// One thread, with the table of the job that it is playing.
class TableThread {
public:
    TableThread(WorkQueue& queue, int core) : queue_(&queue), core_(core) {}

    /// Quick games go in long batches, so that tables seldom meet at the queue. Slow ones go one at
    /// a time, so that the tables finish together, and each result is stored as soon as it is
    /// known.
    void run() {
        constexpr std::uint64_t longest_batch = 2048;
        constexpr double batch_seconds = 0.010;
        std::uint64_t most = 1;
        for (Batch batch; (batch = queue_->exchange(std::move(batch), most)).entry;) {
            const Stopwatch stopwatch;
            try {
                play(batch);
            } catch (...) {
                fail(batch, std::current_exception());
            }
            const auto length = static_cast<double>(batch.end - batch.first);
            most = static_cast<std::uint64_t>(
                std::clamp<double>(length * batch_seconds / stopwatch.seconds(), 1,
                                   std::min<double>(2 * length, longest_batch)));
        }
    }

private:
    void play(Batch& batch) {
        if (entry_ != batch.entry) {
            table_.reset();
            entry_ = batch.entry;
        }
        const Job& job = entry_->job;
        batch.results.reserve(batch.end - batch.first);
        for (auto place = batch.first;
             place < batch.end && place < entry_->end && !queue_->stopped() && !batch.ends_job;
             ++place) {
            GameResult result = play_game(job, job.games[place]);
            batch.ends_job = job.is_last && job.is_last(result);
            batch.results.push_back(std::move(result));
        }
        if (batch.ends_job || batch.end >= entry_->end) {
            table_.reset(); // Its workers are not left to wait for the next job.
        }
    }

    void fail(const Batch& batch, const std::exception_ptr& error) {
        const Job& job = batch.entry->job;
        if (!job.on_error) {
            return queue_->stop(error);
        }
        table_.reset();
        queue_->cancel(batch.entry);
        job.on_error(error);
    }

    GameResult play_game(const Job& job, std::uint64_t index) {
        GameResult result = with_one_retry([&](bool last_try) {
            if (!table_ || last_try) {
                set_up_table(job);
            }
            table_->set_last_try(last_try);
            return job.play ? job.play(*table_, index) : table_->play(index);
        });
        // A cluster signals the workers too, and one may die before the host hears of it.
        if (os::interrupted() && (is_fault(result.reason) || result.moves == 0)) {
            throw Abandoned();
        }
        return result;
    }

    void set_up_table(const Job& job) {
        // A round trip to a worker costs ten times as much between two cores as within one.
        const bool has_workers = std::ranges::any_of(job.spec->players, &Entrant::in_worker);
        if (std::exchange(is_pinned_, has_workers) != has_workers) {
            has_workers ? os::pin_thread({core_}) : os::unpin_thread();
        }
        table_.emplace(*job.spec, job.extras);
    }

    WorkQueue* queue_;
    int core_;
    bool is_pinned_ = false;
    std::shared_ptr<WorkQueue::Entry> entry_; ///< Keeps the table's spec alive.
    std::optional<Table> table_;
};

} // namespace

unsigned usual_table_count() {
    const auto cores = static_cast<double>(os::usable_cores().size());
    return static_cast<unsigned>(
        std::clamp(std::ceil(os::cpu_quota().value_or(cores)), 1.0, cores));
}

Runner::Runner(unsigned tables) : max_tables_(std::max(tables, 1U)), cores_(os::usable_cores()) {}

Runner::~Runner() { join_tables(); }

WorkQueue::Ticket Runner::submit(Job job) {
    const std::uint64_t tables = job.one_table ? 1 : job.games.size();
    // The threads come first, so that the job is not left in the queue if one cannot be made.
    const std::lock_guard lock(threads_mutex_);
    for (std::uint64_t added = 0;
         added < tables && threads_.size() < max_tables_ && !queue_.stopped(); ++added) {
        const int core = cores_[threads_.size() % cores_.size()];
        threads_.emplace_back([this, core] { TableThread(queue_, core).run(); });
    }
    return queue_.add(std::move(job));
}

bool Runner::run(const std::function<void()>& on_pause) {
    constexpr std::chrono::milliseconds moment{50};
    for (auto last_pause = std::chrono::steady_clock::now();
         auto batches = queue_.collect(moment);) {
        hand_over(*batches);
        if (std::chrono::steady_clock::now() - last_pause >= moment) {
            on_pause();
            last_pause = std::chrono::steady_clock::now();
        }
    }
    if (!queue_.stopped()) {
        on_pause();
        return true;
    }
    join_tables();
    auto [batches, error] = queue_.drain();
    hand_over(batches);
    on_pause();
    try {
        std::rethrow_exception(error ? error : std::make_exception_ptr(Abandoned()));
    } catch (const Abandoned&) {
        return false;
    }
}

void Runner::hand_over(std::vector<Batch>& batches) {
    for (Batch& batch : batches) {
        WorkQueue::Entry& entry = *batch.entry;
        for (GameResult& result : batch.results) {
            if (!entry.cancelled && entry.job.on_result && !entry.job.on_result(result)) {
                queue_.cancel(batch.entry);
            }
        }
        if (batch.ends_job && !entry.cancelled && entry.job.on_end) {
            entry.job.on_end();
        }
    }
}

void Runner::join_tables() {
    queue_.stop();
    const std::lock_guard lock(threads_mutex_);
    threads_.clear();
}

bool run_job(Job job, unsigned tables) {
    Runner runner(tables);
    runner.submit(std::move(job));
    return runner.run();
}

} // namespace dagor::host
