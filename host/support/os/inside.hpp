// What a worker process asks of the operating system about itself.
#pragma once

#include "os/channel.hpp"
#include "os/command.hpp"
#include "os/sandbox.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>

namespace dagor::host::os {

/// A worker's first call. It ties its life to the host's, and closes all that it inherited but its
/// pipes and snapshots.
Channel join_host();

/// A path that opens the snapshot at this place in the list that Process was given.
std::filesystem::path inherited_path(int index);

/// Puts this process in the sandbox for good. Throws if a layer that was asked for fails.
void confine(const Sandbox& sandbox, Purpose purpose);

/// Returns in a new process. This one waits for that, and ends as it does; and if the host ends
/// first, it kills that one and all that it has started.
void supervise();

/// Becomes the command's program, from the system's folders, working in `folder` if that is not
/// empty. Throws if it cannot.
[[noreturn]] void become(const Command& command, const std::string& folder);

/// Becomes the player's program at the path `command.words[0]`, with the host's channel as its
/// standard input and output. Throws if it cannot.
[[noreturn]] void become_program(Command command, std::uint64_t start_key);

/// What a worker can tell about its own crash.
struct Crash {
    std::int32_t signal = 0;
    std::uint8_t stack_overflow = 0;
    std::uint8_t out_of_memory = 0; ///< The last system call failed for lack of memory.
    std::uint16_t frame_count = 0;
    std::array<std::uint64_t, 32> frames{}; ///< The plugin file's addresses, innermost first.
};

/// On a crash, calls `report`, which may not allocate, and ends the process. Frames are kept if
/// they lie in the library that was loaded from `plugin`.
void on_crash(const std::filesystem::path& plugin, void (*report)(const Crash&));

} // namespace dagor::host::os
