// Tables that staff save: a platform's gradebook, a file of teams, and an arena's roster.
#include "base/csv.hpp"
#include "course/class_list.hpp"
#include "grade/roster.hpp"
#include "grade/teams.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace {

using namespace dagor;
using namespace dagor::host;

void fill_in(const Roster& roster) {
    for (std::size_t student = 0; student < roster.size(); ++student) {
        roster.find(roster.name(student));
    }
    teams_in(roster);
    const std::size_t column = roster.column_titled("Grade");
    roster.points_possible(column);
    const CsvTable before = parse_csv(roster.filled_in(column, {}));
    const CsvTable after = parse_csv(roster.filled_in(column, {{0, "87.125"}}));
    require(after.size() == before.size(), "a grade adds no row and removes none");
    std::size_t changed = 0;
    for (std::size_t row = 0; row < after.size(); ++row) {
        changed += after[row] == before[row] ? 0 : 1;
    }
    require(changed <= 1, "a grade changes only its student's row");
}

} // namespace

void fuzz(std::string_view bytes) {
    static const Roster known(
        test::saved_as("known.csv", "Name,ID\nAna López,A01\nBeto Ruiz,A02\nAna Lopez,A03\n"));
    const fs::path file = test::saved_as("table.csv", bytes);
    test::attempt([&] { read_class_list(file); });
    test::attempt([&] { read_teams(file, known); });
    fill_in(Roster(file));
}
