#include "submissions/short_match.hpp"

#include "base/errors.hpp"
#include "match/starts.hpp"
#include "runner/runner.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace dagor::host {

std::size_t short_match_winner(std::span<const Entrant> entrants, Conditions conditions) {
    constexpr std::uint64_t games = 6;
    conditions.seed = 1;
    vary_fixed_start(conditions);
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

} // namespace dagor::host
