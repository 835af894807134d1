// solve, analyze and the luck-free measures, as a user calls them.
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>
#include <utility>

namespace dagor::test {
namespace {

using Json = nlohmann::json;

Json solved(const Words& more) { return run_host(Words{"solve", "--json"} + more).json(); }

TEST_CASE("solve speaks for the side to move, with the distance and every best move") {
    const Json won = solved({"--game", "gato", "--moves", "11 01"});
    CHECK(won["value"] == "win");
    CHECK(won["plies"] == 5);
    CHECK(won["best"] == Json{"00", "02", "10", "12", "20", "22"});
    const Json lost = solved({"--game", "d10", "--position", "4 B"});
    CHECK(lost["value"] == "loss");
    CHECK(lost["plies"] == 4);
    CHECK(solved({"--game", "gato"})["plies"] == nullptr);
    const Json rough = solved({"--game", "orugas", "--size", "5x5", "--distance", "never"});
    CHECK(rough["value"] != nullptr);
    CHECK(rough["plies"] == nullptr);
    CHECK_THAT(run_host({"solve", "--game", "d10"}).out, contains("A, to move, wins in 7 moves"));
}

TEST_CASE("solve gives the margin in place of the distance, in a game that is played for it") {
    const Words small{"--game", "othello", "--size", "4x4"};
    const Json lost = solved(small);
    CHECK(lost["value"] == "loss");
    CHECK(lost["margin"] == -10); // 11 discs to 3, and the two empty cells.
    CHECK(lost["plies"] == nullptr);
    CHECK(lost["best"].size() == 4);
    CHECK_THAT(run_host(Words{"solve"} + small).out, contains("X, to move, loses by 10."));
    CHECK_THAT(run_host(Words{"solve", "--distance", "never"} + small).out,
               contains("loses; the margin was not proved"));
    CHECK_THAT(run_host({"solve", "--game", "othello", "--position", "XXX./..../..../.... O"}).out,
               contains("The game is over, and X has won by 16."));
    CHECK(solved({"--game", "othello", "--position", "-----OX--XO----- X"})["margin"] == -10);
    CHECK(solved({"--game", "gato"})["margin"] == nullptr);
}

TEST_CASE("Moves may be written with nothing between them") {
    const auto shown = [](const char* game, const char* moves) {
        return run_host({"show", "--game", game, "--moves", moves});
    };
    CHECK(solved({"--game", "connect4", "--moves",
                  "7422341735647741166133573473242566"})["plies"] == 7);
    CHECK(shown("othello", " F5d6C3 ").out == shown("othello", "f5 d6 c3").out);
    CHECK(shown("gomoku", "h10h1").out == shown("gomoku", "h10 h1").out);
    CHECK_THAT(shown("connect4", "4458").err, contains("'4458' is not a column"));
    CHECK(shown("connect4", "4 45").status == 2);
}

TEST_CASE("Past its time or its memory, solve says which and exits with 1") {
    const Run hurried = run_host({"solve", "--game", "checkers", "--time", "0.05", "--json"});
    CHECK(hurried.status == 1);
    CHECK(hurried.json()["value"] == nullptr);
    CHECK_THAT(hurried.err, contains("allow more with --time"));
    const Run cramped = run_host({"solve", "--game", "checkers", "--memory", "16"});
    CHECK(cramped.status == 1);
    CHECK_THAT(cramped.err, contains("16 MiB is not enough"));
    CHECK(run_host({"solve", "--game", "mtg"}).status == 2);
}

TEST_CASE("analyze names the move that threw away a draw, and what would have kept it") {
    const TempFolder folder;
    const std::string file = folder.write(
        "games.jsonl", R"({"format":1,"game":"gato","rules":1,"options":{},"index":0,"seed":"1",)"
                       R"("start":".../.../... o","players":[{"name":"ana"},{"name":"bo"}],)"
                       R"("moves":["11","21","02","22","20"],"winner":0,"reason":"rules"})");
    const Json json = run_host({"analyze", file, "--json"}).json();
    CHECK(json["mistakes"] == 1);
    const Json& second = json["analyses"][0]["moves"][1];
    CHECK(second["before"]["value"] == "draw");
    CHECK(second["after"]["value"] == "loss");
    CHECK(second["estimate"] == false);
    CHECK_THAT(run_host({"analyze", file, "--mistakes"}).out,
               contains("Move 2, bo: 21 threw away a draw; 00, 02, 20 or 22 would have kept it."));
    CHECK_THAT(run_host({"analyze", file, "--only", "2"}).err, contains("there is no game 2"));
}

Json luck_free(const std::string& game, const std::string& first, const std::string& second,
               const Words& more) {
    const Words match{"--game", game, "--p1", first, "--p2", second, "--seed", "8"};
    Json json = run_host(match + more + Words{"--luck-free", "--json"}).json();
    CHECK(json["unjudged"] == 0);
    return json;
}

void check_flawless(const Json& player) {
    const Json& accuracy = player["luck_free"];
    CHECK(player["faults"] == Json::object());
    CHECK(accuracy["won_starts"] > 0);
    CHECK(accuracy["converted"] == accuracy["won_starts"]);
    CHECK(accuracy["kept"] == accuracy["choices"]);
}

TEST_CASE("In D10, where the first seat wins, the luck-free measures are the plain counts") {
    const Json json = luck_free("d10", "minimax:depth=1,eval=none", "perfect", {"--games", "10"});
    // It always adds 1. That is right at 0, and wrong at the 2 that perfect hands it next.
    CHECK(json["players"][0]["luck_free"] ==
          Json{{"won_starts", 5}, {"converted", 0}, {"choices", 10}, {"kept", 5}});
    CHECK(json["perfect_score"] == 0.5);
    check_flawless(json["players"][1]);
}

TEST_CASE("perfect never does worse than the start's value in Caballos, at any size", "[slow]") {
    for (int rows = 5; rows <= 10; ++rows) {
        for (int columns = 5; columns <= 10; ++columns) {
            const std::string size = std::to_string(rows) + "x" + std::to_string(columns);
            CAPTURE(size);
            const Words more{"--size", size, "--games", "100"};
            check_flawless(
                luck_free("caballos", "perfect", "alphabeta:depth=3", more)["players"][0]);
        }
    }
}

TEST_CASE("champion converts every won start of a small Orugas, against perfect play") {
    const Json json = luck_free("orugas", "champion", "perfect",
                                {"--size", "5x5", "--games", "40", "--move-time", "20"});
    check_flawless(json["players"][0]);
    check_flawless(json["players"][1]);
}

TEST_CASE("champion and perfect keep every value on small boards of Connect Four and Othello") {
    for (const auto& [game, size] : {std::pair("connect4", "4x5"), {"othello", "4x4"}}) {
        CAPTURE(game);
        const Json json = luck_free(
            game, "champion", "perfect",
            {"--size", size, "--games", "20", "--random-plies", "3", "--move-time", "20"});
        check_flawless(json["players"][0]);
        check_flawless(json["players"][1]);
    }
    CHECK_THAT(run_host({"--game", "gato", "--p1", "champion", "--p2", "random"}).err,
               contains("it plays only orugas, checkers, connect4 and othello"));
}

TEST_CASE("Where perfect cannot solve in time it searches, and says so") {
    const Run run = run_host({"--game", "checkers", "--p1", "perfect:solve_time=0.01,time=0.01",
                              "--p2", "random", "--max-moves", "2"});
    CHECK(run.status == 0);
    CHECK_THAT(run.out, contains("not solved in time, so this move comes from a search"));
}

TEST_CASE("Skipping decided starts leaves no game that perfect play ends so soon") {
    const TempFolder folder;
    const auto shortest = [&](const Words& more) {
        run_host(Words{"--game", "caballos", "--p1", "perfect", "--p2", "perfect", "--games", "60",
                       "--seed", "2", "--record", folder / "games.jsonl"} +
                 more);
        std::size_t least = 1000;
        std::istringstream lines(slurp(folder / "games.jsonl"));
        for (std::string line; std::getline(lines, line);) {
            least = std::min(least, Json::parse(line)["moves"].size());
        }
        return least;
    };
    CHECK(shortest({}) == 1);
    CHECK(shortest({"--skip-decided", "4"}) == 5);
    const Run run =
        run_host({"--game", "d10", "--p1", "random", "--p2", "random", "--skip-decided", "9"});
    CHECK(run.status == 2);
}

TEST_CASE("A rubric can mark by conversion, by kept values, or by the share of perfect's score") {
    const TempFolder folder;
    std::string rubric = "game = 'caballos'\nseed = 4\nskip_decided = 2\n";
    for (const std::string measure : {"score", "converted", "kept", "of_perfect"}) {
        rubric +=
            fmt::format("[[test]]\nname = '{0}'\nmeasure = '{0}'\nopponent = 'alphabeta:depth=8'\n"
                        "games = 40\nmin_score = 1.0\npoints = 1\n",
                        measure);
    }
    const Json json =
        run_host({"grade", "perfect", "uniform", "--rubric", folder.write("r.toml", rubric),
                  "--out", folder / "out", "--allow-unconfined", "--json"})
            .json();
    CHECK(json["submissions"][0]["score"] == 3); // Even perfect play loses the lost starts.
    CHECK(json["submissions"][1]["score"] == 0);
    CHECK_THAT(slurp(folder / "out/feedback/perfect.txt"), contains("won starts (100.0%)"));
    CHECK_THAT(slurp(folder / "out/feedback/uniform.txt"), contains("uniform.losses.html"));
    CHECK_THAT(slurp(folder / "out/feedback/uniform.losses.html"), contains(R"("label":"kept")"));
}

} // namespace
} // namespace dagor::test
