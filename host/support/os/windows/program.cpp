// Players by lines are refused here before any of them starts.
#include "os/program.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace dagor::host::os {

std::size_t unread_bytes(const Channel& /*channel*/) {
    throw std::system_error(std::make_error_code(std::errc::not_supported));
}

bool await_bytes(const Channel& /*channel*/, double /*seconds*/) {
    throw std::system_error(std::make_error_code(std::errc::not_supported));
}

bool is_executable(std::string_view /*bytes*/) { return false; }

std::vector<std::filesystem::path> matching_paths(const std::string& /*pattern*/) { return {}; }

} // namespace dagor::host::os
