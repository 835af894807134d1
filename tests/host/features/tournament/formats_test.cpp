// Schedules and standings, from made-up results.
#include "tests/host/features/tournament/made_up.hpp"
#include "tests/support/catch.hpp"
#include "tournament/standings.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <set>
#include <span>
#include <vector>

namespace dagor::test {
namespace {

using namespace host;

Results field(Format format, unsigned players, unsigned rounds = 0, unsigned seed = 1) {
    return no_results({.format = format, .rounds = rounds, .seed = seed}, players);
}

/// `play()` gives one game's score, for the player with the lower number.
template <class Play> Standings played_out(const Results& results, Play&& play) {
    return play_to_end(results, [&](const Encounter& /*encounter*/) { return play(); });
}

Score lower_wins() { return {.wins = 1}; }
Score drawn() { return {.draws = 1}; }

Standings swiss_by_chance(unsigned players, unsigned rounds, unsigned seed) {
    Random random(seed);
    return played_out(field(Format::Swiss, players, rounds, seed), [&] {
        return random.pick(std::array{Score{.wins = 1}, Score{.draws = 1}, Score{.losses = 1}});
    });
}

std::size_t rematches_in(const Standings& standings) {
    std::set<Encounter> met;
    for (const auto& [encounter, score] : standings.results.scores) {
        met.insert({0, encounter.first, encounter.second});
    }
    return standings.results.scores.size() - met.size();
}

std::vector<unsigned> column(const Standings& standings, unsigned Standing::* member) {
    std::vector<unsigned> values;
    std::ranges::transform(standings.rows, std::back_inserter(values), member);
    return values;
}

} // namespace

TEST_CASE("Level players are parted head to head, then by Sonneborn-Berger, then by faults") {
    Results results = field(Format::RoundRobin, 4);
    const Score won{.wins = 2};
    const Score lost{.losses = 2};
    const Score level{.draws = 2};
    SECTION("head to head") {
        results.scores = {{{0, 0, 1}, lost}, {{0, 0, 2}, won}, {{0, 0, 3}, won},
                          {{0, 1, 2}, lost}, {{0, 1, 3}, won}, {{0, 2, 3}, lost}};
        CHECK(column(standings_of(results), &Standing::player) == std::vector{1U, 0U, 3U, 2U});
    }
    SECTION("Sonneborn-Berger") {
        results.scores = {{{0, 0, 1}, level}, {{0, 0, 2}, lost},  {{0, 0, 3}, won},
                          {{0, 1, 2}, level}, {{0, 1, 3}, level}, {{0, 2, 3}, won}};
        const Standings standings = standings_of(results);
        CHECK(column(standings, &Standing::player) == std::vector{2U, 1U, 0U, 3U});
        CHECK(standings.rows[1].sonneborn_berger == 3 + 5 + 1);
    }
    SECTION("faults, after which a rank is shared") {
        results.faults[0][Reason::Crash].count = 1;
        const Standings standings = played_out(results, drawn);
        CHECK(column(standings, &Standing::player) == std::vector{1U, 2U, 3U, 0U});
        CHECK(column(standings, &Standing::rank) == std::vector{1U, 1U, 1U, 4U});
    }
}

TEST_CASE("In a gauntlet each challenger meets everybody but the other challengers") {
    Results results = field(Format::Gauntlet, 5);
    results.players[1].challenger = results.players[2].challenger = true;
    const Standings standings = played_out(results, lower_wins);
    CHECK(standings.games == 12);
    CHECK(standings.between(1, 2).games() == 0);
    CHECK(standings.between(3, 4).games() == 0);
    // By Elo: the one who won all its games has no more points than the challengers.
    CHECK(column(standings, &Standing::rank) == std::vector{1U, 2U, 2U, 4U, 4U});
}

TEST_CASE("A Swiss of seven gives nobody two byes, and seats everybody once a round") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        const Standings standings = swiss_by_chance(7, most_swiss_rounds(7), seed);
        for (const Standing& row : standings.rows) {
            REQUIRE(row.byes == 1);
            REQUIRE(row.score.games() == 12);
            REQUIRE(row.total() == row.score.points() + 2);
        }
    }
}

TEST_CASE("A Swiss with rounds for up to half its players has no rematch") {
    for (unsigned players = 2; players < 50; ++players) {
        const Standings standings = swiss_by_chance(players, players / 2, players);
        REQUIRE(rematches_in(standings) == 0);
        REQUIRE(standings.games == 2 * (players / 2) * (players / 2));
    }
}

TEST_CASE("A Swiss plays all its rounds even when that takes rematches") {
    std::size_t rematches = 0;
    for (unsigned seed = 0; seed < 30; ++seed) {
        const Standings standings = swiss_by_chance(6, 5, seed);
        REQUIRE(standings.games == 30);
        rematches += rematches_in(standings);
    }
    CHECK(rematches > 0);
}

TEST_CASE("A Swiss pairs winners with winners, and so leaves one perfect score") {
    const Standings standings =
        played_out(field(Format::Swiss, 16, usual_swiss_rounds(16)), lower_wins);
    CHECK(standings.rows[0].player == 0);
    CHECK(standings.rows[0].score.wins == 8);
    CHECK(standings.rows[1].score.wins == 6);
}

TEST_CASE("A knockout of any size ends with the strongest, and has byes only in its first round") {
    for (unsigned players = 2; players < 35; ++players) {
        const Results results = field(Format::Knockout, players);
        REQUIRE(standings_of(results).schedule.missing == 2 * (players - 1));
        const Standings standings = played_out(results, lower_wins);
        REQUIRE(standings.games == 2 * (players - 1));
        REQUIRE(standings.rows[0].player == 0);
        REQUIRE(standings.rows[1].knocked_out_in == standings.schedule.rounds.size() - 1);
        for (const Round& round : std::span(standings.schedule.rounds).subspan(1)) {
            REQUIRE(round.byes.empty());
        }
    }
}

TEST_CASE("A tied knockout goes on in whole pairs, and at last is decided by lot") {
    int games = 0;
    const Standings third_game_lost = played_out(
        field(Format::Knockout, 2), [&] { return ++games == 3 ? Score{.losses = 1} : drawn(); });
    CHECK(third_game_lost.games == 4);
    CHECK(third_game_lost.rows[0].player == 1);

    std::set<unsigned> winners;
    for (unsigned seed = 0; seed < 10; ++seed) {
        const Standings standings = played_out(field(Format::Knockout, 2, 0, seed), drawn);
        REQUIRE(standings.games == 2 + 2 * tie_break_pairs);
        REQUIRE(column(standings, &Standing::rank) == std::vector{1U, 2U});
        winners.insert(standings.rows[0].player);
    }
    CHECK(winners.size() == 2);
}

} // namespace dagor::test
