#include "os/system.hpp"

#include "os/linux/calls.hpp"

#include <dlfcn.h>
#include <link.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host::os {

std::filesystem::path program_path() { return std::filesystem::read_symlink("/proc/self/exe"); }

std::optional<std::filesystem::path> module_path() {
    Dl_info symbol{};
    link_map* file = nullptr;
    dladdr1(reinterpret_cast<void*>(module_path), &symbol, reinterpret_cast<void**>(&file),
            RTLD_DL_LINKMAP);
    if (file == nullptr || *file->l_name == '\0') { // The program itself has no name there.
        return std::nullopt;
    }
    return std::filesystem::weakly_canonical(file->l_name);
}

std::vector<std::string> program_arguments(int count, char** words) {
    return {words + std::min(count, 1), words + count};
}

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

std::string machine_name() {
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return name.data();
}

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), (std::string(mode) + "e").c_str());
}

std::chrono::nanoseconds coarse_time() {
    timespec now;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

double thread_cpu_seconds() { return read_clock(CLOCK_THREAD_CPUTIME_ID); }
double process_cpu_seconds() { return read_clock(CLOCK_PROCESS_CPUTIME_ID); }

std::vector<int> usable_cores() {
    const int current = std::max(sched_getcpu(), 0);
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) {
        return {current};
    }
    std::vector<int> cores;
    for (int step = 0; step < CPU_SETSIZE; ++step) {
        if (const int core = (current + step) % CPU_SETSIZE; CPU_ISSET(core, &allowed)) {
            cores.push_back(core);
        }
    }
    return cores;
}

// Where pinning is refused, matches are slower and no less fair, so neither reports a failure.

void pin_thread(const std::vector<int>& cores) {
    cpu_set_t set;
    CPU_ZERO(&set);
    for (const int core : cores) {
        CPU_SET(core, &set);
    }
    sched_setaffinity(0, sizeof set, &set);
}

void unpin_thread() {
    cpu_set_t set;
    if (sched_getaffinity(getpid(), sizeof set, &set) == 0) {
        sched_setaffinity(0, sizeof set, &set);
    }
}

} // namespace dagor::host::os
