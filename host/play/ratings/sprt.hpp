// The sequential probability ratio test, which plays only until the answer is clear.
#pragma once

#include "ratings/pair_counts.hpp"

namespace dagor::host {

/// Decides between H0, that a player is `elo0` stronger, and H1, that it is `elo1` stronger.
struct Sprt {
    enum class Verdict { Open, H0, H1 };

    double elo0 = 0;
    double elo1 = 0;
    double alpha = 0.05; ///< How often H1 is accepted when H0 holds.
    double beta = 0.05;  ///< How often H0 is accepted when H1 holds.

    /// The test goes on while the ratio lies between these.
    double lower_bound() const;
    double upper_bound() const;

    /// The logarithm of how much likelier the pairs are under H1 than under H0.
    double ratio(const PairCounts& pairs) const;

    Verdict verdict(const PairCounts& pairs) const;
};

} // namespace dagor::host
