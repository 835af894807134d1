// What the Linux sources share about descriptors and system calls.
#pragma once

#include "os/handle.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <string>
#include <system_error>
#include <vector>

namespace dagor::host::os {

/// Bytes, for a worker's first thread.
inline constexpr std::size_t worker_stack = std::size_t{32} << 20;

// The descriptors that a worker starts with, after the three standard ones.
inline constexpr int requests_descriptor = 3;
inline constexpr int replies_descriptor = 4;
inline constexpr int first_snapshot_descriptor = 5;
inline constexpr int max_snapshots = 3;
inline constexpr int first_free_descriptor = first_snapshot_descriptor + max_snapshots;

inline int descriptor_of(const Handle& handle) { return static_cast<int>(handle.native()); }

/// Gives the result of a system call, or throws if it failed. `what` completes "cannot ...".
template <class Result> Result checked(Result result, const char* what) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), std::string("cannot ") + what);
    }
    return result;
}

/// Calls again for as long as a signal interrupts the call.
template <class Call> auto retrying(Call&& call) {
    auto result = call();
    while (result < 0 && errno == EINTR) {
        result = call();
    }
    return result;
}

inline double read_clock(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

/// Stands in a compiled filter for the worker's own process id, which only the worker knows. No
/// process has this id, and no other constant in a filter has this value.
inline constexpr std::uint32_t own_pid_mark = 0x7DA6'0123;

/// In the same way, this stands for the low half of Sandbox::start_key, and the next for the high.
inline constexpr std::uint32_t start_key_mark = 0x7DA6'0124;

/// A list as exec takes it, ended by null. It points into `words`.
inline std::vector<char*> c_strings(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

} // namespace dagor::host::os
