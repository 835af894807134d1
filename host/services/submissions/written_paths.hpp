// Paths as a student wrote them in the code. They worked on the student's machine: perhaps from
// another folder, with backslashes, or in another letter case.
#pragma once

#include "base/file_store.hpp"

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>

namespace dagor::host {

/// All that stands in quotes in the source files and could be a path.
class QuotedPaths {
public:
    explicit QuotedPaths(const Files& files);

    /// Whether any of them ends in this file's name.
    bool mentions(const std::string& file) const;
    /// Those that mean this relative path.
    std::set<std::string> spellings_of(const std::string& path) const;

private:
    std::map<std::string, std::set<std::string>> by_path_;
    std::set<std::string> names_;
};

/// Further names under which a player finds its data, each with the file that it stands for. With
/// them, a path may start beside the player or in any folder above it.
std::map<std::string, std::string> data_aliases(const Files& files, const std::string& player);

/// The source of `file`, with each `#include` that the compiler would not find pointed at the
/// nearest submitted file that it can mean. `given` are the folders of the SDK and of the course.
std::string with_includes_found(const std::string& file, const Files& files,
                                std::span<const std::string> given);

} // namespace dagor::host
