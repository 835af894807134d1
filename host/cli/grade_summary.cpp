#include "grade_summary.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace dagor::host {

void print_grades(const Gradebook& book, const Console& console) {
    std::vector<std::vector<std::string>> rows{{"name", "points"}};
    for (const RubricTest& test : book.rubric.tests) {
        rows[0].push_back(test.name);
    }
    rows[0].emplace_back("faults");
    for (const Grade& grade : book.grades) {
        auto& row = rows.emplace_back();
        row = {grade.submission->name, format_number(grade.points(book.rubric))};
        for (std::size_t test = 0; test < grade.results.size(); ++test) {
            const Measure measure = book.rubric.tests[test].marking.measure;
            row.push_back(fmt::format("{:.1f}%", 100 * grade.results[test].by(measure)));
        }
        row.resize(rows[0].size() - 1, "-");
        row.push_back(grade.results.empty() ? "-" : std::to_string(grade.fault_count()));
    }
    console.print("{}, out of {} points, with --seed {}\n\n{}\n",
                  count_of(book.grades.size(), "submission"),
                  format_number(book.rubric.max_points()), book.rubric.seed.value_or(0),
                  format_table(rows, "l" + std::string(rows[0].size() - 1, 'r')));
}

void print_notes(const Gradebook& book, const Console& console) {
    for (const Grade& grade : book.grades) {
        if (const auto& problem = grade.submission->problem; !problem.empty()) {
            console.print(Style::Bad, "{} could not play: ", grade.submission->name);
            console.print("{}\n", problem.substr(0, problem.find('\n')));
        }
    }
    for (const Flag& flag : book.flags) {
        console.print(Style::Strong, "Look at {}: ", join(flag.names, ", "));
        console.print("{} ({})\n", flag.kind, flag.evidence);
    }
}

void warn_of_opponents(const Gradebook& book) {
    for (std::size_t test = 0; test < book.rubric.tests.size(); ++test) {
        std::uint64_t faults = 0;
        for (const Grade& grade : book.grades) {
            faults += test < grade.results.size() ? grade.results[test].opponent_faults : 0;
        }
        if (faults > 0) {
            warn(fmt::format("in {}, the opponent gave away {} by faults of its own",
                             in_quotes(book.rubric.tests[test].name), count_of(faults, "game")));
        }
    }
}

} // namespace dagor::host
