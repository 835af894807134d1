// The file arena.toml. docs/staff/arena.md has its format.
#pragma once

#include "base/files.hpp"
#include "catalog/ladder.hpp"
#include "grade/deadline.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// What each team is allowed.
struct TeamLimits {
    static constexpr std::uint64_t max_upload_mib = 64;

    std::uint64_t upload_mib = 10;
    std::uint64_t uploads_per_hour = 60;
    std::uint64_t storage_mib = 500; ///< For its uploads, and what is built from them.
    std::uint64_t challenges_per_hour = 10;
};

struct ArenaSettings {
    std::string title;
    std::string url; ///< Where students reach it, with a `/` at its end. It may be empty.
    std::string listen = "127.0.0.1";
    std::optional<std::uint16_t> port;
    std::optional<Moment> deadline;                  ///< It has a zone.
    std::vector<std::string> bosses = level_names(); ///< From the weakest. There is at least one.
    std::string gradebook;                           ///< A platform's export, and its column.
    std::string column;
    TeamLimits limits;
    /// With less free room, games and builds wait, so that there is room for uploads.
    std::uint64_t free_disk_mib = 250;
};

/// Throws a Refusal that names the file and the line.
ArenaSettings read_arena_settings(const fs::path& file);

/// As read_moment, and it refuses one that has no zone.
Moment read_zoned_moment(const TypedValue& value);

/// The file's text, with another deadline or with none. Its other lines stay as they are.
std::string with_deadline(std::string_view text, const std::optional<Moment>& deadline);

} // namespace dagor::host
