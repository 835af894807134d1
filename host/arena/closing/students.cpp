#include "closing/students.hpp"

#include "base/csv.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

fs::path write_own_gradebook(std::span<const Team> teams, const fs::path& folder) {
    using Cells = std::vector<std::string>;
    std::string table = csv_row(Cells{"name", "id", "team", "grade"});
    for (const Team& team : teams) {
        for (const Student& member : team.members) {
            table += csv_row(Cells{member.name, member.id, team.name, ""});
        }
    }
    FileStore(folder).keep(folder / "roster.csv", table);
    return folder / "roster.csv";
}

} // namespace

std::vector<std::string> find_students(const Course& course, const CourseFolder& folder,
                                       std::span<Team> teams, GradingSetup& setup) {
    for (Team& team : teams) {
        if (team.members.empty()) {
            team.members.push_back({team.name});
        }
    }
    const ArenaSettings& settings = course.settings;
    const bool is_own = settings.gradebook.empty();
    const Roster& roster = setup.roster.emplace(is_own ? write_own_gradebook(teams, setup.kept())
                                                       : folder.root / path_of(settings.gradebook));
    setup.column = roster.column_titled(is_own ? "grade" : settings.column);

    // `grade` sees only those who handed in. The roster also knows their namesakes who did not.
    std::map<std::size_t, int> claims;
    for (const Team& team : teams) {
        for (const Student& member : team.members) {
            for (const std::size_t row : roster.find(member, Platform::None)) {
                ++claims[row];
            }
        }
    }
    std::vector<std::string> remarks;
    for (Team& team : teams) {
        for (Student& member : team.members) {
            const std::vector<std::size_t> rows = roster.find(member, Platform::None);
            if (rows.size() != 1 || !roster.find({.id = member.id}, Platform::None).empty()) {
                continue;
            }
            const std::string who = fmt::format("{}, of {},", in_quotes(member.name), team.name);
            if (claims[rows[0]] > 1) {
                remarks.push_back(who +
                                  " gets no grade: the gradebook's one row with that name may "
                                  "be another student's. Give both their ids.");
                member = {member.name + " (not found)"};
            } else if (!member.id.empty()) {
                remarks.push_back(
                    fmt::format("{} was found by name: the gradebook lacks the id {}.", who,
                                in_quotes(member.id)));
            }
        }
    }
    return remarks;
}

} // namespace dagor::host
