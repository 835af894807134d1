// A worker process, as the host sees it.
#pragma once

#include "os/channel.hpp"
#include "os/command.hpp"
#include "os/snapshot.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace dagor::host::os {

/// How a process ended.
struct Ending {
    enum class Kind {
        Exited,  ///< By itself, with `code`.
        Crashed, ///< By the signal, or the exception, `code`.
        Killed,  ///< By kill(), or from outside, as with SIGKILL or SIGTERM.
    };

    Kind kind = Kind::Exited;
    int code = 0;
    double cpu_seconds = 0; ///< With those of the processes that it waited for.
};

/// A signal's name and what it means: "SIGFPE (division by zero)".
std::string describe_signal(int signal);

struct Usage {
    int threads = 0;             ///< 0 where they are not counted.
    std::size_t peak_memory = 0; ///< Bytes that were in RAM at once.
    /// Bytes that are in RAM now, without those of mapped files. 0 where they are not counted.
    std::size_t own_memory = 0;
};

/// Starts in a session of its own, so that Ctrl-C does not reach it, with nothing on its input and
/// nothing of ours in its environment. It ends with this object, or with the thread that made it.
/// While one thread uses channel(), another may call any other const function.
class Process {
public:
    /// It finds the snapshots at inherited_path(0), (1) and so on.
    Process(const Command& command, std::span<const Snapshot* const> snapshots);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    const Channel& channel() const { return channel_; }
    Channel& channel() { return channel_; }

    /// Waits up to `seconds` for it to print something, or to close its output.
    void await_output(double seconds) const;
    /// Counts the printed bytes that it wrote, without waiting. Nothing once the output is closed.
    std::optional<std::size_t> read_output(std::span<char> buffer) const;

    /// By all its threads. The kernel keeps the count, so the process cannot lie.
    double cpu_seconds() const;
    /// Whether any of its threads is on a core, or waiting for one. Nothing if that is hidden.
    std::optional<bool> is_running() const;
    bool has_ended() const;
    Usage usage() const;

    /// Stops all its threads, or lets them go on. Windows does neither.
    void set_frozen(bool frozen) const;

    /// Ends it, and any process that it started.
    void kill() const;
    /// Kills it unless it has ended, and says how it did. Nothing else may be called after this.
    Ending finish();

private:
    std::intptr_t id_ = 0;
#ifdef _WIN32
    Handle group_; // The job that it is in.
    Handle process_;
#else
    std::intptr_t cpu_clock_ = 0;
    /// Its file under /proc. That stays readable after it confines itself, even with `hidepid`.
    Handle status_;
#endif
    Channel channel_;
    Handle output_;
};

} // namespace dagor::host::os
