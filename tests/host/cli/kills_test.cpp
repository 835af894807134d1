// Runs that are killed at random moments, and then end as if they had never been stopped. The long
// test is hidden: `build/tests/test-cli '[kills]'` runs it.
#include "base/stopwatch.hpp"
#include "tests/support/account.hpp"
#include "tests/support/catch.hpp"

#include <dagor/random.hpp>

#include <chrono>
#include <csignal>
#include <string>
#include <thread>
#include <vector>

namespace dagor::test {
namespace {

struct KilledCommand {
    Words words;
    std::string results; ///< A shell command that prints all that the run has found.
};

KilledCommand command_named(const std::string& name) {
    if (name == "tournament") {
        return {{"tournament", "--game", "orugas", "--games", "60", "--seed", "1", "--db", "t.db",
                 "class", "--csv", "table.csv", "--records", "games.jsonl"},
                R"(cat table.csv; sed 's/,"seconds":[^]]*]//' games.jsonl)"};
    }
    if (name == "grade") {
        return {
            {"grade", "class", "--rubric", "rubric.toml", "--out", "out"},
            R"(cat out/grades.csv out/similarity.csv; sed 's/,"seconds":[^]]*]//' out/feedback/*.jsonl)"};
    }
    return {{"tune", "--game", "d10", "--player", fixture("tunable") + ":kind=planted",
             "--opponent", "uniform", "--seed", "1", "--population", "6", "--generations", "6",
             "--games", "20", "--out", "best.json"},
            "cat best.json best.history.csv; test ! -e best.faults.log"};
}

/// Each run has the same path, since results may hold it.
void lay_out_afresh(const TempFolder& folder) {
    REQUIRE(run_shell("rm -rf ./*", {.folder = folder.path()}).status == 0);
    folder.write("class/a.so", slurp(fixture("contestant")));
    folder.write("class/cheat.so", slurp(fixture("contestant")) + "2");
    REQUIRE(run_host({"new", folder / "class/source", "--game", "orugas", "--lang", "c"}).status ==
            0);
    folder.write("rubric.toml", "game = 'orugas'\nseed = 1\n[[test]]\nopponent = 'random'\ngames = "
                                "100\nmin_score = 1\npartial_from = 0\npoints = 100");
}

void kill_and_resume(const std::string& name, int kills) {
    const KilledCommand command = command_named(name);
    const TempFolder folder;
    const Launch here{.folder = folder.path()};
    lay_out_afresh(folder);
    const host::Stopwatch stopwatch;
    REQUIRE(run_host(command.words, here).status == 0);
    const double seconds = stopwatch.seconds();
    const Run whole = run_shell(command.results, here);
    REQUIRE(whole.status == 0);

    Random random(7);
    for (int killed = 0; killed < kills;) {
        lay_out_afresh(folder);
        Program run(Words{host_path()} + command.words, here);
        std::this_thread::sleep_for(std::chrono::duration<double>(
            seconds * static_cast<double>(random.below(1000)) / 1000));
        const int signal = random.chance(0.5) ? SIGKILL : SIGTERM;
        const bool kills_host = killed % 2 == 0;
        const std::vector<int> victims = kills_host ? std::vector{run.id()} : children_of(run.id());
        const int victim = victims.empty() ? 0 : victims[random.below(victims.size())];
        if (victim == 0 || has_ended(victim)) {
            continue;
        }
        kill(victim, signal);
        const Run first = run.wait();
        CAPTURE(name, killed, signal, first.err);
        CHECK((first.status == 0 || kills_host));
        const Run again = run_host(command.words, here);
        CAPTURE(again.err);
        REQUIRE(again.status == 0);
        const Run resumed = run_shell(command.results, here);
        CHECK(resumed.status == 0);
        CHECK(resumed.out == whole.out);
        ++killed;
    }
}

TEST_CASE("A few kills of the host and of its workers change no result", "[slow]") {
    kill_and_resume(GENERATE("tournament", "grade", "tune"), 4);
}

TEST_CASE("300 kills of the host and of its workers change no result", "[.][kills]") {
    kill_and_resume(GENERATE("tournament", "grade", "tune"), 100);
}

} // namespace
} // namespace dagor::test
