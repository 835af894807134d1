#include "grade.hpp"

#include <cstddef>
#include <cstdint>

namespace dagor::host {

double TestResult::score() const {
    return static_cast<double>(2 * wins + draws) / static_cast<double>(2 * (wins + draws + losses));
}

double TestResult::by(Measure measure) const {
    // Where nothing could be got wrong, nothing was.
    const auto share = [](double part, double whole) { return part < whole ? part / whole : 1; };
    switch (measure) {
    case Measure::Converted:
        return share(accuracy->players[0].converted, accuracy->players[0].won_starts);
    case Measure::Kept:
        return share(accuracy->players[0].kept, accuracy->players[0].choices);
    case Measure::OfPerfect:
        return share(score(), accuracy->perfect_score.value());
    default:
        return score();
    }
}

std::uint64_t TestResult::fault_count() const {
    std::uint64_t total = 0;
    for (const auto& [reason, count] : faults) {
        total += count;
    }
    return total;
}

double Grade::points_in(const Rubric& rubric, std::size_t test) const {
    if (test >= results.size()) {
        return 0;
    }
    const Marking& marking = rubric.tests[test].marking;
    return marking.points_for(results[test].by(marking.measure), results[test].fault_count());
}

double Grade::points(const Rubric& rubric) const {
    double total = 0;
    for (std::size_t test = 0; test < results.size(); ++test) {
        total += points_in(rubric, test);
    }
    return to_hundredths(total);
}

bool Grade::passes(const Rubric& rubric, std::size_t test) const {
    const Marking& marking = rubric.tests[test].marking;
    return test < results.size() &&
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
