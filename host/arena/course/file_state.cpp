#include "course/file_state.hpp"

#include "submissions/survey.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <system_error>

namespace dagor::host {

std::string sizes_and_times(const fs::path& path) {
    if (!is_folder(path)) {
        std::error_code error;
        const auto time = fs::last_write_time(path, error).time_since_epoch().count();
        const std::uintmax_t size = fs::file_size(path, error);
        return error ? "" : fmt::format("{} {} {}\n", text_of(path), size, time);
    }
    std::string all;
    for (const fs::path& inner : list_folder(path)) {
        all += sizes_and_times(inner);
    }
    return all;
}

} // namespace dagor::host
