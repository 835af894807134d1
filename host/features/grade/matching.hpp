// Which submission is each student's. Where that is in doubt it says so, and never guesses.
#pragma once

#include "roster.hpp"
#include "submissions/intake.hpp"

#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

/// The students in each team, by the team's name.
using Teams = std::map<std::string, std::set<std::size_t>>;

struct Matching {
    std::map<std::size_t, const Submission*> by_student;
    std::vector<std::string> absent;   ///< Those who handed in nothing.
    std::vector<std::string> problems; ///< Each is a sentence for staff.
};

/// Reads a CSV file with a column for the team, and others that name one member or several. Those
/// who cannot be told are added to `problems`. Throws a Refusal.
Teams read_teams(const fs::path& file, const Roster& roster, std::vector<std::string>& problems);

Matching match_students(const Roster& roster, const Teams& teams,
                        std::span<const Submission> submissions);

} // namespace dagor::host
