// Says why this system cannot load a library. In a message, each text follows the file's name.
#pragma once

#include "os/system.hpp"

#include <cstdint>
#include <cstring>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace dagor::host::os {

/// For bytes that begin as this system's binaries do: why they are no library for it, if not.
std::optional<std::string> diagnose_library(std::string_view bytes);

/// Why the last attempt on this thread to load a library failed, in the loader's words.
std::string loader_error(const std::error_code& failure, const std::filesystem::path& file);

/// Puts that message, about the file `loaded_as`, in plain words.
std::string explain_loader_error(std::string_view message, std::string_view loaded_as);

/// For a library that loads here: the systems that it loads on, as in "runs only on ...".
std::string systems_for(std::string_view bytes);

// What the diagnoses share.

inline std::string build_here() { return "; compile its source again on a machine like this one"; }
inline std::string build_shared() { return std::string("; compile it with ") + plugin_flags; }
inline std::string cut_short() { return "it is cut short; copy or upload it again"; }

template <class Part> std::optional<Part> part_at(std::string_view bytes, std::uint64_t offset) {
    if (offset > bytes.size() || bytes.size() - offset < sizeof(Part)) {
        return std::nullopt;
    }
    Part part{};
    std::memcpy(&part, bytes.data() + offset, sizeof part);
    return part;
}

} // namespace dagor::host::os
