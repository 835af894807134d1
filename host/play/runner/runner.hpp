// Plays jobs on several tables at once. It alone decides threads, cores, order, cancelling and
// retries: a feature only makes jobs, and sums up their results.
#pragma once

#include "os/terminal.hpp"
#include "runner/work_queue.hpp"

#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace dagor::host {

/// One for each core that this process may use, or fewer if a container's quota allows less.
unsigned usual_table_count();

class Runner {
public:
    explicit Runner(unsigned tables);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    /// Waits for the games under way.
    ~Runner();

    /// Its games begin at once. Any thread may call these two, also from within run().
    WorkQueue::Ticket submit(Job job);
    /// No more of its results are handed over.
    void cancel(const WorkQueue::Ticket& job) { queue_.cancel(job); }

    /// Hands over results until no job is left. It calls `on_pause` about 20 times a second and at
    /// its end, which is when to store them.
    ///
    /// A game that the machine spoils is played once more, with new workers. After a second
    /// failure, or Ctrl-C, the runner stops for good. It hands over every game that had finished,
    /// so there may be gaps. Then it throws the failure, or gives false for Ctrl-C. A job with an
    /// `on_error` fails alone.
    bool run(const std::function<void()>& on_pause = [] {});

private:
    void hand_over(std::vector<WorkQueue::Batch>& batches);
    void join_tables();

    os::Interruptible interruptible_;
    unsigned max_tables_;
    std::vector<int> cores_;
    WorkQueue queue_;
    std::mutex threads_mutex_;
    std::vector<std::jthread> threads_;
};

/// Plays one job on up to `tables` tables. Gives what Runner::run does.
bool run_job(Job job, unsigned tables);

} // namespace dagor::host
