#include "adaptive.hpp"

#include "base/hash.hpp"
#include "evidence.hpp"
#include "ratings/next_games.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <numeric>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using GameCounts = std::map<Encounter, unsigned>;

/// How many pairings a round has, after `spent` of them. It does not depend on the budget, which
/// only cuts the last round short. So a larger budget goes on where a smaller one ended.
std::uint64_t round_size(std::size_t players, std::uint64_t spent) {
    return std::max<std::uint64_t>({8, players / 2, spent / 8});
}

/// The games of a round, which follow from the rounds before it. None if more would change nothing.
GameCounts choose_games(const Plan& plan, const Results& results, unsigned round) {
    std::uint64_t spent = 0;
    for (const auto& [encounter, score] : results.scores) {
        spent += encounter.round < round ? score.games() : 0;
    }
    const std::uint64_t left = plan.budget - std::min(plan.budget, spent);
    const std::uint64_t count =
        std::min(left / plan.games_per_pair(),
                 round_size(results.players.size(), spent / plan.games_per_pair()));
    if (count == 0) {
        return {};
    }

    const Evidence evidence = evidence_of(plan, results, round);
    std::vector<Pairing> exhausted;
    for (std::size_t place = 0; place < evidence.meetings.size(); ++place) {
        if (evidence.repeated[place]) {
            exhausted.push_back({evidence.meetings[place].first, evidence.meetings[place].second});
        }
    }
    std::vector<std::size_t> everybody(results.players.size());
    std::iota(everybody.begin(), everybody.end(), 0);
    const PairingRequest request{.active = everybody,
                                 .exhausted = exhausted,
                                 .count = count,
                                 .goal = PairingRequest::Goal::Best,
                                 .seed = keyed_hash(plan.seed, round, everybody.size())};
    GameCounts games;
    for (const auto& [first, second] :
         next_pairings(ratings_of(evidence, everybody.size()), evidence.meetings, request)) {
        games[Encounter::between(static_cast<unsigned>(first), static_cast<unsigned>(second),
                                 round)] += plan.games_per_pair();
    }
    return games;
}

std::vector<Round> rounds_of(const GameCounts& due) {
    std::vector<Round> rounds;
    std::map<std::pair<unsigned, unsigned>, unsigned> so_far;
    for (const auto& [encounter, games] : due) {
        if (rounds.empty() || rounds.back().fixtures.back().encounter.round != encounter.round) {
            rounds.emplace_back();
        }
        unsigned& earlier = so_far[{encounter.first, encounter.second}];
        rounds.back().fixtures.push_back({.encounter = encounter,
                                          .games = games,
                                          .rematch = earlier > 0,
                                          .earlier_games = earlier});
        earlier += games;
    }
    return rounds;
}

} // namespace

Schedule adaptive_schedule(const Plan& plan, const Results& results) {
    GameCounts due;
    std::uint64_t played = 0;
    for (const auto& [encounter, score] : results.scores) {
        due[encounter] = static_cast<unsigned>(score.games());
        played += score.games();
    }
    // Whether the round has games yet to play.
    const auto add_round = [&](unsigned round) {
        bool is_open = false;
        for (const auto& [encounter, games] : choose_games(plan, results, round)) {
            is_open = is_open || games > due[encounter];
            due[encounter] = std::max(due[encounter], games);
        }
        return is_open;
    };
    const std::uint64_t usable = plan.budget - plan.budget % plan.games_per_pair();
    const unsigned last = due.empty() ? 0 : due.rbegin()->first.round;
    const bool goes_on = played < usable && (add_round(last) || add_round(last + 1));
    return {rounds_of(due), goes_on ? usable - played : 0};
}

std::uint64_t least_budget(const Plan& plan, std::size_t players) {
    return std::uint64_t{plan.games_per_pair()} * (players - 1);
}

std::uint64_t usual_budget(const Plan& plan, std::size_t players) {
    const std::uint64_t round_robin =
        std::uint64_t{plan.games_per_encounter()} * players * (players - 1) / 2;
    const std::uint64_t placing = std::uint64_t{placing_games} * plan.sizes * players;
    const std::uint64_t budget = std::max(round_robin / 4, placing);
    return budget - budget % plan.games_per_pair();
}

} // namespace dagor::host
