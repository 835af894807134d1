// What `tune` finds, and what it says of it.
#include "tests/host/features/tune/tuning_folder.hpp"

#include <algorithm>
#include <string>

namespace dagor::test {
namespace {

TEST_CASE("The tuner finds a planted optimum, in a confined plugin", "[slow]") {
    const TuningFolder tuning;
    const Json json = tuning.tune("kind=planted", {"--games", "200", "--generations", "25"});
    const Json& best = json["best"];
    CHECK_THAT(best["x"].get<double>(), near(0.7, 0.1));
    CHECK_THAT(best["y"].get<double>(), near(-2, 1));
    CHECK(best["n"] == 7);
    CHECK(best["mood"] == "keen");
    CHECK(best["awake"] == true);
    CHECK(json["validation"]["low"] > json["validation"]["baseline"]);
    CHECK(json["validation"]["gain"]["real"] == true);
}

TEST_CASE("Where the parameters do nothing, or only change the luck, it reports no gain") {
    for (const std::string kind : {"inert", "noisy"}) {
        const TuningFolder tuning;
        CHECK(tuning.tune("kind=" + kind, small_run)["validation"]["gain"]["real"] == false);
        CHECK_THAT(run_host(tuning.call("kind=" + kind) + small_run).out,
                   contains("There is no gain"));
    }
}

TEST_CASE("A seed gives the same files whatever --jobs is") {
    const TuningFolder one;
    const TuningFolder two;
    one.tune("kind=planted", small_run + Words{"--jobs", "1"});
    two.tune("kind=planted", small_run + Words{"--jobs", "3"});
    for (const char* file : {"best.json", "best.history.csv", "best.history.svg"}) {
        CHECK(one.read(file) == two.read(file));
    }
    CHECK(std::ranges::count(one.read("best.history.csv"), '\n') == 1 + 4);
}

TEST_CASE("The parameter file plays the validation's games again, in a match") {
    const TuningFolder tuning;
    const Json validation = tuning.tune("kind=planted,n=3", small_run)["validation"];
    const Json match =
        run_host({"--game", "d10", "--p1", fixture("tunable") + ":@" + tuning.folder / "best.json",
                  "--p2", "uniform", "--games", validation["games"].dump(), "--seed",
                  validation["seed"], "--random-plies", "0", "--json"})
            .json();
    CHECK(match["score"] == validation["score"]);
    CHECK(Json::parse(tuning.read("best.json"))["parameters"]["n"] == 3);
}

TEST_CASE("A narrowed range holds") {
    const TuningFolder tuning;
    const Json best =
        tuning.tune("kind=planted", small_run + Words{"--range", "x=0.1..0.3", "--range",
                                                      "mood=dull|wild"})["best"];
    CHECK_THAT(best["x"].get<double>(), near(0.2, 0.1001));
    CHECK(best["mood"] != "keen");
}

TEST_CASE("A genome that faults is logged with its values, and is not chosen") {
    for (const std::string fault : {"throw", "abort", "cheat", "refuse"}) {
        CAPTURE(fault);
        const TuningFolder tuning;
        const Json json = tuning.tune("kind=fragile,fault=" + fault, small_run);
        CHECK(json["best"]["x"] <= 0.8);
        CHECK(json["validation"]["faulted"] == 0);
        CHECK_THAT(tuning.read("best.faults.log"),
                   contains("x=0.8") || contains("x=0.9") || contains("x=1"));
    }
}

TEST_CASE("Co-evolution gives a parameter file for each seat, by a fitness of metrics") {
    const TempFolder folder;
    const Json json =
        run_host(Words{"tune", "--game", "mtg", "--player", "expert", "--mode", "coevolve",
                       "--seed", "1", "--fitness", "100*winrate - turns + life + damage", "--json",
                       "--out", folder / "both.json"} +
                 small_run)
            .json();
    REQUIRE(json["populations"].size() == 2);
    CHECK(json["populations"][1]["seat"] == 1);
    CHECK(json["validation"]["fitness"] > 1);
    CHECK(Json::parse(slurp(folder / "both.json"))["seat"] == 0);
    CHECK(Json::parse(slurp(folder / "both.seat1.json"))["seat"] == 1);
}

} // namespace
} // namespace dagor::test
