// Players that go wrong. Most tests run as this user, and as an ordinary one.
#include "tests/host/runtime/faults/checks.hpp"
#include "tests/support/account.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

#include <dagor/text.hpp>

#include <nlohmann/json.hpp>

#include <sys/resource.h>

#include <algorithm>
#include <cstddef>
#include <list>
#include <string>
#include <utility>

namespace dagor::test {

using nlohmann::json;

TEST_CASE("A player that loops, sleeps or reads for ever is ended at the limit") {
    const Account account(GENERATE(false, true));
    const std::string faulty = account.plugin("faulty");
    const Words quick{"--move-time", "0.05", "--jobs", "2"};
    CHECK_THAT(fault_of(account, faulty + ":act=loop", "timeout", quick),
               contains("where it had 0.05 s"));
    CHECK_THAT(fault_of(account, faulty + ":act=sleep", "timeout", quick),
               contains("slept or waited"));
    for (const char* act :
         {":act=read", ":act=loop,when=start", ":act=loop,when=end", ":act=loop,when=destroy"}) {
        fault_of(account, faulty + act, "timeout", quick);
    }
}

TEST_CASE("A player that goes wrong while it loads loses every game, and the run goes on") {
    const Account account(GENERATE(false, true));
    const Words quick{"--load-time", "0.2"};
    for (const auto& [act, cause] : {std::pair{"ACT:l", "of CPU"},
                                     {"ACT:s", "slept or waited"},
                                     {"ACT:a", "SIGABRT"},
                                     {"ACT:t", "no opening book"}}) {
        CHECK_THAT(fault_of(account, account.plugin("on_load", act), "load", quick),
                   contains("while loading") && contains(cause));
    }
    CHECK_THAT(fault_of(account, account.plugin("faulty") + ":act=loop,when=create", "load", quick),
               contains("in its constructor"));
}

TEST_CASE("Loading has a budget of its own", "[slow]") {
    const Account account(true);
    require_no_fault(
        account.play(account.plugin("on_load", "ACT:3"), {"--move-time", "0.05", "--json"}));
}

TEST_CASE("A crash is named at once, even with no clock") {
    const Account account(GENERATE(false, true));
    const std::string faulty = account.plugin("faulty");
    for (const auto& [act, cause] : {std::pair{"segfault", "SIGSEGV"},
                                     {"abort", "SIGABRT"},
                                     {"exit", "called exit(0)"},
                                     {"overflow", "overflowed its stack"},
                                     {"throw", "threw an exception: out of ideas"},
                                     {"throw_in_thread", "threw an exception: out of ideas"},
                                     {"throw,when=create", "out of ideas"},
                                     {"throw,when=destroy", "out of ideas"}}) {
        CHECK_THAT(fault_of(account, faulty + ":act=" + act, "crash", {"--move-time", "0"}),
                   contains(cause));
    }
}

TEST_CASE("A crash shows its source line, the last output, and a command that repeats it") {
    const Account account(GENERATE(false, true));
    const std::string source = slurp(source_path("tests/fixtures/faulty.cpp"));
    const auto line =
        1 + std::ranges::count(source.substr(0, source.find("The line of the crash")), '\n');
    const std::string player = account.folder().write("it's mine.so", slurp(fixture("faulty")));
    const Run run = account.play(player + ":act=segfault", {"--games", "4", "--size", "6x6"});
    CHECK_THAT(run.out,
               contains("write_to_nowhere") && contains("faulty.cpp:" + std::to_string(line)));
    CHECK_THAT(run.out, contains("its last output:\n  | about to crash"));

    const std::string gdb = " -ex run --args ";
    REQUIRE_THAT(run.out, contains(gdb));
    const Run again = run_shell("ulimit -c 0; " + run.out.substr(run.out.find(gdb) + gdb.size()),
                                account.launch());
    CHECK_THAT(again.err, contains("about to crash"));
    CHECK(again.status != 0);
    CHECK(again.status != 2);
}

TEST_CASE("A thousand crashes are all recorded, and leak nothing", "[slow]") {
    const Account account(true);
    Launch launch = account.launch();
    // With so few descriptors, one leaked in each game would soon stop the run.
    launch.prepare = [] {
        const rlimit few{64, 64};
        setrlimit(RLIMIT_NOFILE, &few);
    };
    Program host(account.command({"--game", "orugas", "--p1",
                                  account.plugin("faulty") + ":act=segfault", "--p2", "random",
                                  "--games", "1000", "--jobs", "2", "--record", "games", "--json"}),
                 launch);
    std::size_t most_children = 0;
    while (!has_ended(host.id())) {
        eventually([&, looks = 0]() mutable { return ++looks > 2; });
        most_children = std::max(most_children, children_of(host.id()).size());
    }
    CHECK(most_children <= 6);
    CHECK(host.wait().json()["players"][0]["faults"] == json{{"crash", 1000}});
    CHECK(account.run({"replay", "games", "--json"}).json()["legal"] == 1000);
}

TEST_CASE("An illegal move shows the position and the legal moves") {
    const Account account(GENERATE(false, true));
    CHECK(fault_of(account, account.plugin("faulty") + ":act=illegal", "illegal-move",
                   {"--position", "B.../..../..N./.... B"})
              .starts_with(
                  "chose the move 4242, which is not legal\nposition: B.../..../..N./.... B\n"
                  "legal moves: 30 10 03 01"));
}

TEST_CASE("A player that allocates without end is out of memory", "[slow]") {
    const Account account(GENERATE(false, true));
    const std::string faulty = account.plugin("faulty");
    CHECK_THAT(fault_of(account, faulty + ":act=new", "memory"), contains("ran out of memory"));
    CHECK_THAT(fault_of(account, faulty + ":act=malloc", "memory", {"--memory", "100"}),
               contains("its 100 MiB"));
    CHECK_THAT(fault_of(account, faulty + ":act=threads", "memory", {"--memory", "20000"}),
               contains("64 threads"));
}

TEST_CASE("A player that prints without end never blocks, and our output stays clean") {
    const Account account(GENERATE(false, true));
    const std::string flood = account.plugin("faulty") + ":act=flood";
    const Run shown = account.play(flood, {"--max-moves", "6", "--seed", "1"});
    CHECK_THAT(shown.out,
               contains("A draw, at the move limit") && contains("\\x1b[2J") && !contains("\x1b"));
    CHECK(shown.out.size() < 200'000);
    const Run quiet = account.play(flood, {"--max-moves", "6", "--json"});
    require_no_fault(quiet);
    CHECK(quiet.err.empty());
}

TEST_CASE("An overloaded machine, or a slow game, costs nobody a game") {
    const Account account(GENERATE(false, true));
    const std::string thinker = account.plugin("faulty") + ":act=think";
    {
        std::list<Program> hogs;
        for (int hog = 0; hog < 4; ++hog) {
            hogs.emplace_back(Words{"sh", "-c", "while :; do :; done"},
                              Launch{.prepare = keep_to_one_core});
        }
        Launch launch = account.launch();
        launch.prepare = keep_to_one_core;
        require_no_fault(
            Program(account.command({"--game", "gato", "--p1", thinker, "--p2", thinker,
                                     "--move-time", "0.1", "--max-moves", "2", "--json"}),
                    launch)
                .wait());
    }
    require_no_fault(
        account.run({"--game", account.plugin("broken_game"), "-o", "flaw=slow", "--p1",
                     account.plugin("faulty"), "--p2", "random", "--move-time", "0.03", "--json"}));
}

TEST_CASE("A worker with threads is stopped while it is not its turn") {
    const Account account(GENERATE(false, true));
    const std::string faulty = account.plugin("faulty");
    const json players = account
                             .run({"--game", "gato", "--p1", faulty + ":act=ponder", "--p2",
                                   faulty + ":act=nap", "--json"})
                             .json()["players"];
    // It would be charged 0.4 s for each of the other's naps.
    CHECK(players[0]["slowest_move_seconds"] < 0.15);
    CHECK(players[0]["faults"].empty());
    CHECK(players[1]["faults"].empty());
}

TEST_CASE("Sleep is bounded for the whole game, and shown") {
    const Account account(false);
    const std::string sleeper = account.plugin("faulty") + ":act=nap";
    const Words board{"--position", "B...../....../....../...N../....../...... B", "--jobs", "2"};
    CHECK_THAT(
        fault_of(account, sleeper, "timeout", board + Words{"--clock", "0.1", "--max-moves", "12"}),
        contains("slept or waited"));
    const Run run = account.play(sleeper, board + Words{"--max-moves", "4", "--json"});
    CHECK(run.json()["players"][0]["slept_seconds"] > 0.3);
    CHECK(run.json()["players"][0]["faults"].empty());
}

TEST_CASE("A slow move draws on the time bank, until that is empty") {
    const Account account(false);
    const std::string thinker = account.plugin("faulty") + ":act=think";
    const Words board{"--position",  "B...../....../....../...N../....../...... B",
                      "--max-moves", "8",
                      "--move-time", "0.02"};
    // Each of its four moves takes 0.06 s too long.
    fault_of(account, thinker, "timeout", board + Words{"--time-bank", "0.15"});
    require_no_fault(
        account.play(thinker, board + Words{"--time-bank", "0.4", "--games", "2", "--json"}));
    require_no_fault(
        account.play(thinker, board + Words{"--time-bank", "0.4", "--trust", "--json"}));
}

TEST_CASE("A search that keeps its own time counts CPU time, even with no limit") {
    const Words call{"--game",      "checkers", "--p1",        "alphabeta:time=0.02",
                     "--p2",        "uniform",  "--move-time", "0",
                     "--max-moves", "8",        "--games",     "6",
                     "--jobs",      "6",        "--seed",      "1",
                     "--json"};
    const auto mean_move = [&](const Words& more) -> double {
        return run_host(call + more, {.prepare = keep_to_one_core})
            .json()["players"][0]["mean_move_seconds"];
    };
    // By the wall clock, each of six tables on one core would get a sixth.
    CHECK(mean_move({}) > mean_move({"--jobs", "1"}) / 2);
}

TEST_CASE("A clock for the whole game runs down, and its increment adds to it") {
    const Account account(false);
    const std::string thinker = account.plugin("faulty") + ":act=think";
    const Words board{"--position", "B...../....../....../...N../....../...... B", "--max-moves",
                      "8"};
    fault_of(account, thinker, "timeout", board + Words{"--clock", "0.2"});
    require_no_fault(account.play(thinker, board + Words{"--clock", "0.2+0,1", "--json"}));
}

TEST_CASE("A trusted player is timed too") {
    const Account account(false);
    fault_of(account, account.plugin("faulty") + ":act=think", "timeout",
             {"--trust", "--move-time", "20ms"});
}

TEST_CASE("A player that meddles with its descriptors harms only itself") {
    const Account account(GENERATE(false, true));
    for (const char* act : {"garbage", "close", "close_with_thread", "forge_huge"}) {
        CHECK_THAT(fault_of(account, account.plugin("faulty") + ":act=" + act, "crash"),
                   contains("channel"));
    }
    fault_of(account, account.plugin("faulty") + ":act=forge_half", "timeout",
             {"--move-time", "0.05"});
}

TEST_CASE("A player that plays itself has two copies of its statics") {
    const Account account(GENERATE(false, true));
    const std::string witness = account.plugin("witness");
    const Run run = account.run({"--game", "gato", "--p1", witness, "--p2", witness});
    CHECK_THAT(run.out, contains("witness | games 1 in process") &&
                            contains("witness-2 | games 1 in process"));
}

TEST_CASE("A fault can forfeit the whole match") {
    const Account account(false);
    const json summary = account
                             .play(account.plugin("faulty") + ":act=throw",
                                   {"--games", "50", "--on-fault", "match", "--json"})
                             .json();
    CHECK(summary["games"] == 1);
    CHECK(summary["forfeited_by"] == "faulty");
    CHECK(summary["players"][1]["wins"] == 1);
}

} // namespace dagor::test
