// Ratings with anchors, and the choice of the next games.
#include "ratings/next_games.hpp"
#include "ratings/start_record.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/simulated_class.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <optional>
#include <vector>

namespace dagor::test {
namespace {

using namespace host;
using Goal = PairingRequest::Goal;

/// A class that plays what next_pairings asks for.
struct SimulatedLadder {
    SimulatedClass players;
    std::vector<Anchor> anchors;
    std::vector<Pairing> exhausted;
    std::vector<Meeting> meetings;

    std::vector<std::optional<Rating>> ratings() const {
        return fit_ratings(players.elos.size(), meetings, anchors);
    }

    std::vector<Pairing> play(Goal goal, std::size_t count) {
        std::vector<std::size_t> active(players.elos.size());
        std::iota(active.begin(), active.end(), 0);
        std::vector<Pairing> pairings =
            next_pairings(ratings(), meetings, {active, exhausted, count, goal, meetings.size()});
        for (const auto& [first, second] : pairings) {
            meetings.push_back(players.meet(first, second, 2));
        }
        return pairings;
    }

    bool comes_to_rest(Goal goal) {
        for (int round = 0; round < 300; ++round) {
            if (play(goal, 8 + meetings.size() / 8).empty()) {
                return true;
            }
        }
        return false;
    }

    double games_of(std::size_t player) const {
        return 2 * static_cast<double>(std::ranges::count_if(meetings, [&](const Meeting& one) {
                   return one.first == player || one.second == player;
               }));
    }
};

SimulatedLadder ladder_of(const std::vector<double>& elos, std::size_t anchors = 0) {
    SimulatedClass players(0, 0, 1);
    players.elos = elos;
    return {players, players.anchors(anchors)};
}

} // namespace

TEST_CASE("Anchors keep their ratings, and put all who are linked to them on one scale") {
    const auto ratings =
        fit_ratings(8, std::array{Meeting{0, 1, 6, 6}, Meeting{2, 3, 4, 2}, Meeting{5, 6, 6, 6}},
                    std::array{Anchor{1, 1000}, Anchor{3, 2500.1}, Anchor{4, -70}});
    CHECK(ratings[3]->elo == 2500.1);
    CHECK(ratings[3]->error == 0);
    CHECK(ratings[4]->elo == -70);
    CHECK_THAT(ratings[0]->elo, near(1000 + 400 * std::log10(7.0), 1e-4));
    CHECK_THAT(ratings[0]->error, near(1.959964 * 400 / std::log(10) / std::sqrt(7.0 / 8), 1e-3));
    CHECK_THAT(ratings[2]->elo, near(2500.1, 1e-4));
    for (std::size_t player = 0; player < 7; ++player) {
        CHECK(ratings[player]->group == (player < 5 ? 0U : 1U));
    }
    CHECK_THAT(ratings[5]->elo, near(400 * std::log10(7.0) / 2, 1e-4));
    CHECK_THAT(ratings[5]->error, near(ratings[0]->error / 2, 1e-3));
    CHECK_FALSE(ratings[7]);
    CHECK(fit_ratings(400, {}, std::array{Anchor{1, 5}})[1]->elo == 5);
}

TEST_CASE("Errors that are estimated are close to the exact ones") {
    constexpr std::size_t players = 300;
    SimulatedClass term(players, 300, 3);
    std::vector<Meeting> meetings = term.term(3, GENERATE(5, 20));
    const auto exact = fit_ratings(players, meetings, term.anchors(3));
    // Players without games change nothing but the method.
    const auto estimated = fit_ratings(players + 1, meetings, term.anchors(3));
    double misses = 0;
    for (std::size_t player = 3; player < players; ++player) {
        REQUIRE_THAT(estimated[player]->elo, near(exact[player]->elo, 1e-6));
        REQUIRE_THAT(estimated[player]->error / exact[player]->error, near(1, 0.15));
        misses += std::abs(estimated[player]->error / exact[player]->error - 1);
    }
    CHECK(misses > 0);
    CHECK(misses / players < 0.02);

    const auto unanchored = fit_ratings(players, meetings);
    const auto many = fit_ratings(2001, meetings);
    for (std::size_t player = 0; player < players; ++player) {
        REQUIRE_THAT(many[player]->error / unanchored[player]->error, near(1, 0.15));
    }
}

TEST_CASE("Ratings are told apart only in one group, when their intervals do not touch") {
    CHECK(can_tell_apart({100, 30, 0}, {29, 40, 0}));
    CHECK(can_tell_apart({29, 40, 0}, {100, 30, 0}));
    CHECK_FALSE(can_tell_apart({100, 30, 0}, {30, 40, 0}));
    CHECK_FALSE(can_tell_apart({900, 30, 0}, {0, 40, 1}));
}

TEST_CASE("A new player is placed first, and only against active players") {
    SimulatedLadder ladder = ladder_of({0, 10, 20, 30});
    ladder.play(Goal::Order, 100);
    ladder.players.elos.push_back(0);
    const std::array<std::size_t, 4> active{0, 2, 3, 4};
    const PairingRequest request{active, {}, 20, GENERATE(Goal::Best, Goal::Order), 7};
    const auto pairings = next_pairings(ladder.ratings(), ladder.meetings, request);
    REQUIRE(pairings.size() == 20);
    CHECK(pairings == next_pairings(ladder.ratings(), ladder.meetings, request));
    for (std::size_t place = 0; place < pairings.size(); ++place) {
        const auto [first, second] = pairings[place];
        CHECK((first == 4 || place >= placing_games / 2));
        CHECK((first != 1 && second != 1 && first != second));
    }
    CHECK(next_pairings(ladder.ratings(), ladder.meetings, {.count = 5}).empty());
}

TEST_CASE("Two anchors never meet, nor do two whose games only repeat") {
    SimulatedLadder ladder = ladder_of({0, 50, 20, 30}, 2);
    ladder.exhausted = {{3, 2}, {0, 2}};
    REQUIRE(ladder.comes_to_rest(Goal::Order));
    for (const Meeting& meeting : ladder.meetings) {
        REQUIRE(meeting.first >= 2);
        REQUIRE((meeting.first == 2 ? meeting.second == 1 : meeting.second < 2));
    }
    ladder = ladder_of({0, 0});
    ladder.exhausted = {{0, 1}};
    CHECK(ladder.play(Goal::Order, 5).empty());
}

TEST_CASE("The ladder rests soon if ranks are clear, and in the end if they never will be") {
    const Goal goal = GENERATE(Goal::Best, Goal::Order);
    SimulatedLadder clear = ladder_of({0, 300, 600});
    REQUIRE(clear.comes_to_rest(goal));
    CHECK(clear.games_of(1) < 300);
    CHECK(can_tell_apart(*clear.ratings()[1], *clear.ratings()[2]));

    // Their errors stay large, since both always beat the anchor.
    SimulatedLadder twins = ladder_of({0, 3000, 3000}, 1);
    REQUIRE(twins.comes_to_rest(goal));
    CHECK(twins.games_of(1) >= settled_games);
    CHECK(twins.games_of(1) < 1.2 * settled_games);
}

TEST_CASE("Groups that never met are linked, however well each is known") {
    SimulatedLadder ladder = ladder_of({0, 0, 0, 0});
    ladder.meetings = {{0, 1, 5000, 2500}, {2, 3, 5000, 2500}};
    ladder.play(GENERATE(Goal::Best, Goal::Order), 1);
    CHECK(ladder.ratings()[3]->group == 0);
}

TEST_CASE("For the order all get a share of the games, and for the best the leaders get most") {
    const auto games_after = [](Goal goal) {
        SimulatedLadder ladder{SimulatedClass(30, 200, 5)};
        std::ranges::sort(ladder.players.elos);
        for (int round = 0; round < 50; ++round) {
            ladder.play(goal, 30);
        }
        std::vector<double> games(30);
        for (std::size_t player = 0; player < games.size(); ++player) {
            games[player] = ladder.games_of(player);
        }
        return games;
    };
    // The first and the last are far from the rest, and so are soon told apart.
    const std::vector<double> shares = games_after(Goal::Order);
    const auto [fewest, most] = std::minmax_element(shares.begin() + 1, shares.end() - 1);
    CHECK(*most < 2 * *fewest);
    const std::vector<double> games = games_after(Goal::Best);
    CHECK(games.back() > 10 * games.front());
}

TEST_CASE("A start is passed over once the seat has decided nearly all of several pairs") {
    StartRecord record;
    record.add(3, true, 5);
    CHECK(record.tells_apart(3));
    record.add(3, true);
    CHECK_FALSE(record.tells_apart(3));
    CHECK(record.tells_apart(4));
    record.add(3, false);
    CHECK(record.tells_apart(3));
    record.add(3, true, 3);
    CHECK_FALSE(record.tells_apart(3));
}

} // namespace dagor::test
