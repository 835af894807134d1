// The files that options name for a command to write. None replaces a file of another kind.
#pragma once

#include "base/files.hpp"
#include "command.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace dagor::host {

enum class OutputKind : std::uint8_t { Csv, Page, Records, Notation, JsonFile };

/// Nothing if the option is not given. Throws a Refusal if the file has no folder to go in, or
/// holds something other than this kind. Call it before any long work.
std::optional<fs::path> read_output(const Arguments& arguments, const std::string& option,
                                    OutputKind kind);

} // namespace dagor::host
