#include "os/inside.hpp"

#include "os/system.hpp"
#include "os/windows/calls.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>

namespace dagor::host::os {
namespace {

std::string worker_argument(int place) { return program_arguments(0, nullptr).at(place); }

} // namespace

// The job that the host put it in ends it with the host.
Channel join_host() {
    // No dialog about a missing library or a crash may hold up a match.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    _set_error_mode(_OUT_TO_STDERR);
    // Windows has no buffering by lines, and a player's last ones must not be lost.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    return {Handle(std::stoll(worker_argument(requests_argument))),
            Handle(std::stoll(worker_argument(replies_argument)))};
}

std::filesystem::path inherited_path(int index) {
    return wide(worker_argument(first_snapshot_argument + index));
}

void supervise() {} // The job does that.

// No process can turn into another here, so this one waits for the program and ends as it did.
void become(const Command& command, const std::string& folder) {
    // Or a file of a stranger's, in the working folder, could pass for the program.
    SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
    SetEnvironmentVariableW(L"LC_ALL", L"C");
    if (!folder.empty()) {
        checked(SetCurrentDirectoryW(wide(folder).c_str()), "enter the working folder");
        SetEnvironmentVariableW(L"TMP", wide(folder).c_str());
    }
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    const Handle program = start_process({command.words, output, output, {}, CREATE_NO_WINDOW});
    std::_Exit(static_cast<int>(await_exit(program)));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): Linux changes it
void become_program(Command /*command*/, std::uint64_t /*start_key*/) {
    throw std::system_error(std::make_error_code(std::errc::not_supported));
}

} // namespace dagor::host::os
