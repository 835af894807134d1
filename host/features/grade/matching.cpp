#include "matching.hpp"

#include "base/text.hpp"
#include "names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Who handed it in, by the download's word or else by its name. Doubts are added to `problems`.
Students authors_of(const Submission& submission, const Roster& roster,
                    std::vector<std::string>& problems, Students& in_doubt) {
    const Origin& origin = submission.origin;
    const Student own = origin.platform == Platform::None
                            ? Student{submission.name, submission.name}
                            : origin.student;
    Students authors;
    for (const Student& student : origin.members.empty() ? std::vector{own} : origin.members) {
        const std::vector<std::size_t> found = roster.find(student, origin.platform);
        if (found.size() == 1) {
            authors.insert(found[0]);
        } else if (found.size() > 1) {
            problems.push_back(fmt::format("The submission {} could be by {}; say whose it is with "
                                           "`students` in the overrides file.",
                                           in_quotes(submission.name), roster.names_of(found)));
            in_doubt.insert(found.begin(), found.end());
        } else if (origin.members.size() > 1) {
            problems.push_back(fmt::format("{}, of {}, is not in the gradebook.",
                                           in_quotes(student.name), in_quotes(submission.name)));
        }
    }
    return authors;
}

/// Its authors, and their teams.
Students students_of(const Submission& submission, const Roster& roster, const Teams& teams,
                     std::vector<std::string>& problems, Students& in_doubt) {
    if (const auto team = teams.members.find(team_key(submission.name));
        team != teams.members.end()) {
        return team->second;
    }
    const std::size_t known_problems = problems.size();
    const Students authors = authors_of(submission, roster, problems, in_doubt);
    if (authors.empty() && problems.size() == known_problems) {
        problems.push_back(fmt::format("The submission {} matches nobody in the gradebook.",
                                       in_quotes(submission.name)));
    }
    Students students = authors;
    for (const auto& [name, members] : teams.members) {
        if (std::ranges::find_first_of(members, authors) != members.end()) {
            students.insert(members.begin(), members.end());
        }
    }
    return students;
}

/// Where several of a team handed in the very same player, the first counts. Null if they differ.
const Submission* one_that_counts(const std::vector<const Submission*>& own) {
    const auto is_same = [&](const Submission* one) {
        return one == own[0] || (one->hash == own[0]->hash && !one->hash.empty());
    };
    const auto lateness = [](const Submission* one) {
        return std::pair(one->origin.late, one->origin.time);
    };
    return std::ranges::all_of(own, is_same) ? std::ranges::min(own, {}, lateness) : nullptr;
}

} // namespace

bool Matching::counts(const Submission& submission) const {
    return std::ranges::any_of(by_student,
                               [&](const auto& one) { return one.second == &submission; });
}

bool Matching::are_one_teams(const std::vector<std::string>& names) const {
    return std::ranges::all_of(names, [&](const std::string& name) {
        return students.contains(name) && !students.at(name).empty() &&
               students.at(name) == students.at(names[0]);
    });
}

Matching match_students(const Roster& roster, const Teams& teams,
                        std::span<const Submission> submissions,
                        const std::map<std::string, Students>& chosen) {
    Matching matching{.roster = &roster, .students = chosen, .problems = teams.problems};
    std::map<std::size_t, std::vector<const Submission*>> claims;
    Students in_doubt;
    for (const Submission& submission : submissions) {
        if (!chosen.contains(submission.name)) {
            matching.students[submission.name] =
                students_of(submission, roster, teams, matching.problems, in_doubt);
        }
        for (const std::size_t student : matching.students[submission.name]) {
            claims[student].push_back(&submission);
        }
    }
    for (std::size_t student = 0; student < roster.size(); ++student) {
        const std::vector<const Submission*>& own = claims[student];
        if (own.empty()) {
            if (!in_doubt.contains(student)) {
                matching.absent.push_back(roster.name(student));
            }
        } else if (const Submission* submission = one_that_counts(own)) {
            matching.by_student[student] = submission;
        } else {
            matching.problems.push_back(fmt::format(
                "{} has both {} and {}, and so gets neither grade; in the overrides file, give "
                "`students = []` to the one that does not count.",
                in_quotes(roster.name(student)), in_quotes(own[0]->name), in_quotes(own[1]->name)));
        }
    }
    return matching;
}

} // namespace dagor::host
