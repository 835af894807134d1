// The shipped searchers, through the command line. No result here depends on a clock.
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>

#include <string>

namespace dagor::test {
namespace {

using Json = nlohmann::json;

Words match(const std::string& game, const std::string& p1, const std::string& p2, int games) {
    return {"--game", game, "--p1",        p1,  "--p2",   p2,  "--games", std::to_string(games),
            "--seed", "7",  "--move-time", "0", "--jobs", "1", "--json"};
}

/// The record of a match of one game.
Json record_of(const Words& command) {
    const TempFolder folder;
    const Run run = run_host(command + Words{"--record", folder / "game.jsonl"});
    INFO(run.err);
    REQUIRE(run.status == 0);
    return Json::parse(slurp(folder / "game.jsonl"));
}

TEST_CASE("Each searcher plays each game, the same way twice, and reports every move") {
    const std::string game = GENERATE("d10", "gato", "supergato", "orugas", "caballos", "checkers",
                                      "mtg", "connect4", "othello", "kalah", "gomoku");
    const std::string player = GENERATE("minimax:depth=3", "alphabeta:nodes=500", "mcts:sims=100");
    CAPTURE(game, player);
    const Words call =
        match(game, player, player, 1) + (game == "gomoku" ? Words{"--size", "5x6"} : Words{});
    const Json record = record_of(call);
    CHECK((record["reason"] == "rules" || record["reason"] == "move-limit"));
    REQUIRE(record.at("reports").size() == record["moves"].size());
    for (const Json& report : record["reports"]) {
        REQUIRE(report["nodes"] > 0);
        REQUIRE(report["score"].is_number());
    }
    const Json again = record_of(call);
    CHECK(again["moves"] == record["moves"]);
    CHECK(again["reports"] == record["reports"]);
}

TEST_CASE("Neither searcher loses at Gato in 1,000 games against uniform", "[slow]") {
    const std::string player = GENERATE("alphabeta:depth=9", "mcts:sims=5000");
    const Json summary = run_host(match("gato", player, "uniform", 1000)).json();
    CAPTURE(player);
    CHECK(summary["players"][0]["wins"] > 700);
    CHECK(summary["players"][1]["wins"] == 0);
}

TEST_CASE("A little search beats random at checkers and Orugas") {
    const std::string player = GENERATE("minimax", "alphabeta:nodes=2000", "mcts:sims=300");
    const std::string game = GENERATE("checkers", "orugas");
    CAPTURE(game, player);
    CHECK(run_host(match(game, player, "random", 20)).json()["score"] >= 0.85);
}

TEST_CASE("A selective alphabeta looks further with the same number of positions") {
    const auto depth_of = [](const std::string& player) {
        return record_of(match("checkers", player, "random", 1) +
                         Words{"--max-moves", "30"})["reports"][0]["depth"]
            .get<int>();
    };
    CHECK(depth_of("alphabeta:nodes=20000,selective=true") >=
          depth_of("alphabeta:nodes=20000") + 2);
}

TEST_CASE("In Magic mcts starts from the game's policy, and still takes the parameters of 1.0") {
    const auto score_of = [](const std::string& player, int games) {
        const Json summary = run_host(match("mtg", player, "expert", games)).json();
        CHECK(summary["players"][0]["faults"] == Json::object());
        return summary["score"].get<double>();
    };
    CHECK_THAT(score_of("mcts:sims=1", 200), near(0.5, 0.05));
    CHECK(score_of("mcts:sims=1,policy=false", 50) < 0.1);
    score_of("mcts:sims=20,sample_sims=400,playout=8,exploration=1,tree=1,eval=material,life=2", 2);
}

TEST_CASE("The weights of the chosen evaluation are parameters, and no others are") {
    const auto first_score = [](const std::string& player) {
        // Either move leaves Black's man in the centre, against White's on the edge.
        return record_of(
            match("checkers", player, "random", 1) +
            Words{"--position", "B:W29:B10", "--max-moves", "2"})["reports"][0]["score"];
    };
    CHECK(first_score("minimax:depth=1,eval=zones") == 6 - 4);
    CHECK(first_score("minimax:depth=1,eval=zones,z=9.5,x=1") == 8.5);
    CHECK(first_score("alphabeta:depth=1,eval=edge,edge=3") == 2 - 6);
    CHECK(first_score("minimax:depth=1,eval=none") == 0);

    const Run stray = run_host(match("checkers", "minimax:eval=material,z=3", "random", 1));
    CHECK(stray.status == 2);
    CHECK_THAT(stray.err, contains("king"));

    const Run unknown = run_host(match("orugas", "alphabeta:eval=material", "random", 1));
    CHECK(unknown.status == 2);
    CHECK_THAT(unknown.err, contains("territory"));
}

TEST_CASE("The study's script plays each two functions") {
    const Run run = Program({source_path("docs/studies/evaluations.sh").string(), "--jobs", "1"},
                            {.environment = {"DAGOR_HOST=" + host_path(), "GAMES=4", "DEPTH=2"}})
                        .wait();
    INFO(run.err);
    CHECK(run.status == 0);
    for (const char* part : {"zones against material", "zones against edge",
                             "material against edge", "4 games", "eval=zones"}) {
        CHECK_THAT(run.out, contains(part));
    }
}

} // namespace
} // namespace dagor::test
