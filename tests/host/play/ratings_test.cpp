// The published figures are those of fastchess's tests, which hold them to 1%.
#include "ratings/elo.hpp"
#include "ratings/gain.hpp"
#include "ratings/joint_fit.hpp"
#include "ratings/sprt.hpp"
#include "tests/support/catch.hpp"

#include <dagor/random.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

namespace dagor::test {
namespace {

using namespace host;

bool wins(Random& random, double elo) {
    constexpr std::size_t grain = 1'000'000;
    return static_cast<double>(random.below(grain)) < grain * expected_score(elo);
}

EloEstimate estimate_of(const PairCounts& pairs) { return estimate_elo(pairs, pairs.score()); }

Sprt::Verdict run_test(const Sprt& sprt, double elo, Random& random) {
    PairCounts pairs;
    Sprt::Verdict verdict = Sprt::Verdict::Open;
    while (verdict == Sprt::Verdict::Open) {
        const bool first = wins(random, elo);
        ++pairs.counts[(first ? 2 : 0) + (wins(random, elo) ? 2 : 0)];
        verdict = sprt.verdict(pairs);
    }
    return verdict;
}

} // namespace

TEST_CASE("Elo, its error and the likelihood of superiority match the published figures") {
    const EloEstimate ahead = estimate_of({{34, 54, 63, 64, 75}});
    CHECK_THAT(*ahead.elo, near(55.58, 0.01));
    CHECK_THAT(*ahead.error, near(27.65, 0.28));
    const EloEstimate behind = estimate_of({{332, 433, 498, 333, 334}});
    CHECK_THAT(*behind.elo, near(-8.64, 0.01));
    CHECK_THAT(*behind.error, near(10.33, 0.1));
    CHECK_THAT(*behind.superiority, near(0.0505, 0.0005));
}

TEST_CASE("A figure that the games cannot give is missing, and never infinite") {
    CHECK_FALSE(estimate_of({}).elo);
    CHECK_FALSE(estimate_of({{0, 0, 0, 0, 3}}).elo);
    CHECK_FALSE(estimate_of({{3, 0, 0, 0, 0}}).error);
    CHECK(estimate_of({{0, 0, 3, 0, 0}}).elo == 0.0);
    CHECK(estimate_of({{0, 0, 3, 0, 0}}).error > 100);
    CHECK(Sprt{0, 5}.ratio({}) == 0);
    CHECK(std::isfinite(Sprt{-1000, 1000}.ratio({{0, 0, 0, 0, 1'000'000'000}})));
}

TEST_CASE("The interval of a gain holds the true gain in about 95 runs of 100") {
    const std::size_t games = GENERATE(100, 1000);
    const double elo = GENERATE(0, 100);
    Random random(3);
    int held = 0;
    for (int run = 0; run < 2000; ++run) {
        std::vector<double> differences(games);
        for (double& difference : differences) {
            difference = wins(random, elo) ? 1 : 0;
            difference -= wins(random, 0) ? 1 : 0;
        }
        const Interval interval = gain_from(differences).interval.value();
        const double truth = expected_score(elo) - 0.5;
        held += interval.low <= truth && truth <= interval.high ? 1 : 0;
    }
    CHECK_THAT(held / 2000.0, near(0.955, 0.02));
}

TEST_CASE("The sequential test's ratio and bounds match the published figures") {
    const Sprt sprt{0.5, 2.5};
    const PairCounts pairs{{223, 9863, 21279, 10037, 246}};
    CHECK_THAT(sprt.ratio(pairs), near(-3.07, 0.01));
    CHECK_THAT(sprt.upper_bound(), near(std::log(19), 1e-9));
    CHECK_THAT(sprt.lower_bound(), near(-std::log(19), 1e-9));
    CHECK(sprt.verdict(pairs) == Sprt::Verdict::H0);
}

TEST_CASE("The sequential test errs about one time in twenty") {
    const Sprt sprt{0, 80};
    Random random(1);
    int errors = 0;
    for (int trial = 0; trial < 300; ++trial) {
        errors += run_test(sprt, 0, random) == Sprt::Verdict::H1 ? 1 : 0;
        errors += run_test(sprt, 80, random) == Sprt::Verdict::H0 ? 1 : 0;
    }
    CHECK(errors > 10);
    CHECK(errors < 45);
}

TEST_CASE("The fit of two players is the Elo of their score, with two draws added") {
    const auto ratings = fit_ratings(2, std::array{Meeting{0, 1, 6, 6}});
    CHECK_THAT(ratings[0]->elo, near(400 * std::log10(7.0) / 2, 1e-4));
    CHECK_THAT(ratings[1]->elo, near(-ratings[0]->elo, 1e-6));
    const double deviation = 400 / std::log(10) / std::sqrt(8 * (7.0 / 8) * (1.0 / 8));
    CHECK_THAT(ratings[0]->error, near(z95 * deviation / 2, 1e-3));
}

TEST_CASE("The fit recovers known strengths from an uneven schedule, within its error bars") {
    // Each meets only the next three, so that nearly all score about a half.
    constexpr std::size_t players = 21;
    const auto truth = [](std::size_t player) { return 40 * (static_cast<double>(player) - 10); };
    Random random(2);
    int covered = 0;
    double squares = 0;
    constexpr int trials = 100;
    for (int trial = 0; trial < trials; ++trial) {
        std::vector<Meeting> meetings;
        for (std::size_t first = 0; first < players; ++first) {
            for (std::size_t second = first + 1; second < std::min(first + 4, players); ++second) {
                Meeting& meeting = meetings.emplace_back(Meeting{first, second});
                for (std::size_t left = 20 + random.below(400); left > 0; --left) {
                    meeting.games += 1;
                    meeting.points += wins(random, truth(first) - truth(second)) ? 1 : 0;
                }
            }
        }
        const auto ratings = fit_ratings(players, meetings);
        for (std::size_t player = 0; player < players; ++player) {
            const double miss = ratings[player]->elo - truth(player);
            covered += std::abs(miss) < ratings[player]->error ? 1 : 0;
            squares += miss * miss;
        }
    }
    CHECK_THAT(static_cast<double>(covered) / (trials * players), near(0.95, 0.025));
    CHECK(std::sqrt(squares / (trials * players)) < 20);
}

TEST_CASE("Players who never met fall into groups, and one without games has no rating") {
    const auto ratings = fit_ratings(5, std::array{Meeting{3, 0, 4, 3}, Meeting{1, 4, 4, 2}});
    CHECK(ratings[0]->group == 0);
    CHECK(ratings[3]->group == 0);
    CHECK(ratings[1]->group == 1);
    CHECK_FALSE(ratings[2]);
    CHECK_THAT(ratings[3]->elo, near(400 * std::log10(2.0) / 2, 1e-4));
    CHECK_THAT(ratings[4]->elo, near(0, 1e-6));
    CHECK(fit_ratings(0, {}).empty());
}

TEST_CASE("A field in which the stronger always wins gets finite ratings, in order") {
    constexpr std::size_t players = 40;
    const std::size_t reach = GENERATE(1, 40);
    std::vector<Meeting> meetings;
    for (std::size_t first = 0; first < players; ++first) {
        for (std::size_t second = first + 1; second < players && second <= first + reach;
             ++second) {
            meetings.push_back({first, second, 1e6, 1e6});
        }
    }
    const auto ratings = fit_ratings(players, meetings);
    for (std::size_t player = 1; player < players; ++player) {
        REQUIRE(ratings[player]->elo < ratings[player - 1]->elo);
        REQUIRE(std::isfinite(ratings[player]->error));
    }
}

} // namespace dagor::test
