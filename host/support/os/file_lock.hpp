#pragma once

#include "os/handle.hpp"

#include <filesystem>

namespace dagor::host::os {

/// Tries, without waiting, to lock a file or a folder that exists. The lock ends with this object,
/// or with the process. Where the file system has no locks, it is neither mine nor taken.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);

    bool is_mine() const { return is_mine_; }
    bool is_taken() const { return is_taken_; }

private:
    Handle handle_;
    bool is_mine_ = false;
    bool is_taken_ = false;
};

} // namespace dagor::host::os
