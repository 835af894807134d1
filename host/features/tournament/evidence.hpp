// A tournament's results, as the fit of ratings takes them.
#pragma once

#include "plan.hpp"
#include "ratings/joint_fit.hpp"
#include "results.hpp"

#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

namespace dagor::host {

struct Evidence {
    std::vector<Meeting> meetings;
    /// By meeting: its pairs were all the same, and so it counts as one pair at each size.
    std::vector<bool> repeated;
};

/// Of the first `rounds`. Each encounter is a meeting, except in an adaptive tournament. There all
/// the encounters of two players are parts of one match.
Evidence evidence_of(const Plan& plan, const Results& results,
                     unsigned rounds = std::numeric_limits<unsigned>::max());

/// By player. They are rounded to hundredths: far finer than their errors, and coarse enough that
/// equal players come out equal, on any machine.
std::vector<std::optional<Rating>> ratings_of(const Evidence& evidence, std::size_t players);

} // namespace dagor::host
