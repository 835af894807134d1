// A plugin's file, read once, or a program that stands in for one. None of its code has run.
#pragma once

#include "base/files.hpp"
#include "lines/launch.hpp"
#include "os/command.hpp"
#include "os/snapshot.hpp"

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

struct PluginFile {
    static constexpr std::size_t max_size = 256 * mebibyte;

    fs::path path;
    std::string hash; ///< The SHA-256 of its bytes, in hexadecimal.
    os::Snapshot image;
    os::Command worker; ///< Starts the process that loads it.
    /// Folders that its worker may read besides those of its limits: an interpreter's libraries.
    std::vector<std::string> readable;
    std::string working_folder;           ///< Its worker's. Empty for none.
    std::optional<ProgramLaunch> program; ///< Set for a player by lines.
};

/// A copy of the files that were handed in with a player, which it may read.
struct OwnFiles {
    fs::path folder;  ///< Empty if it came alone.
    fs::path start;   ///< Where its relative paths begin.
    std::string hash; ///< Of them all.
};

/// Gives a player its own files.
void add_own_files(PluginFile& file, const OwnFiles& own);

/// Throws a Refusal, which names the file, unless its bytes are a library for this machine.
std::shared_ptr<const PluginFile> read_plugin(const fs::path& path, const OwnFiles& own = {});

/// Throws a Refusal that says that this file cannot be loaded, and why.
[[noreturn]] void refuse_plugin(const fs::path& path, std::string_view cause);

} // namespace dagor::host
