#include "matching.hpp"

#include "base/text.hpp"
#include "names.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

std::string names_of(const Roster& roster, const std::vector<std::size_t>& students) {
    std::vector<std::string> names;
    std::ranges::transform(students, std::back_inserter(names),
                           [&](std::size_t one) { return in_quotes(roster.name(one)); });
    return join(names, " or ");
}

/// Who handed it in, by the download's word or else by its name. Doubts are added to `problems`.
std::set<std::size_t> authors_of(const Submission& submission, const Roster& roster,
                                 std::vector<std::string>& problems,
                                 std::set<std::size_t>& in_doubt) {
    const Origin& origin = submission.origin;
    const Student own = origin.platform == Platform::None
                            ? Student{submission.name, submission.name}
                            : origin.student;
    std::set<std::size_t> authors;
    for (const Student& student : origin.members.empty() ? std::vector{own} : origin.members) {
        const std::vector<std::size_t> found = roster.find(student, origin.platform);
        if (found.size() == 1) {
            authors.insert(found[0]);
        } else if (found.size() > 1) {
            problems.push_back(
                fmt::format("The submission {} could be by {}, so neither gets its grade.",
                            in_quotes(submission.name), names_of(roster, found)));
            in_doubt.insert(found.begin(), found.end());
        } else if (origin.members.size() > 1) {
            problems.push_back(fmt::format("{}, of {}, is not in the gradebook.",
                                           in_quotes(student.name), in_quotes(submission.name)));
        }
    }
    return authors;
}

} // namespace

Teams read_teams(const fs::path& file, const Roster& roster, std::vector<std::string>& problems) {
    const CsvTable table = parse_csv(read_text_file(file, Roster::max_size));
    const auto is_team = [](const std::string& title) {
        return std::ranges::count(words("team teamname group groupname equipo grupo"),
                                  folded(title)) > 0;
    };
    if (table.empty() || std::ranges::count_if(table[0], is_team) != 1) {
        throw Refusal(
            in_quotes(text_of(file), 400) +
            " needs one column called team, and one or more with its members' ids or names");
    }
    const std::size_t team_column = std::ranges::find_if(table[0], is_team) - table[0].begin();
    Teams teams;
    for (const std::vector<std::string>& row : std::span(table).subspan(1)) {
        std::set<std::size_t> members;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::vector<std::size_t> found =
                roster.find({row[column], row[column]}, Platform::None);
            if (column != team_column && found.size() == 1) {
                members.insert(found[0]);
            }
        }
        if (members.empty()) {
            problems.push_back("No one student is meant by this row of the teams file: " +
                               printable_line(join(row, ", ")));
        } else if (!folded(row[team_column]).empty()) {
            teams[folded(row[team_column])].merge(members);
        }
    }
    return teams;
}

Matching match_students(const Roster& roster, const Teams& teams,
                        std::span<const Submission> submissions) {
    Matching matching;
    std::map<std::size_t, std::vector<const Submission*>> claims;
    std::set<std::size_t> in_doubt;
    for (const Submission& submission : submissions) {
        // The number of a group in Moodle is no student's.
        const bool is_team = teams.contains(folded(submission.name));
        const std::size_t known_problems = matching.problems.size();
        const std::set<std::size_t> authors =
            is_team ? teams.at(folded(submission.name))
                    : authors_of(submission, roster, matching.problems, in_doubt);
        std::set<std::size_t> students = authors;
        for (const auto& [name, members] : teams) {
            if (std::ranges::any_of(members,
                                    [&](std::size_t member) { return authors.contains(member); })) {
                students.insert(members.begin(), members.end());
            }
        }
        if (students.empty() && matching.problems.size() == known_problems) {
            matching.problems.push_back(fmt::format(
                "The submission {} matches nobody in the gradebook.", in_quotes(submission.name)));
        }
        for (const std::size_t student : students) {
            claims[student].push_back(&submission);
        }
    }
    for (std::size_t student = 0; student < roster.size(); ++student) {
        const std::vector<const Submission*>& own = claims[student];
        if (own.size() == 1) {
            matching.by_student[student] = own[0];
        } else if (own.size() > 1) {
            matching.problems.push_back(fmt::format(
                "{} has both {} and {}, and so gets neither grade.",
                in_quotes(roster.name(student)), in_quotes(own[0]->name), in_quotes(own[1]->name)));
        } else if (!in_doubt.contains(student)) {
            matching.absent.push_back(roster.name(student));
        }
    }
    return matching;
}

} // namespace dagor::host
