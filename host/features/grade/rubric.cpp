#include "rubric.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <string>
#include <vector>

namespace dagor::host {

double to_hundredths(double points) {
    // 1.005 is stored as a little less, and has to go up all the same.
    return std::round(points * 100 * (1 + 1e-12)) / 100;
}

std::string format_points(double points) { return format_number(std::round(points * 1e4) / 1e4); }

double Marking::points_for(double score, std::uint64_t faults) const {
    if (is_passed(score, faults)) {
        return points;
    }
    if (!forgives(faults) || !partial_from || score <= *partial_from) {
        return 0;
    }
    return points * (score - *partial_from) / (min_score - *partial_from);
}

std::string RubricTest::title(bool in_spanish) const {
    const std::string against = "against ";
    return in_spanish && name.starts_with(against) ? "contra " + name.substr(against.size()) : name;
}

void Rubric::set_seed(std::uint64_t value) {
    seed = value;
    for (RubricTest& test : tests) {
        test.conditions.seed = value;
    }
}

void Rubric::hash_readable_files() {
    const std::string hash = hash_of_readable(tests[0].conditions.limits);
    for (RubricTest& test : tests) {
        test.conditions.readable_hash = hash;
    }
}

double Rubric::max_points() const {
    double points = 0;
    for (const RubricTest& test : tests) {
        points += test.marking.points;
    }
    return to_hundredths(points);
}

std::vector<Conditions> Rubric::all_conditions() const {
    std::vector<Conditions> all;
    std::ranges::transform(tests, std::back_inserter(all), &RubricTest::conditions);
    return all;
}

} // namespace dagor::host
