// `list`, `show`, `perft`, `replay` and the help.
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <dagor/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

using nlohmann::json;

std::set<std::string> names_in(const json& list) {
    std::set<std::string> names;
    for (const json& item : list) {
        names.insert(item["name"].get<std::string>());
    }
    return names;
}

/// A game of D10 that A wins, with these keys changed.
std::string record_with(const json& changes = json::object()) {
    json record =
        json::parse(R"({"format": 1, "game": "d10", "options": {}, "index": 0, "seed": "1",
        "start": "5 A", "players": [{"name": "Año", "hash": ""}, {"name": "b", "hash": ""}],
        "moves": ["2", "1", "2"], "winner": 0, "reason": "rules"})");
    record.update(changes);
    return record.dump() + "\n";
}

Run replay(const std::string& text, const Words& options = {"--json"}) {
    const TempFolder folder;
    return run_host(Words{"replay", folder.write("games.jsonl", text)} + options);
}

} // namespace

TEST_CASE("Every command has help with examples") {
    const Run overview = run_host({"--help"});
    CHECK(overview.status == 0);
    const std::size_t start = overview.out.find("Commands:\n");
    REQUIRE(start != std::string::npos);
    const std::string list = overview.out.substr(start, overview.out.find("\n\n", start) - start);
    const auto lines = split(list, '\n');
    CHECK(lines.size() > 20);
    for (std::size_t line = 1; line < lines.size(); ++line) {
        const std::string command(words(lines[line]).at(0));
        CAPTURE(command);
        CHECK_THAT(run_host({command, "--help"}).out, contains("Examples:\n  dagor-host "));
    }
    CHECK_THAT(run_host({"--version"}).out, contains("plugin ABI 1."));
}

TEST_CASE("The list has games, players and their parameters") {
    const json all = run_host({"list", "--json"}).json();
    CHECK(std::ranges::includes(
        names_in(all["games"]),
        std::set<std::string>{"caballos", "d10", "gato", "orugas", "supergato"}));
    CHECK(std::ranges::includes(names_in(all["players"]),
                                std::set<std::string>{"human", "random", "strategic", "uniform"}));
    CHECK_FALSE(names_in(run_host({"list", "--game", "gato", "--json"}).json()["players"])
                    .contains("strategic"));
    CHECK_THAT(run_host({"list", fixture("witness") + ":style=wild"}).out, contains("risk=1"));
    CHECK_THAT(run_host({"list", "minimax"}).out, contains("its parameters in caballos"));
    CHECK_THAT(run_host({"list", "minimax", "--game", "gato"}).out, !contains("its parameters in"));
    CHECK_THAT(run_host({"list", "human"}).out, contains("You, at the terminal"));
    const TempFolder folder;
    REQUIRE(run_host({"new", folder / "bot", "--game", "gato", "--lang", "c"}).status == 0);
    CHECK_THAT(run_host({"list", folder / "bot/bot.c", "--game", "gato"}).out,
               contains("playouts=50"));
}

TEST_CASE("The list passes over a file that crashes as it loads") {
    const TempFolder folder;
    std::string bytes = slurp(fixture("on_load"));
    folder.write("bad.so", bytes.replace(bytes.find("ACT:?"), 5, "ACT:a"));
    folder.write("good.so", slurp(fixture("first_move")));
    const Run run = run_host({"list", "--json", "--plugin-dir", folder.path()});
    CHECK(names_in(run.json()["players"]).contains("good"));
    CHECK_FALSE(names_in(run.json()["games"]).contains("good"));
    CHECK_THAT(run.err, contains("bad.so") && contains("SIGABRT"));
}

TEST_CASE("The list loads no file that only claims to be a game") {
    const TempFolder folder;
    folder.write("claim.so", slurp(fixture("broken_game")));
    // The loader logs each library that a process starts up. A worker has no such variable set.
    const Launch logged{.environment = {"LD_DEBUG=libs"}};
    const std::string started = "calling init: " + folder / "claim.so";
    const Run run = run_host({"list", "--json", "--plugin-dir", folder.path()}, logged);
    CHECK(names_in(run.json()["games"]).contains("claim"));
    CHECK_THAT(run.err, !contains(started));
    CHECK_THAT(run_host({"list", "--game", "claim", "--plugin-dir", folder.path()}, logged).err,
               contains(started));
}

TEST_CASE("A position is shown with its moves, or its winner") {
    const json open =
        run_host({"show", "--game", "orugas", "--position", ".bB../...../n...N/..... B", "--json"})
            .json();
    CHECK(open["legal"] == json{"32", "12", "03"});
    CHECK(open["over"] == false);
    CHECK(open["winner"].is_null());
    const json won =
        run_host({"show", "--game", "tictactoe", "--moves", "00 11 01 22 02", "--json"}).json();
    CHECK(won["position"] == "ooo/.x./..x x");
    CHECK(won["over"] == true);
    CHECK(won["winner"] == 0);
    CHECK(run_host({"perft", "--game", "gato", "--depth", "9", "--json"}).json()["nodes"] ==
          127872);
}

TEST_CASE("Every game's records replay") {
    const TempFolder folder;
    const json listed = run_host({"list", "--json"}).json();
    for (const std::string& game : names_in(listed["games"])) {
        CAPTURE(game);
        const json played =
            run_host({"--game", game, "--p1", "random", "--p2", "uniform", "--games", "20",
                      "--random-plies", "3", "--record", folder / "games", "--json"})
                .json();
        CHECK(run_host({"replay", folder / "games", "--json"}).json() ==
              json{{"games", 20},
                   {"legal", 20},
                   {"moves", played["moves"]},
                   {"errors", json::array()}});
    }
}

TEST_CASE("A record that does not hold is reported, and the rest are read") {
    const Run run =
        replay(record_with({{"moves", {"2", "3"}}}) + record_with() + record_with({{"winner", 1}}) +
               record_with({{"moves", {"2"}}}) + record_with({{"moves", {"2", "1", "2", "1"}}}) +
               record_with({{"moves", {"2"}}, {"reason", "timeout"}}));
    CHECK(run.status == 1);
    const json result = run.json();
    CHECK(result["games"] == 6);
    CHECK(result["legal"] == 2);
    std::vector<std::pair<int, int>> places;
    for (const json& error : result["errors"]) {
        places.emplace_back(error["game"], error["move"]);
    }
    CHECK(places == std::vector<std::pair<int, int>>{{1, 2}, {3, 3}, {4, 1}, {5, 4}});
}

TEST_CASE("Records read the same as Windows and editors save them") {
    const std::string line(trim(record_with()));
    const std::string expected = replay(line + "\n" + line + "\n", {}).out;
    CHECK_THAT(expected, contains("Game 2: Año against b. Año wins, after 3 moves."));
    CHECK(replay("\xEF\xBB\xBF" + line + "\r\n\r\n  " + line, {}).out == expected);
    CHECK(replay(line + "\r" + line + "\r", {}).out == expected);
    std::string latin = line + "\r\n" + line + "\r\n";
    for (std::size_t at = 0; (at = latin.find("ñ")) != std::string::npos;) {
        latin.replace(at, 2, "\xF1");
    }
    CHECK(replay(latin, {}).out == expected);
    std::string wide = "\xFF\xFE";
    for (const char letter : latin) {
        wide += {letter, '\0'};
    }
    CHECK(replay(wide, {}).out == expected);
}

TEST_CASE("A malformed record gets its line and its cause, and status 2") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"", "holds no records"},
        {record_with() + "\n" + record_with().substr(0, 50), "line 3 of"},
        {"{\n  \"format\": 1\n}\n", "on one line"},
        {"[1]\n", "where an object belongs"},
        {record_with({{"format", 2}}), "its format is 2"},
        {record_with({{"moves", "2 1 2"}}), "its 'moves' has"},
        {record_with({{"winner", 2}}), "0, 1 or null"},
        {record_with({{"reason", "boredom"}}), "its 'reason' has"},
        {record_with({{"start", "12 A"}}), "is no position of d10"},
        {record_with({{"rules", 9}}), "version 9 of d10's rules"},
        {record_with({{"game", fixture("broken_game")}}), "is unknown; name its file with --game"},
    }));
    const Run run = replay(text);
    CHECK(run.status == 2);
    CHECK_THAT(run.err, contains(cause));
}

TEST_CASE("A record never replaces a file that holds something else") {
    const TempFolder folder;
    const std::string source = folder.write("mybot.cpp", "// A week's work.\n");
    const Run run =
        run_host({"--game", "d10", "--p1", "random", "--p2", "random", "--record", source});
    CHECK(run.status == 2);
    CHECK(slurp(source) == "// A week's work.\n");
}

TEST_CASE("No output replaces a file of another kind, and each replaces its own") {
    const TempFolder folder;
    const auto run = [&](const Words& words) { return run_host(words, {.folder = folder.path()}); };
    REQUIRE(run({"tournament", "--game", "checkers", "--db", "class.db", "--games", "2", "random",
                 "uniform", "--records", "games.jsonl"})
                .status == 0);
    const std::map<std::string, Words> writers{
        {"page.html", {"report", "--db", "class.db", "--html"}},
        {"replay.html", {"replay", "games.jsonl", "--analyze", "0", "--html"}},
        {"table.csv", {"report", "--db", "class.db", "--csv"}},
        {"games.pdn", {"replay", "games.jsonl", "--export"}},
        {"copy.jsonl", {"report", "--db", "class.db", "--records"}}};
    for (const auto& [file, writer] : writers) {
        CHECK(run(writer + Words{file}).status == 0);
        CHECK(run(writer + Words{file}).status == 0);
    }
    folder.write("bot.cpp", "int main() {}");
    for (const auto& [own, writer] : writers) {
        for (const std::string file :
             {"class.db", "bot.cpp", "page.html", "table.csv", "games.pdn", "copy.jsonl"}) {
            if (fs::path(file).extension() != fs::path(own).extension()) {
                const std::string before = slurp(folder / file);
                CAPTURE(writer, file);
                CHECK(run(writer + Words{file}).status == 2);
                CHECK((slurp(folder / file) == before));
            }
        }
    }
}

TEST_CASE("A merge writes the page of a game that is not shipped") {
    const TempFolder folder;
    const auto run = [&](const Words& words) { return run_host(words, {.folder = folder.path()}); };
    REQUIRE(run({"tournament", "--game", fixture("pig"), "--db", "shard.db", "--games", "2",
                 "random", "uniform"})
                .status == 0);
    const Words merge{"merge", "--db", "all.db", "shard.db", "--html", "all.html"};
    CHECK_THAT(run(merge).err, contains("name its file with --game"));
    CHECK(run(merge + Words{"--game", fixture("pig")}).status == 0);
    CHECK_THAT(slurp(folder / "all.html"), contains("\"frames\""));
}

TEST_CASE("A blank name of a team does not replace staff's link") {
    const TempFolder folder;
    REQUIRE(run_host({"new", folder / "course", "--kind", "arena", "--game", "gato"}).status == 0);
    const Run run = run_host({"arena", folder / "course", "--new-link", " "});
    CHECK(run.status == 2);
    CHECK_THAT(run.err, contains("the roster has no team"));
}

TEST_CASE("Two matches do not write one file of records") {
    const TempFolder folder;
    const Words call{"--game", "gato", "--p2", "uniform", "--record", folder / "games.jsonl",
                     "--p1"};
    const Program first(
        Words{host_path()} + call +
        Words{fixture("faulty") + ":act=nap", "--games", "1000", "--max-moves", "2"});
    REQUIRE(eventually([&] {
        return fs::exists(folder / "games.jsonl") && !fs::is_empty(folder / "games.jsonl");
    }));
    const Run second = run_host(call + Words{"uniform"});
    CHECK(second.status == 2);
    CHECK_THAT(second.err, contains("another run is writing"));
    CHECK_THAT(slurp(folder / "games.jsonl"), contains("faulty"));
}

TEST_CASE("An option that is given twice gets a warning, unless each of its values counts") {
    const Words call{"show", "--game", "orugas", "-o", "size=5x5", "-o", "size=6x6", "--seed", "1"};
    CHECK(run_host(call).err.empty());
    CHECK_THAT(run_host(call + Words{"--seed", "2"}).err,
               contains("--seed is given 2 times; only the last value, '2', counts"));
}

} // namespace dagor::test
