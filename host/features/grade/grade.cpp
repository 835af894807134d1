#include "grade.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

namespace dagor::host {

double TestResult::by(Measure measure) const {
    // Where nothing could be got wrong, nothing was.
    const auto share = [](double part, double whole) { return part < whole ? part / whole : 1; };
    switch (measure) {
    case Measure::Converted:
        return share(accuracy->players[0].converted, accuracy->players[0].won_starts);
    case Measure::Kept:
        return share(accuracy->players[0].kept, accuracy->players[0].choices);
    case Measure::OfPerfect:
        return share(tally.score().share(), accuracy->perfect_score.value());
    default:
        return tally.score().share();
    }
}

std::string Grade::staff_problem() const {
    const auto failed = std::ranges::find_if_not(results, &TestResult::is_graded);
    return failed != results.end() ? failed->staff_problem : "";
}

double Grade::points_in(const Rubric& rubric, std::size_t test) const {
    if (test >= results.size() || !results[test].is_graded()) {
        return 0;
    }
    const Marking& marking = rubric.tests[test].marking;
    return marking.points_for(results[test].by(marking.measure), results[test].fault_count());
}

double Grade::earned(const Rubric& rubric) const {
    double total = 0;
    for (std::size_t test = 0; test < results.size(); ++test) {
        total += points_in(rubric, test);
    }
    return total;
}

double Grade::points(const Rubric& rubric) const {
    return to_hundredths(adjustment.points.value_or(
        std::max(0.0, earned(rubric) * (1 - adjustment.penalty) + adjustment.added)));
}

bool Grade::passes(const Rubric& rubric, std::size_t test) const {
    const Marking& marking = rubric.tests[test].marking;
    return test < results.size() && results[test].is_graded() &&
           marking.is_passed(results[test].by(marking.measure), results[test].fault_count());
}

std::uint64_t Grade::fault_count() const {
    std::uint64_t total = 0;
    for (const TestResult& result : results) {
        total += result.fault_count();
    }
    return total;
}

} // namespace dagor::host
