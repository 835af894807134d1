// One end of the two pipes between the host and a worker.
#pragma once

#include "os/handle.hpp"

#include <cstddef>
#include <span>
#include <string_view>
#include <utility>

namespace dagor::host::os {

/// Both calls block. The host never waits on a pipe with a deadline, which would add a system call
/// to every move: its watchdog ends an overdue worker, and that ends the wait.
class Channel {
public:
    Channel() = default;
    Channel(Handle in, Handle out) : in_(std::move(in)), out_(std::move(out)) {}

    /// False if the other end is closed.
    bool send(std::string_view bytes) const;

    /// Waits for at least one byte, and counts those that it wrote. 0 if the other end is closed.
    std::size_t receive(std::span<char> buffer) const;

    /// The other end then finds that its input has ended.
    void close_output() { out_ = Handle(); }

    const Handle& in() const { return in_; }
    const Handle& out() const { return out_; }

private:
    Handle in_;
    Handle out_;
};

} // namespace dagor::host::os
