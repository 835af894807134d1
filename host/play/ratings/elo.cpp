#include "ratings/elo.hpp"

#include <cmath>
#include <optional>

namespace dagor::host {

double expected_score(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

std::optional<double> elo_of(double score) {
    if (score <= 0 || score >= 1) {
        return std::nullopt;
    }
    return 400 * std::log10(score / (1 - score));
}

EloEstimate estimate_elo(const PairCounts& pairs, double share) {
    if (pairs.pairs() == 0) {
        return {};
    }
    EloEstimate estimate{.elo = elo_of(share), .superiority = pairs.superiority(share)};
    const Interval interval = pairs.interval(share);
    const std::optional<double> low = elo_of(interval.low);
    const std::optional<double> high = elo_of(interval.high);
    if (estimate.elo && low && high) {
        estimate.error = (*high - *low) / 2;
    }
    return estimate;
}

} // namespace dagor::host
