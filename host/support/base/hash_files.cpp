#include "base/hash_files.hpp"

#include "base/hash.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <system_error>
#include <vector>

namespace dagor::host {
namespace {

std::set<fs::path> files_in(std::span<const std::string> paths) {
    std::set<fs::path> files;
    for (const std::string& path : paths) {
        files.insert(path_of(path));
        std::error_code error;
        fs::recursive_directory_iterator entry(
            path_of(path), fs::directory_options::skip_permission_denied, error);
        for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
            files.insert(entry->path());
        }
    }
    std::erase_if(files, [](const fs::path& file) {
        std::error_code error;
        return !fs::is_regular_file(file, error) || file.parent_path().filename() == "__pycache__";
    });
    return files;
}

std::string generic(const fs::path& path) { return text_of(path.generic_u8string()); }

/// `room` is how many more bytes may be read.
std::string describe_file(const fs::path& file, std::uintmax_t& room) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (size > room) {
        return fmt::format("{} {}", size,
                           fs::last_write_time(file, error).time_since_epoch().count());
    }
    room -= size;
    try {
        return sha256(InputFile(file).read(size));
    } catch (const Refusal&) {
        return "unreadable"; // To a player too.
    }
}

} // namespace

std::string hash_of_files(std::span<const std::string> paths, std::span<const fs::path> left_out) {
    std::vector<std::string> prefixes;
    for (const fs::path& path : left_out) {
        for (const char* ending : {"/", "-journal/", "-shm/", "-wal/"}) {
            prefixes.push_back(generic(fs::weakly_canonical(fs::absolute(path))) + ending);
        }
    }
    std::uintmax_t room = 256 * mebibyte;
    std::string listing;
    for (const fs::path& file : files_in(paths)) {
        const std::string name = generic(file) + "/";
        if (std::ranges::none_of(prefixes,
                                 [&](auto& prefix) { return name.starts_with(prefix); })) {
            listing += fmt::format("{} {}\n", text_of(file), describe_file(file, room));
        }
    }
    return paths.empty() ? "" : sha256(listing).substr(0, 16);
}

} // namespace dagor::host
