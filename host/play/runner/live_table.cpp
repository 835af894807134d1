#include "runner/live_table.hpp"

#include "base/errors.hpp"

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <memory>
#include <mutex>
#include <utility>

namespace dagor::host {

/// Passes work from the caller to the thread of one job, which lasts until it fails or is
/// abandoned.
class LiveTable::Mailbox {
public:
    explicit Mailbox(const Work& first) : work_(&first) {}

    // The caller's side.

    /// False if the job takes no more work.
    bool offer(const Work& work) {
        const std::lock_guard lock(mutex_);
        if (is_open_) {
            work_ = &work;
            changed_.notify_all();
        }
        return is_open_;
    }

    void await_work() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return work_ == nullptr || ending_; });
        if (std::exchange(work_, nullptr) != nullptr) {
            std::rethrow_exception(ending_);
        }
    }

    void close() {
        std::unique_lock lock(mutex_);
        is_open_ = false;
        changed_.notify_all();
        changed_.wait(lock, [&] { return ending_ != nullptr; });
    }

    // The table's side.

    /// Work that throws stays in the mailbox, for the runner's second try.
    [[noreturn]] void work_at(Table& table, std::chrono::milliseconds patience) {
        std::unique_lock lock(mutex_);
        while (work_ != nullptr) {
            const Work& work = *work_;
            lock.unlock();
            work(table);
            lock.lock();
            work_ = nullptr;
            changed_.notify_all();
            changed_.wait_for(lock, patience, [&] { return work_ != nullptr || !is_open_; });
        }
        is_open_ = false;
        throw Abandoned();
    }

    void end(const std::exception_ptr& ending) {
        const std::lock_guard lock(mutex_);
        is_open_ = false;
        ending_ = ending;
        changed_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    const Work* work_; ///< Null once it is done.
    bool is_open_ = true;
    std::exception_ptr ending_; ///< Set once the job's workers are gone.
};

LiveTable::LiveTable(Runner& runner, std::shared_ptr<const MatchSpec> spec, Extras extras,
                     Work set_up, std::chrono::milliseconds patience)
    : runner_(&runner), spec_(std::move(spec)), extras_(extras), set_up_(std::move(set_up)),
      patience_(patience) {}

void LiveTable::call(const Work& work) {
    if (!mailbox_ || !mailbox_->offer(work)) {
        release();
        const auto mailbox = std::make_shared<Mailbox>(work);
        runner_->submit(
            {.spec = spec_,
             .extras = extras_,
             .play = [this, mailbox](Table& table, std::uint64_t /*index*/) -> GameResult {
                 set_up_(table);
                 mailbox->work_at(table, patience_);
             },
             .on_error = [mailbox](const std::exception_ptr& error) { mailbox->end(error); }});
        mailbox_ = mailbox;
    }
    mailbox_->await_work();
}

void LiveTable::release() {
    if (const std::shared_ptr<Mailbox> mailbox = std::exchange(mailbox_, nullptr)) {
        mailbox->close();
    }
}

} // namespace dagor::host
