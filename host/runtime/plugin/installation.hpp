// Where the host's own parts are. The build tree and an installed tree have the same shape.
#pragma once

#include "base/files.hpp"
#include "os/command.hpp"
#include "os/system.hpp"

#include <filesystem>
#include <string>

namespace dagor::host {

class Installation {
public:
    /// The tree whose bin/ folder, or a sibling of it, holds the running program; or whose
    /// lib/ folder holds this module of Python's.
    Installation() : root_(find_root()) {}

    /// Holds the folders games/ and players/.
    fs::path plugins() const { return root_ / "lib" / "dagor"; }
    fs::path host() const {
        return root_ / "bin" / (std::string("dagor-host") + os::program_suffix);
    }
    os::Command worker() const {
        return {{text_of(plugins() / (std::string("dagor-worker") + os::program_suffix))}};
    }
    /// Holds the bridge and the `dagor` package.
    fs::path python() const { return plugins() / "python"; }
    fs::path headers() const { return root_ / "include"; }
    fs::path player_sources() const { return root_ / "share" / "dagor" / "players"; }
    fs::path languages() const { return root_ / "share" / "dagor" / "languages"; }
    fs::path starters() const { return root_ / "share" / "dagor" / "starters"; }

private:
    static fs::path find_root() {
        for (fs::path folder = os::module_path().value_or(""); folder.has_relative_path();
             folder = folder.parent_path()) {
            if (folder.filename() == "lib") {
                return folder.parent_path();
            }
        }
        return os::program_path().parent_path().parent_path();
    }

    fs::path root_;
};

} // namespace dagor::host
