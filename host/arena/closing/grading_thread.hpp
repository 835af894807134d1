// Grades in the background, for the button on staff's page.
#pragma once

#include "course/arena.hpp"

#include <cstdint>
#include <mutex>
#include <string>
#include <thread>

namespace dagor::host {

/// Any thread may call it.
class GradingThread {
public:
    struct State {
        bool is_running = false;
        std::uint64_t played = 0;
        std::uint64_t due = 0;
        std::string problem; ///< Why the last run did not finish.
        std::string summary; ///< Of the last run, if it did.
    };

    explicit GradingThread(Arena& arena) : arena_(&arena) {}

    /// It does nothing while a run is under way.
    void start();
    State state() const;

private:
    void grade();

    Arena* arena_;
    mutable std::mutex mutex_;
    State state_;
    std::jthread thread_;
};

} // namespace dagor::host
