#include "ratings/gain.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace dagor::host {

Gain gain_from(std::span<const double> differences) {
    std::vector<double> pairs;
    double sum = 0;
    for (std::size_t first = 0; first < differences.size(); first += 2) {
        sum += pairs.emplace_back((differences[first] + differences[first + 1]) / 2);
    }
    const auto count = static_cast<double>(pairs.size());
    const double mean = sum / count;
    double squares = 0;
    double largest = 0;
    for (const double pair : pairs) {
        squares += (pair - mean) * (pair - mean);
        largest = std::max(largest, std::abs(pair));
    }
    // One made-up pair, as far out as any, keeps a few that fell the same way from being a proof.
    const double reach = z95 * std::sqrt(squares + largest * largest) / count;
    return {mean, Interval{mean - reach, mean + reach}};
}

} // namespace dagor::host
