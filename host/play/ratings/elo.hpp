// The difference in strength between two players, from their pairs of games.
#pragma once

#include "ratings/pair_counts.hpp"

#include <optional>

namespace dagor::host {

/// The share of the points that a player this many Elo stronger can expect.
double expected_score(double elo);

/// The inverse of expected_score. Nothing for a score of 0 or 1, which no finite difference gives.
std::optional<double> elo_of(double score);

/// Each figure is missing where the games cannot give a finite one.
struct EloEstimate {
    std::optional<double> elo;
    std::optional<double> error;       ///< Half the width of a 95% interval.
    std::optional<double> superiority; ///< The likelihood that `elo` is really above 0.
};

/// `share` is as PairCounts::interval takes it. The error is that interval, turned into Elo.
EloEstimate estimate_elo(const PairCounts& pairs, double share);

} // namespace dagor::host
