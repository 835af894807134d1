#include "os/system.hpp"

#include "os/windows/calls.hpp"

#include <shellapi.h>

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host::os {
namespace {

thread_local DWORD_PTR cores_of_thread = 0;

/// Of GetThreadTimes or GetProcessTimes, which count in tenths of a microsecond.
template <class Times> double cpu_seconds_by(Times times, HANDLE subject) {
    FILETIME ignored{};
    FILETIME kernel{};
    FILETIME user{};
    times(subject, &ignored, &ignored, &kernel, &user);
    const auto ticks = [](FILETIME time) {
        return time.dwHighDateTime * 0x1p32 + time.dwLowDateTime;
    };
    return (ticks(kernel) + ticks(user)) * 1e-7;
}

DWORD_PTR cores_of_process() {
    DWORD_PTR allowed = 1;
    DWORD_PTR all = 1;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return allowed;
}

} // namespace

std::filesystem::path program_path() {
    return long_text(
        [](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); });
}

std::optional<std::filesystem::path> module_path() { return std::nullopt; } // There is no Python.

// What main is given is in the local code page, which cannot spell every name.
std::vector<std::string> program_arguments(int /*count*/, char** /*words*/) {
    int count = 0;
    wchar_t** words = checked(CommandLineToArgvW(GetCommandLineW(), &count), "read the arguments");
    std::vector<std::string> arguments;
    for (int place = 1; place < count; ++place) {
        arguments.push_back(narrow(words[place]));
    }
    LocalFree(static_cast<void*>(words));
    return arguments;
}

std::optional<std::string> environment(const char* name) {
    const wchar_t* value = _wgetenv(wide(name).c_str());
    return value != nullptr ? std::optional(narrow(value)) : std::nullopt;
}

std::string machine_name() { return environment("COMPUTERNAME").value_or(""); }

std::optional<double> cpu_quota() { return std::nullopt; }

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return _wfopen(path.c_str(), wide(mode).c_str());
}

std::chrono::nanoseconds coarse_time() { return std::chrono::milliseconds(GetTickCount64()); }
double thread_cpu_seconds() { return cpu_seconds_by(GetThreadTimes, GetCurrentThread()); }
double process_cpu_seconds() { return cpu_seconds_by(GetProcessTimes, GetCurrentProcess()); }

std::vector<int> usable_cores() {
    constexpr int most = 8 * sizeof(DWORD_PTR); // Of one processor group.
    const DWORD_PTR allowed = cores_of_thread != 0 ? cores_of_thread : cores_of_process();
    const auto current = static_cast<int>(GetCurrentProcessorNumber());
    std::vector<int> cores;
    for (int step = 0; step < most; ++step) {
        if (const int core = (current + step) % most; ((allowed >> core) & 1) != 0) {
            cores.push_back(core);
        }
    }
    return cores.empty() ? std::vector{current} : cores;
}

void pin_thread(const std::vector<int>& cores) {
    cores_of_thread = 0;
    for (const int core : cores) {
        cores_of_thread |= DWORD_PTR{1} << core;
    }
    SetThreadAffinityMask(GetCurrentThread(), cores_of_thread);
}

void unpin_thread() {
    cores_of_thread = 0;
    SetThreadAffinityMask(GetCurrentThread(), cores_of_process());
}

DWORD_PTR pinned_cores() { return cores_of_thread; }

} // namespace dagor::host::os
