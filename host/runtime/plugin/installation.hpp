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
    /// The tree whose bin/ folder, or a sibling of it, holds the running program.
    Installation() : root_(os::program_path().parent_path().parent_path()) {}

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
    fs::path root_;
};

} // namespace dagor::host
