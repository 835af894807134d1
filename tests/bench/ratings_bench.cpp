// The choice of games and the fit of ratings, on simulated players.
#include "ratings/next_games.hpp"
#include "tests/bench/measure.hpp"
#include "tests/host/features/tournament/made_up.hpp"
#include "tests/support/catch.hpp"
#include "tournament/adaptive.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

namespace dagor::bench {

TEST_CASE("An adaptive tournament against a round robin", "[ratings][adaptive]") {
    constexpr unsigned classes = 200;
    constexpr unsigned players = 60;
    constexpr double percent = 100.0 / classes;
    double round_robin_found = 0;
    double adaptive_found = 0;
    double games = 0;
    double rounds = 0;
    double told_apart = 0;
    double misled = 0;
    for (std::uint64_t seed = 0; seed < classes; ++seed) {
        const test::SimulatedClass truth(players, 200, seed);
        host::Plan plan{.games = 10, .seed = seed};
        const host::Standings round_robin = simulate(plan, truth);
        round_robin_found += round_robin.rows.front().player == truth.best() ? percent : 0;

        plan.format = host::Format::Adaptive;
        plan.budget = usual_budget(plan, players);
        const host::Standings adaptive = simulate(plan, truth);
        REQUIRE(4 * adaptive.games <= round_robin.games);
        const bool is_right = adaptive.rows.front().player == truth.best();
        adaptive_found += is_right ? percent : 0;
        told_apart += adaptive.contenders().empty() ? percent : 0;
        misled += adaptive.contenders().empty() && !is_right ? percent : 0;
        games += static_cast<double>(adaptive.games) / classes;
        rounds += static_cast<double>(adaptive.schedule.rounds.size()) / classes;
    }
    figure("round robin: finds the best of 60", round_robin_found, "%");
    at_least("adaptive: finds the best of 60", adaptive_found, "%", round_robin_found);
    figure("adaptive: its mean length", games, "games");
    figure("adaptive: its mean length", rounds, "rounds");
    figure("adaptive: tells its leader apart from all", told_apart, "%");
    figure("adaptive: does so, with the wrong leader", misled, "%");
}

TEST_CASE("A fit of 5,000 players with anchors", "[ratings][fit]") {
    constexpr std::size_t players = 5000;
    constexpr std::size_t bosses = 5;
    constexpr unsigned terms = 20;
    double fitting = 0;
    double pairing = 0;
    double covered = 0;
    std::vector<std::size_t> active(200);
    std::iota(active.begin(), active.end(), players - active.size());
    for (std::uint64_t seed = 0; seed < terms; ++seed) {
        test::SimulatedClass truth(players, 300, seed);
        const std::vector<host::Meeting> meetings = truth.term(bosses, 20);
        std::vector<std::optional<host::Rating>> ratings;
        fitting +=
            time_of([&] { ratings = fit_ratings(players, meetings, truth.anchors(bosses)); });
        pairing += time_of([&] {
            REQUIRE(next_pairings(ratings, meetings, {.active = active, .count = 100}).size() ==
                    100);
        });
        for (std::size_t player = bosses; player < players; ++player) {
            const host::Rating& rating = ratings[player].value();
            covered += std::abs(rating.elo - truth.elos[player]) < rating.error ? 1 : 0;
        }
    }
    at_most("fit: 5,000 players in 100,000 meetings", fitting / terms, "s", 0.5);
    figure("fit: intervals that hold the truth", 100 * covered / terms / (players - bosses), "%");
    at_most("100 pairings among 200 of them", 1000 * pairing / terms, "ms", 10);
}

} // namespace dagor::bench
