// The adaptive format: its schedule from made-up results, and then the command.
#include "tests/host/features/tournament/classroom.hpp"
#include "tests/host/features/tournament/made_up.hpp"
#include "tournament/adaptive.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace dagor::test {
namespace {

using host::Format;

Words adaptive(const std::string& db, const std::string& budget, const Words& more = {}) {
    return tournament(db, Words{"--format", "adaptive", "--budget", budget} + more);
}

std::map<host::Encounter, unsigned> games_due_in(const host::Round& round) {
    std::map<host::Encounter, unsigned> games;
    for (const host::Fixture& fixture : round.fixtures) {
        games[fixture.encounter] = fixture.games;
    }
    return games;
}

} // namespace

TEST_CASE("The usual budget is a quarter of a round robin, or else enough to place everybody") {
    CHECK(host::usual_budget({.games = 10}, 60) == 4424);
    for (unsigned players = 2; players < 20; players += 3) {
        host::Plan plan{.format = Format::Adaptive, .sizes = 1 + players % 2, .seed = players};
        const auto fewest_games = [&](std::uint64_t budget) {
            plan.budget = budget;
            const host::Standings standings = simulate(plan, {players, 200, players});
            CHECK(standings.games <= budget);
            const auto games = [](const host::Standing& row) { return row.score.games(); };
            return games(std::ranges::min(standings.rows, {}, games));
        };
        CHECK(fewest_games(host::usual_budget(plan, players)) >= 16);
        CHECK(fewest_games(host::least_budget(plan, players)) >= 2);
    }
}

TEST_CASE("An adaptive tournament is ranked by Elo, and ends early once the best is clear") {
    SimulatedClass players(12, 100, 1);
    players.elos[7] = 400;
    const host::Standings standings =
        simulate({.format = Format::Adaptive, .budget = 9000}, players);
    CHECK(standings.rows.front().player == 7);
    CHECK(standings.contenders().empty());
    CHECK(standings.games < 1000);
    CHECK(std::ranges::is_sorted(standings.rows, {}, [](auto& row) { return -row.rating->elo; }));
}

TEST_CASE("Two leaders also meet the rest of the field, so that their intervals can part") {
    int parted = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        SimulatedClass players(0, 0, seed);
        players.elos = {0, 0, 300, 400};
        const host::Plan plan{.format = Format::Adaptive, .budget = 1500, .seed = seed};
        parted += simulate(plan, players).contenders().empty() ? 1 : 0;
    }
    CHECK(parted > 10); // It would be about 2 if they met only each other.
}

TEST_CASE("An adaptive round stays the same whichever of its games have been played") {
    const host::Plan plan{.format = Format::Adaptive, .budget = 601, .seed = 4};
    const host::Standings whole = simulate(plan, {9, 20, 2});
    REQUIRE(whole.games == 600);
    CHECK(whole.schedule.rounds.size() < 30);
    Random random(1);
    host::Results results = no_results(plan, 9);
    std::uint64_t played = 0;
    for (const host::Round& round : whole.schedule.rounds) {
        std::vector<host::Fixture> fixtures = round.fixtures;
        random.shuffle(fixtures);
        for (const host::Fixture& fixture : fixtures) {
            results.scores[fixture.encounter] = {.draws = 1};
            const host::Schedule schedule = schedule_of(plan, results);
            REQUIRE(games_due_in(schedule.rounds.back()) == games_due_in(round));
            REQUIRE(schedule.missing == 600 - played - 1);
            results.scores[fixture.encounter] = whole.results.score(fixture.encounter);
            played += fixture.games;
        }
    }
}

TEST_CASE("An adaptive tournament is the same with any jobs, and if its budget is raised") {
    const Classroom room({"a", "b", "c", "d", "cheat"});
    const Words sizes{"--game", "orugas", "--size", "5x5,6x6"};
    const Json whole = room.json(adaptive("whole.db", "200", sizes + Words{"--jobs", "4"}));
    CHECK(whole["budget"] == 200);
    CHECK(whole["games"] == 200);
    CHECK(whole["standings"].back()["name"] == "cheat");

    CHECK(room.json(adaptive("t.db", "90", sizes + Words{"--jobs", "1"}))["games"] == 88);
    CHECK_THAT(room.refusal(adaptive("t.db", "50", sizes)), contains("budget was '90'"));
    const Json raised = room.json(adaptive("t.db", "200", sizes + Words{"--jobs", "1"}));
    CHECK(raised["played"] == 112);
    CHECK(raised["standings"] == whole["standings"]);
    const std::vector<Json> records = room.records("t.db");
    CHECK(records == room.records("whole.db"));

    std::set<std::string> games; // No two players meet a start twice.
    for (const Json& record : records) {
        games.insert(Json::array({record["players"], record["options"], record["index"]}).dump());
    }
    CHECK(games.size() == records.size());
}

TEST_CASE("An adaptive tournament stops pairing players whose games only repeat") {
    const Classroom room({});
    Words command{"tournament", "--game",         "gato",     "--db",  "t.db",
                  "--format",   "adaptive",       "--budget", "5000",  "--seed",
                  "1",          "--random-plies", "0",        "--json"};
    for (const char* depth : {"1", "2", "3", "4", "5", "6"}) {
        command.push_back(std::string("minimax:depth=") + depth);
    }
    const Json summary = room.json(command);
    CHECK(summary["games"] < 150);
    CHECK(summary["missing"] == 0);
    const Run report = room.run({"report", "--db", "t.db"});
    CHECK_THAT(report.out, contains("It ended within its budget"));
    CHECK_THAT(report.err, contains("in 15 pairings, every pair was the same"));
}

TEST_CASE("An adaptive tournament's reports give games beside points, and name the contenders") {
    const Classroom room({"a", "b"});
    const Json summary = room.json(adaptive("t.db", "4", {"--cross-table", "cross.csv"}));
    CHECK(summary["rounds"].size() == 1);
    CHECK_THAT(slurp(room / "cross.csv"), contains(" of 4"));
    CHECK_THAT(room.run({"report", "--db", "t.db"}).out,
               contains("A budget of 4 games") && contains("/4") && contains("overlaps that of"));
    CHECK_THAT(room.refusal({"merge", "--db", "all.db", "t.db"}), contains("has no shards"));
    room.hand_in("c");
    CHECK_THAT(room.refusal(adaptive("t.db", "4")),
               contains("an adaptive tournament takes no late entry"));
}

} // namespace dagor::test
