// Turns a Python submission into a plugin.
//
// The bridge is a player plugin that calls Python, and its worker is a python3 process. A
// submission's plugin is a copy of the bridge with the submission's sources added at the end, where
// the loader does not look. So it is loaded, confined and timed as any other, and its code
// needs no file of the student's.
//
// What is added is a list of UTF-8 fields, each ended by a zero byte:
//
//     the player's name
//     the folder of its files, or nothing for a loose file
//     the folders of further packages, each ended by a line feed
//     for each file, the player's first: its path in the submission, and its text
//
// and then the size of that list, in decimal. plugins/python/ reads it.
#pragma once

#include "base/file_store.hpp"
#include "plugin/plugin_file.hpp"
#include "worker/limits.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace dagor::host {

/// The hash is the submission's own: for one file alone, that of its bytes. Throws a Refusal, which
/// names `path`, if it cannot be read, and a MachineError if the bridge or Python is missing.
std::shared_ptr<const PluginFile> read_python_player(const fs::path& path, std::string_view name,
                                                     const OwnFiles& own,
                                                     std::span<const std::string> packages);

/// Throws a MachineError unless a player that is known to be good loads, with the course's packages
/// that this one uses. Call it before a student is blamed for one that does not.
void require_working_python(const Limits& limits, const Files& player);

} // namespace dagor::host
