// Who is in which team.
#pragma once

#include "roster.hpp"

#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace dagor::host {

/// Places in the roster.
using Students = std::set<std::size_t>;

struct Teams {
    std::map<std::string, Students> members; ///< By team_key.
    std::vector<std::string> problems;       ///< Each is a sentence for staff.
};

/// Reads a CSV file with a column for the team, and a row for each team or for each member. Throws
/// a Refusal.
Teams read_teams(const fs::path& file, const Roster& roster);

/// The groups that the roster itself names.
Teams teams_in(const Roster& roster);

} // namespace dagor::host
