// A file's bytes, frozen: a run keeps what it started with, whatever happens on disk.
#pragma once

#include "os/handle.hpp"

#include <filesystem>
#include <string_view>

namespace dagor::host::os {

class Snapshot {
public:
    explicit Snapshot(std::string_view bytes);
    Snapshot(Snapshot&&) = default;
    ~Snapshot();

    const Handle& handle() const { return handle_; }

    /// The path that opens it in a worker that was given it at this place in its list.
    std::filesystem::path inherited_as(int index) const;

private:
    Handle handle_;
};

} // namespace dagor::host::os
