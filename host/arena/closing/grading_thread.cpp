#include "closing/grading_thread.hpp"

#include "base/text.hpp"
#include "closing/grading.hpp"
#include "grade/summary.hpp"

#include <cstdint>
#include <exception>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace dagor::host {

void GradingThread::start() {
    const std::lock_guard lock(mutex_);
    if (!state_.is_running) {
        thread_ = std::jthread([this] { grade(); });
        state_ = {.is_running = true};
    }
}

GradingThread::State GradingThread::state() const {
    const std::lock_guard lock(mutex_);
    return state_;
}

void GradingThread::grade() {
    State ending;
    const auto on_game = [&](std::uint64_t played, std::uint64_t due) {
        const std::lock_guard lock(mutex_);
        state_.played = played;
        state_.due = due;
    };
    const auto on_end = [&](const Gradebook& book, const std::vector<std::string>& remarks) {
        ending.summary = class_summary(book) + join(remarks, "\n");
        for (const Grade& grade : book.grades) {
            if (!grade.is_graded()) {
                ending.problem = "Some teams have no grade: " + grade.staff_problem();
            }
        }
    };
    try {
        grade_arena(*arena_, {on_game, on_end});
    } catch (const std::exception& error) {
        ending.problem = error.what();
    }
    const std::lock_guard lock(mutex_);
    state_ = std::move(ending);
}

} // namespace dagor::host
