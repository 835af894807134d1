// Compares two players who played the same games against a third.
#pragma once

#include "ratings/pair_counts.hpp"

#include <optional>
#include <span>

namespace dagor::host {

/// How far one is ahead of the other.
struct Gain {
    double mean = 0;
    std::optional<Interval> interval; ///< 95%. Nothing where chance had no say.

    bool is_real() const { return interval && interval->low > 0; }
};

/// From the differences between two players in the same games. Their number is even, since the
/// pair of games is the unit of chance.
Gain gain_from(std::span<const double> differences);

} // namespace dagor::host
