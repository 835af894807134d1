#include "os/file_lock.hpp"

#include "os/linux/calls.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <filesystem>

namespace dagor::host::os {

FileLock::FileLock(const std::filesystem::path& path)
    : handle_(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)) {
    is_mine_ = flock(descriptor_of(handle_), LOCK_EX | LOCK_NB) == 0;
    is_taken_ = !is_mine_ && errno == EWOULDBLOCK;
}

} // namespace dagor::host::os
