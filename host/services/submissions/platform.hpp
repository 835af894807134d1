// The names that learning platforms give to the files in a class's download.
#pragma once

#include "base/files.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

enum class Platform : std::uint8_t { None, Canvas, Moodle, Blackboard, Brightspace, Gradescope };

struct Student {
    std::string name;
    std::string id; ///< The platform's number or user name, if any.
    std::string email;
};

/// What a platform says about one hand-in.
struct Origin {
    Platform platform = Platform::None;
    Student student;              ///< Or the team.
    std::vector<Student> members; ///< Of a team, where the download names them.
    std::string file_id;          ///< Canvas's, of one of its files.
    /// As in "2026-03-01 23:59:07", perhaps with a time zone after it. Empty if it is not known.
    std::string time;
    /// If code that holds no player was uploaded after `time`, when the last of it was.
    std::string time_of_last_code;
    bool late = false;
};

struct PlatformName {
    Origin origin;
    /// What the student called the file. Empty for a folder, or a page of the platform's own.
    std::string file;
    /// Tells one upload from another. Empty where a download has only the last.
    std::string attempt;
};

/// Reads the names in one download together. The platform that explains most of them is tried
/// first, and a name with several readings gets the one that fits the others. Nothing for a plain
/// name.
std::vector<std::optional<PlatformName>> read_platform_names(std::span<const fs::path> paths);

} // namespace dagor::host
