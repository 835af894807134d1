#include "os/file_lock.hpp"

#include "base/hash.hpp"
#include "os/windows/calls.hpp"

#include <filesystem>
#include <string>

namespace dagor::host::os {

// A folder cannot be locked here, so the lock is a mutex that is named after the path.
FileLock::FileLock(const std::filesystem::path& path) {
    const std::string whole = narrow(std::filesystem::absolute(path).lexically_normal().native());
    const std::wstring name = wide("dagor-" + sha256(whole));
    if (HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str())) {
        is_taken_ = GetLastError() == ERROR_ALREADY_EXISTS;
        is_mine_ = !is_taken_;
        handle_ = owned(mutex, "lock a file");
    }
}

} // namespace dagor::host::os
