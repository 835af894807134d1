#include "ratings/pair_counts.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <numeric>

namespace dagor::host {
namespace {

/// The mean over the pairs of a function of a pair's share.
template <class Function> double mean_of(const PairCounts& pairs, Function&& function) {
    double total = 0;
    for (std::size_t quarters = 0; quarters < pairs.counts.size(); ++quarters) {
        total += static_cast<double>(pairs.counts[quarters]) *
                 function(static_cast<double>(quarters) / 4);
    }
    return total / static_cast<double>(pairs.pairs());
}

} // namespace

std::uint64_t PairCounts::pairs() const {
    return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

double PairCounts::score() const {
    return mean_of(*this, [](double share) { return share; });
}

double PairCounts::variance() const {
    return mean_of(*this,
                   [mean = score()](double share) { return (share - mean) * (share - mean); });
}

double PairCounts::effective_games() const {
    // One made-up pair of the greatest variance keeps a few alike from seeming to be a certainty.
    const auto count = static_cast<double>(pairs());
    const double games =
        count * (count * score() * (1 - score()) + 0.25) / (count * variance() + 0.25);
    // The variance is itself only an estimate. Without this allowance, which works as Student's t
    // does, a 5% tail holds up to 6.7% of the matches of 16 to 24 games.
    return games * count / (count + 2);
}

double PairCounts::superiority(double share) const {
    const double deviations = (share - 0.5) / std::sqrt(0.25 / effective_games());
    return std::erfc(-deviations / std::numbers::sqrt2) / 2;
}

Interval PairCounts::interval(double share) const {
    if (pairs() == 0) {
        return {};
    }
    const double pull = z95 * z95 / effective_games();
    const double middle = (share + pull / 2) / (1 + pull);
    const double reach = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return {std::clamp(middle - reach, 0.0, share), std::clamp(middle + reach, share, 1.0)};
}

} // namespace dagor::host
