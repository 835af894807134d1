// The limits that this process was started under, as by `ulimit`, which no worker can pass.
#pragma once

#include <cstdint>

namespace dagor::host::os {

/// Bytes, for each file that a tool writes.
inline constexpr std::uint64_t largest_tool_file = std::uint64_t{256} << 20;

/// What a worker has been promised.
struct Needs {
    std::uint64_t memory = 0; ///< Bytes of address space.
    int threads = 0;
    bool whole_stack = false;
    double cpu_seconds = 0;
    std::uint64_t file_size = 0;
};

/// Throws a MachineError that names the limit, if one gives a worker less than this.
void require_room_for(const Needs& needs);

} // namespace dagor::host::os
