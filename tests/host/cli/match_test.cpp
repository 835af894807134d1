// `match`, as a user runs it.
#include "plugin/installation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <dagor/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {
namespace {

using nlohmann::json;

/// A shipped player's file, which runs in a worker when it is named by its path.
std::string by_path(const std::string& name) {
    return host::Installation().plugins() / "players" / (name + ".so");
}

Words match(const std::string& game, const std::string& p1, const std::string& p2) {
    return {"--game", game, "--p1", p1, "--p2", p2};
}

std::vector<json> records_of(const Words& arguments) {
    const TempFolder folder;
    const Run run = run_host(arguments + Words{"--json", "--record", folder / "games.jsonl"});
    REQUIRE(run.status == 0);
    const std::string text = slurp(folder / "games.jsonl");
    std::vector<json> records;
    for (const std::string_view line : split(trim(text), '\n')) {
        records.push_back(json::parse(line));
    }
    return records;
}

} // namespace

TEST_CASE("A seed gives the same games with any jobs, in this process or in workers") {
    const std::string game = GENERATE("orugas", "checkers", "mtg");
    const auto games = [&](const std::string& p1, const std::string& p2, const char* seed,
                           const char* jobs) {
        auto records = records_of(match(game, p1, p2) +
                                  Words{"--games", "40", "--seed", seed, "--jobs", jobs});
        for (json& record : records) {
            record.erase("seconds");
        }
        return records;
    };
    const auto expected = games("random", "uniform", "7", "1");
    REQUIRE(expected.size() == 40);
    CHECK(games("random", "uniform", "7", "2") == expected);
    CHECK(games(by_path("random"), by_path("uniform"), "7", "1") == expected);
    CHECK(games(by_path("random"), "uniform", "7", "2") == expected);
    CHECK(games("random", "uniform", "8", "1") != expected);
}

TEST_CASE("Records show paired starts, which do not depend on who plays") {
    const Words options{"--games", "4", "--seed", "18446744073709551615", "--size", "6X7"};
    const auto records = records_of(match("ORUGAS", "Random", fixture("witness")) + options);
    const auto others = records_of(match("orugas", "uniform", "aleatorio") + options);
    for (std::size_t index = 0; index < 4; ++index) {
        const json& record = records.at(index);
        CHECK(record["format"] == 1);
        CHECK(record["game"] == "orugas");
        CHECK(record["options"] == json{{"size", "6x7"}});
        CHECK(record["index"] == index);
        CHECK(record["seed"].is_string());
        CHECK(record["start"] == records[index ^ 1]["start"]);
        CHECK(record["start"] == others.at(index)["start"]);
        CHECK(record["players"][index % 2]["name"] == "random");
        CHECK(record["players"][0]["hash"].get<std::string>().size() == 64);
        CHECK(record["reports"][1 - index % 2] ==
              json{{"depth", 3}, {"nodes", 99}, {"score", -0.5}});
        CHECK(record["reason"] == "rules");
    }
    const auto third =
        records_of(match("orugas", "uniform", "random") +
                   Words{"--only", "3", "--seed", "18446744073709551615", "--size", "6x7"});
    CHECK(third == std::vector<json>(1, others[2]));
}

TEST_CASE("The JSON summary is all that is on stdout, and adds up") {
    const json summary =
        run_host(match("gato", fixture("witness"), fixture("witness")) +
                 Words{"--veces", "101", "--delta-max", "0,5", "--seed", "3", "--json", "--trust"})
            .json();
    CHECK(summary["game"] == "gato");
    CHECK(summary["seed"] == "3");
    CHECK(summary["games"] == 101);
    const json& players = summary["players"];
    CHECK(players[0]["name"] == "witness");
    CHECK(players[1]["name"] == "witness-2");
    CHECK(players[0]["faults"] == json::object());
    CHECK(players[0]["wins"].get<int>() + players[1]["wins"].get<int>() +
              summary["draws"].get<int>() ==
          101);
    CHECK(summary["moves"] >= 5 * 101);
    CHECK(summary["low"] < summary["score"]);
}

TEST_CASE("One game shows its boards and logs, and a longer match only its summary") {
    const Words witness =
        match("gato", fixture("witness") + ":style=WILD,risk=2,5,depth=7", "random");
    const Run one = run_host(witness + Words{"--tiros-max", "3"});
    CHECK_THAT(one.out, contains("    0 1 2\n 0  . . .\n"));
    CHECK_THAT(one.out, contains("witness | seat 0 as witness against random\n"));
    CHECK_THAT(one.out, contains("witness | parameters 7 0.25 1 2.5\n"));
    CHECK_THAT(one.out, contains("witness | limits 1 3 inf\n"));
    CHECK_THAT(one.out, contains("witness | outcome 2 with 0 moves\n"));
    CHECK_THAT(one.out, contains("A draw, at the move limit, after 3 moves."));

    const Run many = run_host(witness + Words{"--games", "20"});
    CHECK_THAT(many.out,
               contains("with 95% confidence") && contains("slowest") && !contains("seat 0"));
    CHECK(many.err.empty());
    CHECK_THAT(run_host(witness + Words{"--games", "2", "--logs"}).err,
               contains("game 2, witness | seat 1"));
}

TEST_CASE("A player object is new for each game, unless its state is kept") {
    const Words three =
        match("gato", fixture("witness"), "random") + Words{"--games", "3", "--logs"};
    CHECK_THAT(run_host(three + Words{"--jobs", "1"}).err,
               contains("games 3 in process, 1 in object"));
    CHECK_THAT(run_host(three + Words{"--keep-state"}).err,
               contains("games 3 in process, 3 in object"));
}

TEST_CASE("In a game with secrets a worker keeps to one seat, and is sent views only") {
    const Run run = run_host(match(fixture("broken_game"), fixture("witness"), fixture("witness")) +
                             Words{"--games", "6", "--jobs", "1", "--logs"});
    std::map<std::string_view, std::set<std::string_view>> seats_of_process;
    int views = 0;
    for (const std::string_view line : split(run.err, '\n')) {
        const auto parts = words(line.substr(line.find('|') + 1));
        if (!parts.empty() && parts[0] == "process") {
            seats_of_process[parts[1]].insert(parts[3]);
        } else if (!parts.empty() && parts[0] == "sees") {
            // The total, the seat to move, and each seat's secret, which is 0 where it is hidden.
            CHECK(parts[parts[2] == "0" ? 4 : 3] == "0");
            CHECK(parts[parts[2] == "0" ? 3 : 4] != "0");
            ++views;
        }
    }
    CHECK(views >= 30);
    CHECK(seats_of_process.size() == 4);
    for (const auto& [process, seats] : seats_of_process) {
        CHECK(seats.size() == 1);
    }
}

TEST_CASE("Two players that always do the same are said to") {
    const Run run = run_host(match("d10", "strategic", "estrategico") + Words{"--games", "10"});
    CHECK_THAT(run.out, contains("Every pair was the same") && !contains("confidence"));
}

TEST_CASE("A person is asked again after a wrong entry, and may leave") {
    const Words game = match("d10", "human", "strategic");
    const Run played = run_host(game, {.input = "3\n\nbanana\r\n 1 \r\n2\n2\n(2)\n"});
    CHECK(played.status == 0);
    CHECK_THAT(played.out, contains("Legal moves: 1 2\n"));
    CHECK_THAT(played.out, contains("'banana' is not a legal move"));
    CHECK_THAT(played.out, contains("human (A) wins, after 7 moves."));

    const Run left = run_host(game + Words{"--json"}, {.input = "1\n"});
    CHECK(left.status == 0);
    CHECK(left.json()["games"] == 0);
    CHECK(left.json()["players"][0]["faults"].empty());
}

TEST_CASE("Players are found in plugin folders, where none can shadow a shipped one") {
    const TempFolder folder;
    folder.write("players/Mine.so", slurp(fixture("witness")));
    folder.write("random.so", slurp(fixture("witness")));
    folder.write("random", slurp(fixture("witness")));
    const Words game = match("gato", "random", "mine");
    for (const Run& run :
         {run_host(game + Words{"--plugin-dir", folder.path()}, {.folder = folder.path()}),
          run_host(game, {.environment = {"DAGOR_PLUGIN_PATH=/nowhere:" + folder / ""}})}) {
        CHECK_THAT(run.out, contains("Mine | seat 1") && !contains("random | "));
    }
}

TEST_CASE("A bad call gets one message that names the cause, and status 2") {
    const Words good = match("orugas", "random", "random");
    const auto [arguments, cause] = GENERATE_REF(table<Words, std::string>({
        {match("orugaz", "random", "random"), "unknown game 'orugaz'; did you mean 'orugas'?"},
        {match("orugas", "randon", "random"), "did you mean 'random'?"},
        {match("orugas", "strategic", "random"), "plays only d10 and supergato"},
        {match("orugas", fixture("witness") + ":dept=3", "random"),
         "unknown parameter 'dept'; did you mean 'depth'?"},
        {match("orugas", fixture("witness") + ":depth=10", "random"), "a whole number from 1 to 9"},
        {match("orugas", fixture("witness") + ":style=wilt", "random"), "did you mean 'wild'?"},
        {match("orugas", fixture("witness") + ":risk=1", "random"), "unknown parameter 'risk'"},
        {Words{"--game", "orugas", "--p1", "random"}, "--p2 is missing"},
        {good + Words{"--size", "11x4"}, "run from 4 to 10"},
        {good + Words{"-o", "sise=5x5"}, "did you mean 'size'?"},
        {good + Words{"--gam", "5"}, "has no option '--gam'"},
        {good + Words{"--games", "0"}, "--games cannot be '0'"},
        {good + Words{"--games", "1.000"}, "a whole number"},
        {good + Words{"--move-time", "-1"}, "--move-time cannot be '-1'"},
        {good + Words{"--clock", "1+2+3"}, "as in 60+0.5"},
        {good + Words{"--position", "B.../N.. B"}, "differ in length"},
        {good + Words{"--position", "B..N/..../..../.... B", "--size", "5x5"}, "its board is 4x4"},
        {good + Words{"--record", "/nowhere/games.jsonl"}, "no folder for '/nowhere/games.jsonl'"},
        {good + Words{"extra"}, "'extra' is one word too many"},
        {Words{"mach"}, "did you mean 'match'?"},
        {Words{"show", "--game", "gato", "--moves", "11 11"}, "move 2 of --moves"},
        {Words{"perft", "--game", "gato"}, "--depth is missing"},
    }));
    const Run run = run_host(arguments);
    CHECK(run.status == 2);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, contains(cause));
    CHECK(std::ranges::count(run.err, '\n') == 1);
}

TEST_CASE("A match says when one seat wins everything") {
    const Words call{"--game", "d10", "--p1", "perfect", "--p2", "perfect", "--games", "10"};
    CHECK_THAT(run_host(call).out,
               contains("scores 50.0%") && contains("100.0% as A and 0.0% as B"));
    CHECK(run_host(call + Words{"--json"}).json()["players"][1]["by_seat"][0]["wins"] == 5);
}

TEST_CASE("The command that repeats a game runs, whatever the player's file is called") {
    const std::string name = GENERATE("--x.so", "a\xF1o.so");
    const TempFolder folder;
    folder.write(name, slurp(fixture("faulty")));
    const Launch here{.folder = folder.path()};
    const std::string out = run_host({"--game", "gato", "--p1=" + name + ":act=illegal", "--p2",
                                      "uniform", "--games", "2"},
                                     here)
                                .out;
    const std::string command(split(trim(out), '\n').back());
    CHECK(run_shell(command + " --json", here).json()["players"][0]["faults"]["illegal-move"] == 1);
}

} // namespace dagor::test
