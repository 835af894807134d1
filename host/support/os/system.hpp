// What the host asks of the operating system about itself. Each platform has a folder here.
#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host::os {

#ifdef _WIN32
inline constexpr bool is_windows = true;
inline constexpr const char* plugin_flags = "-shared -static"; ///< For g++ or clang++.
inline constexpr const char* plugin_suffix = ".dll";
inline constexpr const char* program_suffix = ".exe";
inline constexpr char path_list_separator = ';';
#else
inline constexpr bool is_windows = false;
/// Unless it is hidden, a player's global such as `step` gives way to the C library's of that name.
inline constexpr const char* plugin_flags = "-shared -fPIC -fvisibility=hidden";
inline constexpr const char* plugin_suffix = ".so";
inline constexpr const char* program_suffix = "";
inline constexpr char path_list_separator = ':';
#endif

/// The running program's own file, with links followed.
std::filesystem::path program_path();

/// If the host's code is in a module that another program has loaded, as Python does: that module's
/// file, with links followed.
std::optional<std::filesystem::path> module_path();

/// The words after the program's name, in UTF-8, given what main was given.
std::vector<std::string> program_arguments(int count, char** words);

std::optional<std::string> environment(const char* name);

std::string machine_name();

/// As fopen, for any path. No child process inherits the file.
std::FILE* open_file(const std::filesystem::path& path, const char* mode);

/// A steady clock that ticks every few milliseconds and costs next to nothing to read.
std::chrono::nanoseconds coarse_time();
inline double coarse_seconds() { return std::chrono::duration<double>(coarse_time()).count(); }

/// Seconds of CPU that this thread, or this process, has used.
double thread_cpu_seconds();
double process_cpu_seconds();

/// The cores that this thread may run on, starting with the one that it is on.
std::vector<int> usable_cores();

/// How many cores' worth of CPU time this process may use, where a container sets a quota.
std::optional<double> cpu_quota();

/// Keeps this thread, and the threads and processes that it starts, on these cores.
void pin_thread(const std::vector<int>& cores);

/// Lets this thread run wherever the main thread may.
void unpin_thread();

} // namespace dagor::host::os
