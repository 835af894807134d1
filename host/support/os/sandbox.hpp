// What a worker may do. docs/staff/security.md explains the layers.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace dagor::host::os {

/// Bytes of stack for each thread that a player starts.
inline constexpr std::uint64_t thread_stack = std::uint64_t{8} << 20;

enum class Purpose : std::uint8_t {
    Player,  ///< One process, which reads a few files and writes none.
    Tool,    ///< A program of the system's, such as a compiler, at work on a stranger's file.
    Program, ///< A player that is a program of its own, or that a runtime such as Java's runs.
};

struct Sandbox {
    std::uint64_t memory = 0; ///< Bytes of address space.
    /// From system_call_filter. Empty leaves system calls free.
    std::string filter;
    /// Whether files are limited to the system's libraries (for a tool, programs too) and these.
    bool limit_files = false;
    std::vector<std::string> readable;
    std::vector<std::string> writable;
    std::uint32_t cpu_seconds = 0; ///< For each process of a tool.
    /// Whether only addresses that can be written count as memory. A JVM or Node reserves many
    /// more.
    bool may_reserve = false;
    /// For a Program: a random number, without which its filter lets it start nothing.
    std::uint64_t start_key = 0;
};

/// The layers that this machine offers.
struct Protections {
    bool files = false;        ///< Landlock.
    bool system_calls = false; ///< seccomp.

    bool complete() const { return files && system_calls; }
};

Protections available_protections();

/// The host compiles each filter once, so that a worker only has to load it.
const std::string& system_call_filter(Purpose purpose);

} // namespace dagor::host::os
