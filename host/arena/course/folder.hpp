// Where things are in a course's folder. docs/staff/arena.md lists them for staff.
#pragma once

#include "base/files.hpp"

#include <cstdint>
#include <filesystem>
#include <string>

namespace dagor::host {

/// The number of a team, a version, an encounter or a game. None has 0.
using Id = std::int64_t;

struct CourseFolder {
    fs::path root;

    fs::path settings() const { return root / "arena.toml"; }
    fs::path rubric() const { return root / "rubric.toml"; }
    fs::path roster() const { return root / "roster.csv"; }
    fs::path links() const { return root / "links.csv"; }
    fs::path database() const { return root / "arena.db"; }
    fs::path handout() const { return root / "handout"; }
    fs::path inbox() const { return root / "inbox"; }
    fs::path submissions() const { return root / "submissions"; }
    fs::path files_of(Id version) const { return submissions() / std::to_string(version); }
    /// Whatever is here can be made again.
    fs::path builds() const { return root / "builds"; }
    fs::path builds_of(Id team) const { return builds() / std::to_string(team); }
    fs::path graded() const { return root / "graded"; }
    fs::path exported() const { return root / "export"; }
};

} // namespace dagor::host
