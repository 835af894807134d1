#include "os/disk.hpp"

#include "os/windows/calls.hpp"

#include <filesystem>

namespace dagor::host::os {

void flush_to_disk(const std::filesystem::path& path) {
    if (std::filesystem::is_directory(path)) {
        return; // NTFS keeps the names in its own journal.
    }
    const Handle file = owned(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr,
                                          OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr),
                              "open a file");
    checked(FlushFileBuffers(raw(file)), "write to the disk");
}

} // namespace dagor::host::os
