// The levels of each game: how their names are resolved, and that they play alike everywhere.
#include "base/hash.hpp"
#include "catalog/ladder.hpp"
#include "serve/lobby.hpp"
#include "submissions/intake.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

#include <dagor/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {
namespace {

using Json = nlohmann::json;

/// The records of a match, in which nobody may fault.
std::vector<Json> records_of(const Words& match) {
    const TempFolder folder;
    const Run run = run_host(
        Words{"--seed", "1", "--jobs", "1", "--json", "--record", folder / "games.jsonl"} + match);
    const Json summary = run.json();
    for (const Json& player : summary["players"]) {
        CHECK(player["faults"] == Json::object());
    }
    const std::string lines = slurp(folder / "games.jsonl");
    std::vector<Json> records;
    for (const std::string_view line : split(trim(lines), '\n')) {
        records.push_back(Json::parse(line));
    }
    return records;
}

std::vector<Words> moves_of(const Words& match) {
    std::vector<Words> games;
    for (const Json& game : records_of(match)) {
        games.push_back(game["moves"].get<Words>());
    }
    return games;
}

/// Each shipped game, with its default options and with each set that it asks to be tested with.
std::vector<host::ConfiguredGame> shipped_games() {
    std::vector<host::ConfiguredGame> games;
    for (const std::string& name : host::Catalog().names(host::PluginKind::Game)) {
        const char* variants = games.emplace_back(load_game(name)).rules().table().test_options;
        for (const std::string_view options : words(variants)) {
            games.push_back(load_game(name, std::string(options)));
        }
    }
    return games;
}

Run run_laddered(const std::string& hard, const Words& arguments) {
    return run_host(arguments + Words{"--game", fixture("laddered"), "-o", "hard=" + hard});
}

} // namespace

TEST_CASE("Every shipped game has five levels of its own, and only master reads a clock") {
    for (const host::ConfiguredGame& game : shipped_games()) {
        CAPTURE(game.title());
        CHECK(game.rules().extension<void>("dagor.ladder/1") != nullptr);
        std::set<std::string> specs;
        for (const host::Level& level : host::ladder_of(game.rules())) {
            CAPTURE(level.spec());
            specs.insert(level.spec());
            const host::Entrant entrant = admit(host::level_entry(level.name), {}, game, {});
            CHECK(!entrant.broken);
            const auto is_set = [&](std::string_view name) {
                return std::ranges::count(level.settings, name, &host::Assignment::name) > 0;
            };
            const bool has_clock =
                std::ranges::count(entrant.parameters, "time", &host::Parameter::name) > 0;
            const bool by_work = is_set("nodes") || is_set("depth") || is_set("sims");
            CHECK((level.name == "master" || !has_clock || (by_work && !is_set("time"))));
        }
        CHECK(specs.size() == 5);
    }
}

TEST_CASE("Every level of every shipped game plays, under its own name") {
    for (const std::string& game : host::Catalog().names(host::PluginKind::Game)) {
        CAPTURE(game);
        const Json record =
            records_of({"--game", game, "--p1", "MASTER", "--p2", "hard", "--max-moves", "2"})[0];
        CHECK(record["players"][0]["name"] == "master");
        CHECK(record["players"][1]["name"] == "hard");
        CHECK(!record["moves"].empty());
        const Words middle{"--game", game, "--p1", "medium", "--p2", "easy", "--max-moves", "2"};
        CHECK(!moves_of(middle).at(0).empty());
        const Words low{"--game", game, "--p1", "easy", "--p2", "beginner", "--games", "2"};
        CHECK(moves_of(low) == moves_of(low));
    }
}

TEST_CASE("From a fixed start, a level's games vary with the seed, and the seed fixes them") {
    const std::string game = GENERATE("connect4", "othello", "kalah", "gomoku", "checkers");
    const std::string level = GENERATE("medium", "hard");
    CAPTURE(game, level);
    const Words match{"--game",          game,      "--p1", level,         "--p2",
                      "minimax:depth=1", "--games", "6",    "--max-moves", "12"};
    const std::vector<Words> games = moves_of(match);
    CHECK(std::set(games.begin(), games.end()).size() > 2);
    CHECK(moves_of(match + Words{"--jobs", "2"}) == games);
}

TEST_CASE("No time limit cuts a level's search short, as it does a plain player's") {
    const Words limit = GENERATE(Words{"--move-time", "0.0001"}, Words{"--clock", "0.001"});
    const Words match{"--game", "connect4", "--p1", "hard", "--p2", "medium", "--games", "2"};
    CHECK(moves_of(match + limit) == moves_of(match + Words{"--move-time", "0"}));

    const std::string same = host::level_of(load_game("connect4").rules(), "hard").spec();
    const auto nodes = [&](const std::string& player) {
        const Words game{"--game", "connect4", "--p1", player, "--p2", "easy", "--time-bank", "60"};
        return records_of(game + limit)[0].at("reports").at(0).at("nodes").get<int>();
    };
    CHECK(nodes(same) < nodes("hard"));
}

TEST_CASE("A game without a ladder gets one that needs no evaluation, and allows for secrets") {
    const std::string game = fixture(GENERATE("bare_game", "broken_game"));
    for (const std::string& level : host::level_names()) {
        const Words match{"--game", game, "--p1", level, "--p2", "uniform", "--games", "2"};
        CHECK(moves_of(match) == moves_of(match));
    }
    const Words match{"--game",  game, "--p1",   "hard", "--p2",  "beginner",
                      "--games", "40", "--seed", "1",    "--json"};
    CHECK(run_host(match).json()["score"] > 0.65);
}

TEST_CASE("A ladder may depend on the game's options, and leave levels to the host") {
    const Json levels =
        run_laddered(" minimax : depth=2", {"list", "--json"}).json()["games"][0]["levels"];
    REQUIRE(levels.size() == 5);
    CHECK(levels[0] == Json{{"name", "beginner"}, {"player", "random"}});
    CHECK(levels[3] == Json{{"name", "hard"}, {"player", "minimax:depth=2"}});
    CHECK_THAT(run_laddered("uniform", {"list"}).out, contains("  hard       uniform\n"));
}

TEST_CASE("A level that a game gets wrong is refused, and the others still play") {
    const auto [spec, message] = GENERATE(table<std::string, std::string>({
        {"minmax", "laddered gives 'minmax' for its level hard: that is no shipped player"},
        {"easy", "no shipped player"},
        {"./bot.so", "no shipped player"},
        {"minimax:4", "laddered gives 'minimax:4' for its level hard: "},
        {"minimax:depht=4", "hard in laddered: "},
        {"expert", "laddered gives 'expert' for its level hard"},
    }));
    const Run run = run_laddered(spec, {"--p1", "hard", "--p2", "easy"});
    CHECK(run.status == 2);
    CHECK_THAT(run.err, contains(message));
    CHECK_THAT(run_laddered(spec, {"list"}).err, contains(message));
    CHECK(run_laddered(spec, {"--p1", "medium", "--p2", "easy"}).status == 0);
}

TEST_CASE("A misspelt level gets a suggestion") {
    CHECK_THAT(run_host({"--game", "gato", "--p1", "begginer", "--p2", "easy"}).err,
               contains("did you mean 'beginner'?"));
    const TempFolder folder;
    CHECK_THAT(
        run_host({"tournament", "--game", "gato", "--db", folder / "t.db", "easy", "mastr"}).err,
        contains("did you mean 'master'?"));
}

TEST_CASE("A plugin or a file that has a level's name wins") {
    const TempFolder folder;
    const std::string plugin = slurp(fixture("first_move"));
    folder.write("plugins/easy.so", plugin);
    folder.write("hard", plugin);
    const Run run = run_host({"--game", "orugas", "--p1", "easy", "--p2", "hard", "--plugin-dir",
                              "plugins", "--record", "game.jsonl"},
                             {.folder = folder.path()});
    REQUIRE(run.status == 0);
    const Json players = Json::parse(slurp(folder / "game.jsonl"))["players"];
    CHECK(players[0]["hash"] == host::sha256(plugin));
    CHECK(players[1]["hash"] == host::sha256(plugin));
}

TEST_CASE("A parameter after a level's name takes the place of the level's own") {
    const Words match{"--game", "kalah", "--p1", "hard:NODES=7", "--p2", "easy"};
    const Json record = records_of(match)[0];
    CHECK(record["players"][0]["parameters"].size() == 2);
    CHECK(record["reports"][0]["nodes"] == 7);
    CHECK_THAT(run_host(match + Words{"--games", "2"}).out, contains("hard:NODES=7 "));
}

TEST_CASE("A tournament knows a level by its name, and by what it stands for") {
    const TempFolder folder;
    const Words tournament{"tournament", "--game", "gato", "--db",   folder / "t.db", "--games",
                           "20",         "--seed", "1",    "--json", "beginner",      "hard"};
    const Json standings = run_host(tournament).json()["standings"];
    CHECK(standings[0]["name"] == "hard");
    CHECK(run_host(tournament, {.folder = folder.path()}).json()["standings"] == standings);

    const auto hash_in = [&](const std::string& game) {
        const host::IntakeRequest request{.operands = {"hard"}, .keep_in = folder.path()};
        return take_in(request, host::Catalog(), load_game(game), {}).at(0).hash;
    };
    CHECK(hash_in("gato") != hash_in("d10"));
}

TEST_CASE("A rubric names a level, and so does the feedback") {
    const TempFolder folder;
    folder.write("class/ana.so", slurp(fixture("first_move")));
    folder.write("rubric.toml", "game = 'orugas'\n[[test]]\nopponent = 'medium'\ngames = 4\n"
                                "min_score = 0.9\npoints = 1\n");
    const Run run = run_host(
        {"grade", "--rubric", "rubric.toml", "class", "--out", "grades", "--allow-unconfined"},
        {.folder = folder.path()});
    REQUIRE(run.status == 0);
    const std::string feedback = slurp(folder / "grades/feedback/ana.txt");
    CHECK_THAT(feedback, contains("against medium, at"));
    CHECK_THAT(feedback, !contains("nodes="));
}

TEST_CASE("A browser is offered the levels") {
    const host::Lobby lobby(host::Catalog(), {});
    const auto games = lobby.json()["games"];
    for (const auto& game : games) {
        CHECK(game["players"].back()["name"] == "master");
    }
    host::Runner runner(1);
    CHECK(lobby.seat({.game = "gato", .players = {"easy", "hard"}, .move_seconds = 1},
                     {&runner, std::chrono::minutes(1)}) != nullptr);
}

} // namespace dagor::test
