// The names that learning platforms give to the files in a class's download.
#pragma once

#include <optional>
#include <string>

namespace dagor::host {

struct PlatformName {
    std::string student;
    std::string id;
    /// What the student called the file. Empty for a folder, or a page of the platform's own.
    std::string file;
    /// A later attempt sorts after an earlier one. Empty where a download has only the last.
    std::string attempt;
    bool late = false;
    /// The platform turns a second upload of `bot.cpp` into `bot-1.cpp`.
    bool numbers_uploads = false;
};

/// Reads a name as Canvas, Moodle or Blackboard writes it.
std::optional<PlatformName> parse_platform_name(const std::string& name);

} // namespace dagor::host
