// The table of decks.
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>

#include <string>

namespace dagor::test {
namespace {

Run run_matchups(const Words& more) {
    return run_host(Words{"matchups", "--game", "mtg", "--seat-options", "deck1,deck2", "--player",
                          "expert", "--seed", "1"} +
                    more);
}

TEST_CASE("Each deck plays each other one, and keeps its results in either seat") {
    const Words call{"gold", "60 Island", "bronze", "--games", "39"};
    const nlohmann::json table = run_matchups(call + Words{"--json", "-j", "1"}).json();
    REQUIRE(table["matchups"].size() == 3);
    CHECK(table["matchups"][2]["value"] == "60 Island");
    CHECK(table["matchups"][2]["opponent"] == "bronze");
    CHECK(table["matchups"][2]["losses"] == 40);

    const nlohmann::json& contest = table["matchups"][1];
    CHECK(contest["low"] < contest["score"]);
    CHECK(contest["score"] < contest["high"]);
    CHECK(table["values"][2]["games"] == 80);
    CHECK(table["values"][2]["wins"] == 40 + contest["losses"].get<int>());
    CHECK(run_matchups(call + Words{"--json", "-j", "2"}).json() == table);
    CHECK_THAT(run_matchups(call).out, contains("against 3") && contains("100.0% ("));
}

TEST_CASE("A table of decks is refused before any game if it cannot be played") {
    CHECK_THAT(run_matchups({"gold", "silver", "glod"}).err, contains("'glod'"));
    CHECK_THAT(run_matchups({"gold", "silver", "-o", "deck1=onyx"}).err, contains("-o sets deck1"));
    CHECK_THAT(run_matchups({"gold", "silver", "--seat-options", "deck1"}).err,
               contains("one for each seat"));
    CHECK(run_matchups({"gold"}).status == 2);
}

} // namespace
} // namespace dagor::test
