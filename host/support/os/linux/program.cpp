#include "os/program.hpp"

#include "os/linux/calls.hpp"
#include "os/loader.hpp"

#include <elf.h>
#include <glob.h>
#include <poll.h>
#include <sys/ioctl.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host::os {

std::size_t unread_bytes(const Channel& channel) {
    int count = 0;
    checked(ioctl(descriptor_of(channel.out()), FIONREAD, &count), "look into a pipe");
    return count;
}

bool await_bytes(const Channel& channel, double seconds) {
    constexpr std::int64_t second = std::chrono::nanoseconds::period::den;
    const auto nanoseconds = static_cast<std::int64_t>(seconds * second);
    const timespec patience{nanoseconds / second, nanoseconds % second};
    pollfd wanted{descriptor_of(channel.in()), POLLIN, 0};
    return ppoll(&wanted, 1, &patience, nullptr) > 0;
}

bool is_executable(std::string_view bytes) {
    const auto header = part_at<Elf64_Ehdr>(bytes, 0);
    if (!header || !bytes.starts_with(ELFMAG)) {
        return false;
    }
    // One that can be loaded anywhere has a library's type, but a place at which to start.
    return header->e_type == ET_EXEC || (header->e_type == ET_DYN && header->e_entry != 0);
}

std::vector<std::filesystem::path> matching_paths(const std::string& pattern) {
    glob_t found{};
    std::vector<std::filesystem::path> paths;
    if (glob(pattern.c_str(), GLOB_TILDE, nullptr, &found) == 0) {
        paths.assign(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    }
    globfree(&found);
    return paths;
}

} // namespace dagor::host::os
