#include "os/user_limits.hpp"

#include "base/errors.hpp"
#include "os/linux/calls.hpp"

#include <fmt/format.h>

#include <pthread.h>
#include <sys/resource.h>

#include <cmath>
#include <cstddef>
#include <latch>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host::os {
namespace {

rlim_t hard_limit(int resource) {
    rlimit limit{};
    checked(getrlimit(resource, &limit), "read a limit");
    return limit.rlim_max;
}

/// The limit is on all of a user's threads, or a container's, so the only way to know is to try.
bool can_start_threads(int count) {
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, std::size_t{256} << 10);
    std::latch all_started(1);
    const auto wait = [](void* latch) -> void* {
        static_cast<std::latch*>(latch)->wait();
        return nullptr;
    };
    std::vector<pthread_t> threads;
    threads.reserve(count);
    for (pthread_t thread{}; std::cmp_less(threads.size(), count) &&
                             pthread_create(&thread, &small_stack, wait, &all_started) == 0;) {
        threads.push_back(thread);
    }
    all_started.count_down();
    for (const pthread_t thread : threads) {
        pthread_join(thread, nullptr);
    }
    pthread_attr_destroy(&small_stack);
    return std::cmp_equal(threads.size(), count);
}

} // namespace

void require_room_for(const Needs& needs) {
    const auto require = [](bool holds, const char* option, const std::string& promise) {
        if (!holds) {
            throw MachineError(fmt::format(
                "a player or its build failed, perhaps only because this user's limits do not "
                "allow the {} that it may use; raise the limit with `ulimit {}`",
                promise, option));
        }
    };
    const std::string memory = fmt::format("{} MiB of memory", needs.memory >> 20);
    require(hard_limit(RLIMIT_AS) >= needs.memory, "-v", memory);
    require(hard_limit(RLIMIT_DATA) >= needs.memory, "-d", memory);
    require(hard_limit(RLIMIT_FSIZE) >= needs.file_size, "-f", "size of file");
    require(!needs.whole_stack || hard_limit(RLIMIT_STACK) >= worker_stack, "-s",
            fmt::format("{} MiB of stack", worker_stack >> 20));
    require(static_cast<double>(hard_limit(RLIMIT_CPU)) > std::round(needs.cpu_seconds), "-t",
            "CPU time");
    if (needs.threads > 0) {
        // Only once, since the trial itself takes threads that a player may want.
        static const bool has_threads = can_start_threads(needs.threads);
        require(has_threads, "-u", fmt::format("{} threads", needs.threads));
    }
}

} // namespace dagor::host::os
