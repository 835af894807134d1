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
        row = {grade.submission->name,
               grade.is_graded() ? format_number(grade.points(book.rubric)) : "none"};
        for (std::size_t test = 0; test < grade.results.size(); ++test) {
            const Measure measure = book.rubric.tests[test].marking.measure;
            row.push_back(grade.is_graded_in(test)
                              ? fmt::format("{:.1f}%", 100 * grade.results[test].by(measure))
                              : "none");
        }
        row.resize(rows[0].size() - 1, "-");
        row.push_back(grade.results.empty() ? "-" : std::to_string(grade.fault_count()));
    }
    console.print("{}, out of {} points, with --seed {}\n\n{}\n",
                  count_of(book.grades.size(), "submission"),
                  format_number(book.rubric.max_points()), book.rubric.seed.value_or(0),
                  format_table(rows, "l" + std::string(rows[0].size() - 1, 'r')));
}

void warn_of_tests(const Gradebook& book) {
    for (std::size_t test = 0; test < book.rubric.tests.size(); ++test) {
        std::vector<std::string> problems;
        std::size_t repeats = 0;
        for (const Grade& grade : book.grades) {
            if (!grade.is_graded_in(test)) {
                problems.push_back(grade.results[test].staff_problem);
            } else if (test < grade.results.size()) {
                const TestResult& result = grade.results[test];
                repeats += result.tally.every_pair_the_same() && result.fault_count() == 0 ? 1 : 0;
            }
        }
        if (!problems.empty()) {
            warn(fmt::format(
                "there is no grade for {}: {}\nFix the opponent, and run the same command again.",
                count_of(problems.size(), "submission"), problems.front()));
        }
        if (repeats > 0) {
            warn(fmt::format(
                "in the test {}, {} played the same two games over and over, so those two decide "
                "the points; add random_plies = 4 to vary the starts",
                in_quotes(book.rubric.tests[test].name), count_of(repeats, "submission")));
        }
    }
}

} // namespace dagor::host
