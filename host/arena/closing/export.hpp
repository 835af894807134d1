// An arena's results for those who have no link: a page, and the players as plain folders.
#pragma once

#include "course/arena.hpp"

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <string>

namespace dagor::host {

struct Exported {
    fs::path report;     ///< The ladder's standings and some of its games, fit to post.
    fs::path players;    ///< A folder for each team, with the version that counts.
    std::string command; ///< Has `tournament` play them under the ladder's conditions.
};

/// It replaces the report and the players of an earlier export.
Exported export_arena(Arena& arena);

nlohmann::ordered_json export_json(const Exported& exported);

} // namespace dagor::host
