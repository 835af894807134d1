// Which submission is each student's. Where that is in doubt it says so, and never guesses.
#pragma once

#include "roster.hpp"
#include "submissions/intake.hpp"
#include "teams.hpp"

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

struct Matching {
    const Roster* roster = nullptr;
    std::map<std::size_t, const Submission*> by_student;
    /// All whose work each submission is, by its name, even if another counts for them.
    std::map<std::string, Students> students;
    std::vector<std::string> absent;   ///< Those who handed in nothing.
    std::vector<std::string> problems; ///< Each is a sentence for staff.

    /// Whether any student gets this submission's grade.
    bool counts(const Submission& submission) const;
    /// Whether these submissions are all the work of the same students.
    bool are_one_teams(const std::vector<std::string>& names) const;
};

/// `chosen` has the students that staff have named for a submission, by its name.
Matching match_students(const Roster& roster, const Teams& teams,
                        std::span<const Submission> submissions,
                        const std::map<std::string, Students>& chosen);

} // namespace dagor::host
