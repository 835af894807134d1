// One of the runner's tables, driven from another thread a call at a time, as a browser needs.
#pragma once

#include "runner/runner.hpp"

#include <chrono>
#include <functional>
#include <memory>

namespace dagor::host {

/// It takes a table at its first call, and keeps it between calls, so the players keep their state.
/// One thread at a time may use it.
///
/// Its jobs give no results, so it needs no call of Runner::run. The runner outlives it, and must
/// not stop meanwhile: any other job there needs an `on_error`.
class LiveTable {
public:
    using Work = std::function<void(Table&)>;

    /// `set_up` brings a new table to where the game stands. It runs only during a call.
    /// After `patience` with no call, the table is released.
    LiveTable(Runner& runner, std::shared_ptr<const MatchSpec> spec, Extras extras, Work set_up,
              std::chrono::milliseconds patience);
    LiveTable(const LiveTable&) = delete;
    LiveTable& operator=(const LiveTable&) = delete;
    ~LiveTable() { release(); }

    /// Runs `work` on the table's thread, and waits for it. If the machine fails, the runner has it
    /// tried once more at a new table. Any other failure is thrown here, and releases the table.
    void call(const Work& work);

    /// Ends the workers, and gives the table back. A later call takes a new one.
    void release();

private:
    class Mailbox;

    Runner* runner_;
    std::shared_ptr<const MatchSpec> spec_;
    Extras extras_;
    Work set_up_;
    std::chrono::milliseconds patience_;
    std::shared_ptr<Mailbox> mailbox_; ///< Of the latest job.
};

} // namespace dagor::host
