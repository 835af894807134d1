#include "ratings/sprt.hpp"

#include "ratings/elo.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace dagor::host {
namespace {

/// Something for each of a pair's five results.
using ByResult = std::array<double, 5>;

/// The log-likelihood of the counts, less a constant, under the distribution that fits them best
/// among those whose mean is the score that `elo` predicts.
double log_likelihood(const ByResult& counts, double elo) {
    ByResult excess{};
    for (std::size_t quarters = 0; quarters < excess.size(); ++quarters) {
        excess[quarters] = static_cast<double>(quarters) / 4 - expected_score(elo);
    }
    const auto sum = [&](auto&& term) {
        double total = 0;
        for (std::size_t result = 0; result < counts.size(); ++result) {
            total += counts[result] * term(excess[result]);
        }
        return total;
    };
    // That distribution divides each share by 1 + tilt * excess. Its mean falls as the tilt grows,
    // and these are the tilts at which a share would become infinite.
    double low = -1 / excess.back();
    double high = -1 / excess.front();
    for (int halving = 0; halving < 60; ++halving) {
        const double tilt = (low + high) / 2;
        (sum([&](double by) { return by / (1 + tilt * by); }) > 0 ? low : high) = tilt;
    }
    return -sum([tilt = (low + high) / 2](double by) { return std::log1p(tilt * by); });
}

} // namespace

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }

double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

double Sprt::ratio(const PairCounts& pairs) const {
    if (pairs.pairs() == 0) {
        return 0;
    }
    // A result that has not been seen must still be possible.
    ByResult counts{};
    std::ranges::transform(pairs.counts, counts.begin(), [](std::uint64_t count) {
        return std::max(static_cast<double>(count), 0.001);
    });
    return log_likelihood(counts, elo1) - log_likelihood(counts, elo0);
}

Sprt::Verdict Sprt::verdict(const PairCounts& pairs) const {
    const double now = ratio(pairs);
    return now >= upper_bound() ? Verdict::H1 : now <= lower_bound() ? Verdict::H0 : Verdict::Open;
}

} // namespace dagor::host
