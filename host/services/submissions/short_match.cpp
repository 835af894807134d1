#include "submissions/short_match.hpp"

#include "base/errors.hpp"
#include "match/starts.hpp"
#include "runner/runner.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace dagor::host {

namespace {

std::size_t round_robin_winner(std::span<const Entrant> entrants, const Conditions& conditions) {
    constexpr std::uint64_t games = 6;
    // A fault costs more than a loss, so that two which both fault do not beat one that is only
    // weak.
    std::vector<int> marks(entrants.size());
    Runner runner(1);
    for (std::size_t first = 0; first < entrants.size(); ++first) {
        for (std::size_t second = first + 1; second < entrants.size(); ++second) {
            const auto count = [&marks, first, second](const GameResult& result) {
                marks[first] += result.half_points() - (result.culprit() == 0 ? 2 : 0);
                marks[second] += 2 - result.half_points() - (result.culprit() == 1 ? 2 : 0);
                return true;
            };
            runner.submit({.spec = std::make_shared<MatchSpec>(
                               MatchSpec{conditions, {entrants[first], entrants[second]}}),
                           .games = {0, games},
                           .on_result = count});
        }
    }
    if (!runner.run()) {
        throw Abandoned();
    }
    return std::ranges::max_element(marks) - marks.begin();
}

} // namespace

std::size_t short_match_winner(std::span<const Entrant> entrants, Conditions conditions) {
    constexpr std::size_t most_at_once = 5;
    if (conditions.random_plies == 0) {
        vary_fixed_start(conditions);
    }
    std::size_t best =
        round_robin_winner(entrants.first(std::min(entrants.size(), most_at_once)), conditions);
    for (std::size_t next = most_at_once; next < entrants.size(); ++next) {
        if (round_robin_winner(std::array{entrants[best], entrants[next]}, conditions) == 1) {
            best = next;
        }
    }
    return best;
}

} // namespace dagor::host
