// Tournaments that go through the real schedule, with made-up results.
#pragma once

#include "tests/support/simulated_class.hpp"
#include "tournament/standings.hpp"

#include <string>
#include <utility>

namespace dagor::test {

/// Before any game. The players' names are in the order of their numbers.
inline host::Results no_results(const host::Plan& plan, unsigned players) {
    host::Results results{.settings = {{"format", name_of(plan.format)},
                                       {"games", std::to_string(plan.games)},
                                       {"sizes", std::to_string(plan.sizes)},
                                       {"rounds", std::to_string(plan.rounds)},
                                       {"budget", std::to_string(plan.budget)},
                                       {"seed", std::to_string(plan.seed)}}};
    for (unsigned player = 0; player < players; ++player) {
        results.players.push_back({.name = std::to_string(10'000 + player)});
    }
    results.faults.resize(players);
    return results;
}

/// Plays to the end. `play(encounter)` gives one game's score, for the encounter's first player.
template <class Play> host::Standings play_to_end(host::Results results, Play&& play) {
    const host::Plan plan = host::plan_of(results.settings);
    for (host::Schedule schedule; (schedule = schedule_of(plan, results)).missing > 0;) {
        for (const host::Fixture& fixture : schedule.rounds.back().fixtures) {
            while (results.score(fixture.encounter).games() < fixture.games) {
                results.scores[fixture.encounter] += play(fixture.encounter);
            }
        }
    }
    return standings_of(std::move(results));
}

inline host::Standings simulate(const host::Plan& plan, SimulatedClass players) {
    return play_to_end(no_results(plan, static_cast<unsigned>(players.elos.size())),
                       [&](const host::Encounter& encounter) {
                           return players.play(encounter.first, encounter.second, 1);
                       });
}

} // namespace dagor::test
