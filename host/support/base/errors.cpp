#include "base/errors.hpp"

#include <cerrno>
#include <string>
#include <system_error>

namespace dagor::host {
namespace {

const char* advice_for(const std::error_code& error) {
    if (error == std::errc::too_many_files_open) {
        return "Each player and each worker needs open files; raise the limit with `ulimit -n`.";
    }
    if (error == std::errc::resource_unavailable_try_again) {
        return "The limit on processes and threads was reached; raise it with `ulimit -u`, or use "
               "fewer --jobs.";
    }
    if (error == std::errc::not_enough_memory) {
        return "Free some memory, or use fewer --jobs.";
    }
    if (error == std::errc::no_space_on_device) {
        return "Make room on the disk, and run this again.";
    }
    return nullptr;
}

} // namespace

bool is_machine_failure(const std::error_code& error) {
#ifdef EDQUOT
    if (error.value() == EDQUOT) {
        return true;
    }
#endif
    return advice_for(error) != nullptr || error == std::errc::io_error ||
           error == std::errc::too_many_files_open_in_system || error == std::errc::file_too_large;
}

std::string with_advice(const std::string& message, const std::error_code& error) {
    const char* advice = advice_for(error);
    return advice != nullptr ? message + ". " + advice : message;
}

} // namespace dagor::host
