// The folder in which a run keeps its own copies. A file appears there whole or not at all, so runs
// on several machines can share it, and one that is killed spoils nothing.
#pragma once

#include "base/files.hpp"
#include "os/file_lock.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::host {

/// Bytes, by a relative path with `/` in it.
using Files = std::map<std::string, std::string>;

/// Makes a folder, with any on the way to it.
void make_folder(const fs::path& folder);

/// Whether `inner` is `outer` or lies within it. Neither has to be there. It is false if `outer`
/// is a link.
bool holds(const fs::path& outer, const fs::path& inner);

/// A new, empty folder within another, which is removed with this object. If the run is
/// killed, the next FileStore in that place removes it.
class Scratch {
public:
    explicit Scratch(const fs::path& parent);
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    /// Absolute.
    const fs::path& path() const { return path_; }

private:
    fs::path path_;
    std::optional<os::FileLock> lock_;
};

/// Every function throws, as throw_file_error does, if it cannot write.
class FileStore {
public:
    explicit FileStore(fs::path root);

    const fs::path& root() const { return root_; }

    /// Where the files with this hash, and what is built from them, are kept.
    fs::path folder_for(std::string_view hash) const;

    /// Leaves a file alone if it holds these bytes already.
    void keep(const fs::path& file, std::string_view bytes) const;

private:
    fs::path root_;
};

} // namespace dagor::host
