// A match's score, with its uncertainty. The two games of a pair share a start and so are not
// independent: the pair is the unit of chance.
#pragma once

#include <array>
#include <cstdint>

namespace dagor::host {

/// The normal distribution has 95% of its weight within this many standard deviations.
inline constexpr double z95 = 1.959964;

struct Interval {
    double low = 0;
    double high = 1;
};

/// How many pairs gave one player 0, 1/2, 1, 3/2 and 2 points.
struct PairCounts {
    std::array<std::uint64_t, 5> counts{};

    std::uint64_t pairs() const;

    /// The share of the points, from 0 to 1. Both need at least one pair.
    double score() const;
    /// The variance of one pair's share.
    double variance() const;

    /// How many independent games would vary as much as these pairs do.
    double effective_games() const;

    /// A 95% interval about `share`, which is score() unless a game without a partner counts too.
    ///
    /// It is Wilson's interval for effective_games(). Unlike the score plus and minus its error, it
    /// stays honest at 20 wins in 20.
    Interval interval(double share) const;

    /// The likelihood that the true share is above a half. It comes from the same test as the
    /// interval: it is over 97.5% just when the whole interval is above a half.
    double superiority(double share) const;
};

} // namespace dagor::host
