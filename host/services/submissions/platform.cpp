#include "submissions/platform.hpp"

#include <optional>
#include <regex>
#include <string>

namespace dagor::host {

std::optional<PlatformName> parse_platform_name(const std::string& name) {
    // Ana López_4821_assignsubmission_file, as a folder or in front of a file's name.
    static const std::regex moodle(
        R"((.+)_(\d+)_assignsubmission_(?:file|onlinetext|comments)_?(.*))");
    // Project 1_alopez_attempt_2026-03-01-23-59-07_bot.cpp, and a receipt that ends in .txt.
    // The word for an attempt may be in any language.
    static const std::regex blackboard(R"(.+_([^_]+)_[^_]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt))");
    // lopezana_LATE_4821_905512_bot.cpp, with the student's number and then the file's.
    // Under anonymous grading it is anon_qX7bk_905512_bot.cpp.
    static const std::regex canvas(R"((?:([^ .]+?)_)??(LATE_|late_)?(\d+|anon_[[:alnum:]]{5})_)"
                                   R"((?:\d{3,}_(.+)|(?:text|link)\.html))");

    std::smatch part;
    if (std::regex_match(name, part, moodle)) {
        return PlatformName{.student = part[1], .id = part[2], .file = part[3]};
    }
    if (std::regex_match(name, part, blackboard)) {
        return PlatformName{.student = part[1], .id = part[1], .file = part[3], .attempt = part[2]};
    }
    if (std::regex_match(name, part, canvas)) {
        return PlatformName{.student = part[part[1].matched ? 1 : 3],
                            .id = part[3],
                            .file = part[4],
                            .late = part[2].matched,
                            .numbers_uploads = true};
    }
    return std::nullopt;
}

} // namespace dagor::host
