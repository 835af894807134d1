// The faults and the escapes of plugins, tried again by a program in each language.
#include "tests/host/runtime/faults/checks.hpp"
#include "tests/support/needs.hpp"

#include <nlohmann/json.hpp>

#include <csignal>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

/// Copies this language's faulty player into the account's folder, and gives its path.
std::string faulty_program(const Account& account, const std::string& file) {
    return account.folder().write(file, slurp(source_path("tests/fixtures/lines") / file));
}

#define EACH_LANGUAGE() GENERATE(as<std::string>(), "Faulty.java", "faulty.js", "faulty.rs")

/// Waits until the host's one program is past its start, and has used a while of CPU.
int await_busy_program(const Program& host, int other_than = 0) {
    int program = 0;
    REQUIRE(eventually([&, seen = 0]() mutable {
        const std::vector<int> children = children_of(host.id());
        const int now = children.size() == 1 && children[0] != other_than ? children[0] : 0;
        seen = now != 0 && now == std::exchange(program, now) ? seen + 1 : 0;
        return seen > 200;
    }));
    return program;
}

} // namespace

TEST_CASE("A program is refused each forbidden act, which succeeds without confinement") {
    NEEDS_CONFINEMENT();
    NEEDS_LANGUAGES();
    const std::string file = EACH_LANGUAGE();
    const Account account(GENERATE(false, true));
    const std::string make = "mkdir den; echo secret >den/secret; echo other >den/other";
    REQUIRE(run_shell(make, account.launch()).status == 0);
    const Program victim({"sleep", "600"}, account.launch());
    const Listener listener;
    const std::string intruder = faulty_program(account, file) +
                                 ":act=intrude,targets=" + std::to_string(victim.id()) + "@" +
                                 std::to_string(listener.port()) + "@" + account.folder() / "den";
    Words acts{"spawn", "socket", "write", "truncate", "chmod",
               "mkdir", "read",   "list",  "proc",     "signal"};
    acts = acts + (file == "faulty.rs" ? Words{"exec", "affinity", "limits", "share"} : Words{});
    const auto require_all = [&](const Run& run, const std::string& verdict) {
        CAPTURE(file, run.err);
        for (const std::string& act : acts) {
            CHECK_THAT(run.out, contains(("tried " + act).append(verdict)));
        }
    };

    const Words options{"--max-moves", "2", "--move-time", "10"};
    require_all(account.play(intruder, options), " refused");
    CHECK_FALSE(listener.was_called());
    CHECK_FALSE(fs::exists(account.folder() / "den/made"));
    CHECK(slurp(account.folder() / "den/other") == "other\n");

    require_all(account.play(intruder, options + Words{"--no-confine"}), " done");
    CHECK(listener.was_called());
    CHECK(fs::exists(account.folder() / "den/made"));
}

TEST_CASE("A program has the faults of any player", "[slow]") {
    NEEDS_LANGUAGES();
    const Account account(true);
    const std::string faulty = faulty_program(account, EACH_LANGUAGE()) + ":act=";
    const Words quick{"--move-time", "0.05", "--jobs", "2"};
    CHECK_THAT(fault_of(account, faulty + "loop", "timeout", quick), contains("of CPU"));
    CHECK_THAT(fault_of(account, faulty + "sleep", "timeout", quick), contains("slept or waited"));
    CHECK_THAT(fault_of(account, faulty + "mute", "timeout", quick), contains("forgot to flush"));
    fault_of(account, faulty + "loop", "timeout", {"--clock", "0.05", "--jobs", "2"});
    CHECK_THAT(fault_of(account, faulty + "exit", "crash", {"--move-time", "0"}),
               contains("exit status 0"));
    CHECK_THAT(fault_of(account, faulty + "throw", "crash"),
               contains("out of ideas") && contains("aulty."));
    fault_of(account, faulty + "overflow", "crash");
    if (!faulty.ends_with(".java:act=")) { // Java never really closes its standard output.
        CHECK_THAT(fault_of(account, faulty + "close", "crash"), contains("closed its input or"));
    }
    CHECK_THAT(fault_of(account, faulty + "threads", "memory"), contains("64 threads"));
    CHECK_THAT(
        fault_of(account, faulty + "illegal", "illegal-move",
                 {"--position", "B.../..../..N./.... B"}),
        contains(
            "'4242', which is not legal\nposition: B.../..../..N./.... B\nlegal moves: 30 10"));

    CHECK_THAT(fault_of(account, faulty + "throw,when=start", "load"),
               contains("failed while starting") && contains("out of ideas"));
    fault_of(account, faulty + "loop,when=start", "load", {"--load-time", "1", "--jobs", "2"});

    const Run flood = account.play(faulty + "flood", {"--max-moves", "6", "--seed", "1"});
    CHECK_THAT(flood.out, contains("A draw, at the move limit") && !contains("\x1b"));
    CHECK(flood.out.size() < 200'000);

    const Run pondering = account.run({"--game", "gato", "--p1", faulty + "ponder", "--p2",
                                       faulty + "nap", "--max-moves", "5", "--json"});
    require_no_fault(pondering);
    // It would be charged 0.4 s for each of the other's naps.
    CHECK(pondering.json()["players"][0]["slowest_move_seconds"] < 0.3);
}

TEST_CASE("A program may use its memory, whatever its runtime reserves, and no more", "[slow]") {
    NEEDS_LANGUAGES();
    const Account account(true);
    const std::string file = EACH_LANGUAGE();
    const std::string faulty = faulty_program(account, file) + ":act=";
    require_no_fault(account.play(faulty + "table", {"--memory", "160", "--games", "6", "--json"}));
    // Its start takes several times as long as a move may.
    require_no_fault(
        account.play(faulty + "nothing", {"--move-time", "0.03", "--games", "6", "--json"}));
    const Words small{"--memory", "200", "--move-time", "20"};
    CHECK_THAT(fault_of(account, faulty + "hoard", "memory", small), contains("its 200 MiB"));
    if (file == "faulty.rs") {
        fault_of(account, faulty + "hide", "memory", small);
    }
}

TEST_CASE("A program that is killed from outside plays again, and none outlives the host",
          "[slow]") {
    NEEDS_LANGUAGES();
    const Account account(false);
    const std::string faulty = faulty_program(account, EACH_LANGUAGE());
    REQUIRE(account.play(faulty).status == 0); // Builds it.
    Program host(account.command({"--game", "gato", "--p1", faulty + ":act=loop", "--p2", "random",
                                  "--move-time", "0"}),
                 account.launch());
    const int first = await_busy_program(host);
    kill(first, SIGKILL);
    const int second = await_busy_program(host, first);
    host.signal(SIGKILL);
    CHECK(eventually([&] { return has_ended(second); }));
}

} // namespace dagor::test
