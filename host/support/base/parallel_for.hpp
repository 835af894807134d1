// Works through a list on several threads.
#pragma once

#include "base/errors.hpp"
#include "os/terminal.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace dagor::host {

/// Calls `work(index)` for each index below `count`, on up to `jobs` new threads. After an
/// exception or Ctrl-C it starts no more, and throws the first. Games are played by the Runner.
template <class Work> void parallel_for(std::size_t count, unsigned jobs, const Work& work) {
    const os::Interruptible interruptible;
    std::atomic<std::size_t> next = 0;
    std::exception_ptr error;
    std::once_flag first_error;
    const auto run = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                if (os::interrupted()) {
                    throw Abandoned();
                }
                work(index);
            }
        } catch (...) {
            next = count;
            std::call_once(first_error, [&] { error = std::current_exception(); });
        }
    };
    std::vector<std::jthread> threads;
    for (unsigned thread = 0; thread < std::min<std::size_t>(std::max(jobs, 1U), count); ++thread) {
        threads.emplace_back(run);
    }
    threads.clear();
    if (error) {
        std::rethrow_exception(error);
    }
}

} // namespace dagor::host
