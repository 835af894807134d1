#include "os/disk.hpp"

#include "os/linux/calls.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

namespace dagor::host::os {

void flush_to_disk(const std::filesystem::path& path) {
    const Handle file(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), "open a file"));
    checked(fsync(descriptor_of(file)), "write to the disk");
}

} // namespace dagor::host::os
