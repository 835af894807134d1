// Deals out the games of jobs to the tables, and puts each job's results back in order. Any thread
// may call it.
#pragma once

#include "runner/job.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace dagor::host {

class WorkQueue {
public:
    /// A job that has been added. A "place" counts its games from 0.
    struct Entry {
        std::uint64_t id = 0;
        Job job;
        /// No game is wanted from this place on. It only ever falls.
        std::atomic<std::uint64_t> end = 0;
        std::atomic<bool> cancelled = false;
        std::uint64_t next = 0; ///< The first place that no table has claimed.
        std::uint64_t due = 0;  ///< The first place whose result is not ready to be collected.
        unsigned tables = 0;
        /// The results of batches that wait for an earlier batch, by their first place.
        std::map<std::uint64_t, std::vector<GameResult>> early;
    };

    /// Games in a row of one job, which one table plays.
    struct Batch {
        std::shared_ptr<Entry> entry;
        std::uint64_t first = 0;
        std::uint64_t end = 0;
        std::vector<GameResult> results;
        bool ends_job = false;
    };

    using Ticket = std::weak_ptr<Entry>;

    Ticket add(Job job);
    void cancel(const Ticket& ticket);

    /// Takes in the batch that a table has played, if any, and waits for its next one: of up to
    /// `most` games if that is of the same job, and else of one. It has no entry after stop().
    Batch exchange(Batch played, std::uint64_t most);

    /// The batches that are ready, after a wait of up to `patience`. Nothing once no job is left,
    /// or after stop().
    std::optional<std::vector<Batch>> collect(std::chrono::milliseconds patience);

    /// Deals out no more. The first `error` is kept.
    void stop(const std::exception_ptr& error = nullptr);
    bool stopped() const { return stopped_.load(std::memory_order_relaxed); }

    /// For when the tables have ended: every result that is left, with gaps among them, and the
    /// error.
    std::pair<std::vector<Batch>, std::exception_ptr> drain();

private:
    /// Bounds the results that wait, and so the memory, when one table or the collector is slow.
    static constexpr std::uint64_t max_waiting = 16384;

    /// The highest priority comes first, and then the earliest job.
    using Order = std::pair<std::int64_t, std::uint64_t>;
    static Order order_of(const Entry& entry) {
        return {-std::int64_t{entry.job.priority}, entry.id};
    }

    void take_in(Batch batch);
    std::shared_ptr<Entry> choose(const std::shared_ptr<Entry>& current) const;

    std::mutex mutex_;
    std::condition_variable work_changed_;
    std::condition_variable results_changed_;
    std::map<Order, std::shared_ptr<Entry>> open_;
    std::vector<Batch> ready_;
    std::uint64_t ready_games_ = 0;
    bool is_urgent_ = false; ///< The collector is not to wait for more.
    std::uint64_t last_id_ = 0;
    std::atomic<bool> stopped_ = false;
    std::exception_ptr error_;
};

} // namespace dagor::host
