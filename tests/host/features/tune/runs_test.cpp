// Runs of `tune` that are stopped, resumed or refused.
#include "store/game_store.hpp"
#include "tests/host/features/tune/tuning_folder.hpp"
#include "tune/fitness.hpp"

#include <dagor/core.hpp>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstddef>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

TEST_CASE("A run resumes from a checkpoint whose later generations are damaged, and ends as it "
          "would have") {
    const TuningFolder whole;
    whole.tune("kind=planted", small_run);
    for (const int kept : {0, 1, 3}) {
        const TuningFolder cut;
        const std::string checkpoint =
            cut.folder.write("best.checkpoint.db", whole.read("best.checkpoint.db"));
        host::Database(checkpoint, host::Database::Mode::Existing)
            .execute("UPDATE notes SET value = '[' WHERE name = 'generation " +
                     std::to_string(kept + 1) + "'");
        CHECK(cut.tune("kind=planted", small_run)["resumed"] == kept);
        CHECK(cut.read("best.json") == whole.read("best.json"));
        CHECK(cut.read("best.history.csv") == whole.read("best.history.csv"));
    }
}

TEST_CASE("Several opponents share the search and the validation, which gives a score for each") {
    const TuningFolder tuning;
    const Words run = small_run + Words{"--validation-games", "202"};
    const Json alone = tuning.tune("kind=planted", run);
    const std::string history = tuning.read("best.history.csv");
    CHECK(!alone["validation"].contains("opponents"));

    const Words both = run + Words{"--opponent", "perfect"};
    const Json found = tuning.tune("kind=planted", both);
    CHECK(found["resumed"] == 0);
    CHECK(tuning.read("best.history.csv") != history);
    const Json& validation = found["validation"];
    const Json& each = validation["opponents"];
    REQUIRE(each.size() == 2);
    CHECK(validation["games"] == 204);
    CHECK(each[0]["opponent"] == "uniform");
    CHECK(each[1]["opponent"] == "perfect");
    CHECK(each[1]["games"] == 102);
    CHECK(each[0]["score"] > each[1]["score"]);
    const double sum = each[0]["score"].get<double>() + each[1]["score"].get<double>();
    CHECK(std::abs(sum / 2 - validation["score"].get<double>()) < 1e-9);
    CHECK_THAT(run_host(tuning.call("kind=planted") + both).out,
               contains("Resuming after generation 4") && contains("In 102 games against each"));
}

TEST_CASE("Ctrl-C keeps the finished generations, and another search will not overwrite them") {
    const TuningFolder tuning;
    const Words endless = tuning.call("kind=planted") + Words{"--generations", "10000"};
    Program program(Words{host_path()} + endless);
    const fs::path checkpoint = tuning.folder / "best.checkpoint.db";
    REQUIRE(eventually([&] {
        return exists(checkpoint) &&
               host::GameStore(checkpoint, host::Database::Mode::Existing).note("generation 1");
    }));
    program.signal(SIGINT);
    CHECK(program.wait().status == 130);
    CHECK(!fs::exists(tuning.folder / "best.json"));

    const Run other = run_host(tuning.call("kind=planted") + small_run);
    CHECK(other.status == 2);
    CHECK_THAT(other.err, contains("--restart"));
    CHECK(run_host(tuning.call("kind=planted") + small_run + Words{"--restart"}).status == 0);
}

TEST_CASE("A call that cannot be tuned is refused, with the cause") {
    const TuningFolder tuning;
    const std::string notes = tuning.folder.write("notes.json", "my notes");
    const std::vector<std::pair<Words, std::string>> cases{
        {{"--range", "x=0..2"}, "0..1"},
        {{"--range", "z=0..1"}, "'z'"},
        {{"--player", "uniform"}, "nothing to tune"},
        {{"--population", "4", "--parents", "5"}, "--parents"},
        {{"--fitness", "winrate + luck"}, "winrate"},
        {{"--out", notes}, "notes.json"},
    };
    for (const auto& [more, cause] : cases) {
        const Run run = run_host(tuning.call("kind=planted") + more);
        CHECK(run.status == 2);
        CHECK_THAT(run.err, contains(cause));
    }
    CHECK(slurp(notes) == "my notes");
}

TEST_CASE("A fitness is a weighted sum, and an unknown term gets the list of known ones") {
    const std::vector<std::string> metrics{"turns", "life"};
    const std::vector<double> values{12, 6};
    const auto value_of = [&](const char* sum) {
        return host::tune::Fitness(sum, metrics).of(0.5, values);
    };
    CHECK(value_of("100*winrate - turns + life") == 44);
    CHECK(value_of("-Turns+life/2") == -9);
    CHECK(value_of(" life * 0.5 + life ") == 9);
    CHECK_THROWS_WITH(value_of("winrate + mana"), contains("turns") && contains("life"));
    for (const char* malformed : {"", "life +", "life * turns", "life / 0", "(life"}) {
        CHECK_THROWS_AS(value_of(malformed), Refusal);
    }
}

} // namespace
} // namespace dagor::test
