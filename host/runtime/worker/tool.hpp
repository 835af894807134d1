// Runs a system program, such as a compiler, in the sandbox, on a file that is not trusted.
#pragma once

#include "os/process.hpp"
#include "worker/limits.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace dagor::host {

struct ToolCall {
    std::vector<std::string> command;
    /// Where it works, and the only place where it may write. Empty for nowhere.
    std::string folder;
    /// Its limit, in CPU time, so that a busy or suspended machine does not use it up.
    double seconds = 10;
    /// It finds each at the path that Snapshot::inherited_as gives.
    std::vector<const os::Snapshot*> snapshots;
    /// It is ended soon after `folder` holds more bytes than this.
    std::size_t most_written = 1024 * mebibyte;
    std::vector<std::string> environment; ///< Each is "NAME=value".
    bool may_reserve = false;             ///< As in os::Sandbox.
};

struct ToolResult {
    bool succeeded = false;
    bool timed_out = false;
    bool wrote_too_much = false;
    int status = -1; ///< Its exit status, if it had one.
    double cpu_seconds = 0;
    /// What it printed, within the bounds of a Log.
    std::string output;
};

/// It may read the system's programs, libraries and headers, and `limits.readable`. The memory
/// limit holds for each of its processes. One that is killed from outside, or finds the disk full,
/// is run again. Throws a MachineError if that happens twice, or if it cannot be started or gets no
/// CPU; and Abandoned after Ctrl-C.
ToolResult run_tool(const ToolCall& call, const Limits& limits);

} // namespace dagor::host
