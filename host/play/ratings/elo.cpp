#include "ratings/elo.hpp"

#include <cmath>
#include <numbers>
#include <optional>

namespace dagor::host {

double expected_score(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

std::optional<double> elo_of(double score) {
    if (score <= 0 || score >= 1) {
        return std::nullopt;
    }
    return 400 * std::log10(score / (1 - score));
}

EloEstimate estimate_elo(const PairCounts& pairs) {
    if (pairs.pairs() == 0) {
        return {};
    }
    const double score = pairs.score();
    const double deviation = std::sqrt(pairs.variance() / static_cast<double>(pairs.pairs()));
    EloEstimate estimate{.elo = elo_of(score)};
    // Pairs that all ended alike say nothing about how much they might vary.
    if (deviation > 0) {
        const std::optional<double> low = elo_of(score - z95 * deviation);
        const std::optional<double> high = elo_of(score + z95 * deviation);
        if (low && high) {
            estimate.error = (*high - *low) / 2;
        }
        estimate.superiority = std::erfc((0.5 - score) / deviation / std::numbers::sqrt2) / 2;
    }
    return estimate;
}

} // namespace dagor::host
