// A condition is one row of a table, and works wherever games are played.
#include "match/fields.hpp"
#include "match/spec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>

#include <map>
#include <string>
#include <vector>

namespace dagor::test {
namespace {

TEST_CASE(
    "Every condition reads back as it is written, and changes a match's identity and command") {
    const host::ConfiguredGame game = load_game("gato");
    const host::Entrant player =
        host::admit(host::PlayerSpec{"uniform"}, host::Catalog(), game, {});
    const host::MatchSpec usual{{game}, {player, player}};
    const TempFolder folder;
    const std::map<std::string, std::string> samples{{"TEXT", "o../.../... x"},
                                                     {"PATH", "/usr"},
                                                     {"FILE", folder.write("openings.txt", "11")},
                                                     {"", "true"}};
    for (const host::ConditionField& field : host::condition_fields()) {
        CAPTURE(field.name);
        const std::string text = samples.contains(field.value) ? samples.at(field.value) : "17";
        host::MatchSpec changed = usual;
        host::read_fields(changed.conditions, [&](const host::ConditionField& asked) {
            return std::vector<host::TypedValue>(asked.name == field.name ? 1 : 0,
                                                 {field.name, text});
        });
        CHECK(field.write(changed.conditions) == Words{text});
        CHECK(host::identity_of(changed) != host::identity_of(usual));
        CHECK_THAT(host::command_for_game(changed, 0), contains(" --" + field.name + " "));
    }
}

TEST_CASE("The time bank works in every command, and is in records and printed commands") {
    const TempFolder folder;
    const auto run = [&](const Words& words) { return run_host(words, {.folder = folder.path()}); };
    // It takes 0.08 s for its one move.
    const std::string slow = fixture("faulty") + ":act=think";
    const Words tight{"--game", "gato", "--move-time", "0.02", "--time-bank", "1"};
    const Words short_games = tight + Words{"--max-moves", "2", "--games", "2"};

    CHECK(run(short_games +
              Words{"--p1", slow, "--p2", "uniform", "--record", "games.jsonl", "--json"})
              .json()["draws"] == 2);
    CHECK_THAT(slurp(folder / "games.jsonl"),
               contains(R"("limits":{"move_time":"0.02","time_bank":"1"})"));
    CHECK(run({"replay", "games.jsonl"}).status == 0);
    CHECK(run(Words{"tournament", "--db", "t.db", slow, "uniform", "--json"} + short_games)
              .json()["standings"][0]["draws"] == 2);
    CHECK(run(Words{"check", slow} + tight).status == 0);
    CHECK_THAT(run(Words{"check", slow} + tight + Words{"--time-bank", "0.01"}).out,
               contains("--move-time 0.02 --time-bank 0.01"));

    folder.write("rubric.toml", "game = 'gato'\nmove_time = 0.02\nmax_moves = 2\ngames = "
                                "2\nopponent = 'uniform'\nmin_score = 0.5\n"
                                "[[test]]\nname = 'with'\ntime_bank = 1\npoints = "
                                "1\n[[test]]\nname = 'without'\npoints = 2\n");
    CHECK(run({"grade", slow, "--rubric", "rubric.toml", "--out", "out", "--json"})
              .json()["submissions"][0]["score"] == 1);
}

} // namespace
} // namespace dagor::test
