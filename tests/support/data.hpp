// The files that tests read and write.
#pragma once

#include "base/files.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {

namespace fs = std::filesystem;

/// A path from the root of the source tree.
fs::path source_path(const fs::path& relative);

/// Other people's files, which are no part of the project: the folder in DAGOR_SHARED, or else a
/// folder `shared` beside the source tree or above it. Nothing if there is none.
std::optional<fs::path> shared_folder();

using Row = std::map<std::string, std::string>;

/// The rows of a tab-separated file under tests/data, by the names in its first line.
std::vector<Row> read_table(const fs::path& name);

/// A new, empty folder, which is removed with this object.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const fs::path& path() const { return path_; }
    std::string operator/(std::string_view name) const;

    /// Writes a file in the folder, with any folders on the way, and gives its path.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    fs::path path_;
};

/// All of a file's bytes.
std::string slurp(const fs::path& path);

} // namespace dagor::test
