#include "runner/work_queue.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace dagor::host {

WorkQueue::Ticket WorkQueue::add(Job job) {
    const auto entry = std::make_shared<Entry>();
    entry->job = std::move(job);
    entry->end = entry->job.games.size();
    const std::lock_guard lock(mutex_);
    entry->id = ++last_id_;
    open_.emplace(order_of(*entry), entry);
    take_in({entry}); // A job with no games has ended already.
    work_changed_.notify_all();
    return entry;
}

void WorkQueue::cancel(const Ticket& ticket) {
    if (const std::shared_ptr<Entry> entry = ticket.lock()) {
        const std::lock_guard lock(mutex_);
        entry->cancelled = true;
        entry->end = 0;
        open_.erase(order_of(*entry));
        results_changed_.notify_one();
    }
}

void WorkQueue::take_in(Batch batch) {
    Entry& entry = *batch.entry;
    if (!open_.contains(order_of(entry))) {
        return;
    }
    if (batch.ends_job) {
        entry.end = std::min<std::uint64_t>(entry.end, batch.first + batch.results.size());
    }
    if (!batch.results.empty()) {
        entry.early.emplace(batch.first, std::move(batch.results));
    }
    while (entry.due < entry.end && entry.early.contains(entry.due)) {
        ready_.push_back(
            {.entry = batch.entry, .results = std::move(entry.early.extract(entry.due).mapped())});
        entry.due += ready_.back().results.size();
        ready_games_ += ready_.back().results.size();
    }
    if (entry.due >= entry.end) {
        ready_.push_back({.entry = batch.entry, .ends_job = true});
        open_.erase(order_of(entry));
    }
    // Waking the collector for each batch would take time from the tables.
    if (entry.due >= entry.end || ready_games_ >= max_waiting / 4) {
        is_urgent_ = true;
        results_changed_.notify_one();
    }
}

/// Starting workers takes time. So a table stays with its job, or else takes one that has no table,
/// and only then helps another table.
std::shared_ptr<WorkQueue::Entry> WorkQueue::choose(const std::shared_ptr<Entry>& current) const {
    const auto has_work = [&](const Entry& entry) {
        return entry.next < entry.end && entry.next - entry.due < max_waiting &&
               (!entry.job.one_table || entry.tables == 0 || &entry == current.get());
    };
    if (current && current->job.one_table && current->next < current->end) {
        return current;
    }
    std::shared_ptr<Entry> best;
    for (const auto& [order, entry] : open_) {
        if (best && entry->job.priority < best->job.priority) {
            break;
        }
        if (!has_work(*entry)) {
            continue;
        }
        if (current && has_work(*current) && current->job.priority >= entry->job.priority) {
            return current;
        }
        if (entry->tables == 0) {
            return entry;
        }
        best = !best || entry->end - entry->next > best->end - best->next ? entry : best;
    }
    return best;
}

WorkQueue::Batch WorkQueue::exchange(Batch played, std::uint64_t most) {
    const std::shared_ptr<Entry> current = played.entry;
    std::unique_lock lock(mutex_);
    if (current) {
        take_in(std::move(played));
        work_changed_.notify_all();
    }
    std::shared_ptr<Entry> entry;
    work_changed_.wait(lock, [&] {
        entry = stopped_ || ready_games_ >= max_waiting ? nullptr : choose(current);
        return entry || stopped_;
    });
    if (!entry) {
        return {};
    }
    if (entry != current) {
        ++entry->tables;
        most = 1;
    }
    if (current && entry != current) {
        --current->tables;
    }
    const std::uint64_t first = entry->next;
    entry->next += std::min(most, entry->end - first);
    return {entry, first, entry->next};
}

std::optional<std::vector<WorkQueue::Batch>>
WorkQueue::collect(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    results_changed_.wait_for(lock, patience,
                              [&] { return is_urgent_ || open_.empty() || stopped_; });
    if (stopped_ || (open_.empty() && ready_.empty())) {
        return std::nullopt;
    }
    is_urgent_ = false;
    if (std::exchange(ready_games_, 0) >= max_waiting) {
        work_changed_.notify_all();
    }
    return std::exchange(ready_, {});
}

void WorkQueue::stop(const std::exception_ptr& error) {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
    error_ = error_ ? error_ : error;
    work_changed_.notify_all();
    results_changed_.notify_one();
}

std::pair<std::vector<WorkQueue::Batch>, std::exception_ptr> WorkQueue::drain() {
    const std::lock_guard lock(mutex_);
    for (const auto& [order, entry] : std::exchange(open_, {})) {
        for (auto& [first, results] : entry->early) {
            if (first < entry->end) {
                ready_.push_back({.entry = entry, .results = std::move(results)});
            }
        }
    }
    return {std::exchange(ready_, {}), error_};
}

} // namespace dagor::host
