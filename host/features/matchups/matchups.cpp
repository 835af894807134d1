#include "matchups.hpp"

#include "base/hash.hpp"
#include "runner/runner.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace dagor::host::matchups {
namespace {

/// The first and the second games of a matchup's pairs come from two jobs, since their options
/// differ. This hands them to a tally in whole pairs.
class PairJoiner {
public:
    void add(GameResult result, Tally& tally) {
        waiting_[result.index % 2].push_back(std::move(result));
        auto& [firsts, seconds] = waiting_;
        while (!firsts.empty() && !seconds.empty()) {
            const std::uint64_t first = firsts.front().index;
            const std::uint64_t second = seconds.front().index;
            if (first + 1 == second) {
                tally.add(firsts.front());
                tally.add(seconds.front());
                seconds.pop_front();
            }
            // Without a partner, it is on one side of a gap that Ctrl-C left.
            (first < second ? firsts : seconds).pop_front();
        }
    }

private:
    std::array<std::deque<GameResult>, 2> waiting_;
};

/// The first or the second game of every pair. A match swaps its players' seats between the two, so
/// the values are swapped with them, and player 0 always has the first value.
Job job_for(const Plan& plan, const Matchup& matchup, std::uint64_t half) {
    MatchSpec spec{plan.conditions_for(matchup.first, matchup.second), {plan.player, plan.player}};
    if (opening_of(spec.conditions, half).p1_seat == 1) {
        spec.conditions = plan.conditions_for(matchup.second, matchup.first);
    }
    spec.conditions.seed = keyed_hash(plan.seed, matchup.first, matchup.second);
    make_names_unique(spec.players);
    std::vector<std::uint64_t> indexes(plan.pairs);
    for (std::uint64_t pair = 0; pair < plan.pairs; ++pair) {
        indexes[pair] = 2 * pair + half;
    }
    return {.spec = std::make_shared<MatchSpec>(std::move(spec)),
            .games = GameIndexes(std::move(indexes))};
}

} // namespace

Results play(const Plan& plan, const std::function<void()>& on_game) {
    Results results{.finished = true};
    for (std::size_t first = 0; first < plan.values; ++first) {
        for (std::size_t second = first + 1; second < plan.values; ++second) {
            results.matchups.push_back({first, second});
        }
    }
    for (Matchup& matchup : results.matchups) {
        PairJoiner joiner;
        Runner runner(plan.jobs);
        for (const std::uint64_t half : {0U, 1U}) {
            Job job = job_for(plan, matchup, half);
            job.on_result = [&](GameResult& result) {
                joiner.add(std::move(result), matchup.tally);
                on_game();
                return true;
            };
            runner.submit(std::move(job));
        }
        if (!runner.run()) {
            results.finished = false;
            break;
        }
    }
    return results;
}

Standing standing_of(std::size_t value, std::span<const Matchup> matchups) {
    Standing standing;
    PairCounts pairs;
    bool has_chance = false;
    for (const auto& [first, second, tally] : matchups) {
        if (value != first && value != second) {
            continue;
        }
        standing.score += tally.score(value == first ? 0 : 1);
        has_chance = has_chance || tally.interval();
        const std::size_t last = pairs.counts.size() - 1;
        for (std::size_t points = 0; points <= last; ++points) {
            pairs.counts[points] += tally.pairs().counts[value == first ? points : last - points];
        }
    }
    if (has_chance) {
        standing.interval = pairs.interval(standing.score.share());
    }
    return standing;
}

} // namespace dagor::host::matchups
