// When to try again some work that keeps failing.
#pragma once

#include <algorithm>
#include <chrono>

namespace dagor::host {

/// The wait is two seconds after the first failure, and doubles with each one, up to two minutes.
class Backoff {
public:
    void note_failure() {
        wait_ = std::min(2 * wait_, std::chrono::seconds(120));
        due_ = Clock::now() + wait_;
    }

    /// Whether the wait ended at least this long ago.
    bool is_due(std::chrono::seconds since = {}) const { return Clock::now() >= due_ + since; }

private:
    using Clock = std::chrono::steady_clock;

    std::chrono::seconds wait_{1};
    Clock::time_point due_;
};

} // namespace dagor::host
