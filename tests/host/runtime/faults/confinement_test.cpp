// What a confined player can and cannot do, and how a run ends when it is cut off.
#include "tests/host/runtime/faults/checks.hpp"
#include "tests/support/account.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/needs.hpp"
#include "tests/support/sandbox.hpp"

#include <nlohmann/json.hpp>

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

/// Starts a long match, and waits until some games are stored and a worker is running.
std::vector<int> await_workers(const Account& account, const Program& host) {
    std::vector<int> workers;
    REQUIRE(eventually([&] {
        workers = children_of(host.id());
        std::error_code missing;
        return fs::file_size(account.folder() / "games", missing) > 0 && !missing &&
               !workers.empty();
    }));
    return workers;
}

Words long_match(const Account& account) {
    return account.command({"--game", "gato", "--p1", account.plugin("faulty") + ":act=think",
                            "--p2", "random", "--games", "100000", "--record", "games", "--json"});
}

} // namespace

TEST_CASE("Each forbidden act is refused, and succeeds without confinement") {
    NEEDS_CONFINEMENT();
    const Account account(GENERATE(false, true));
    const Run made =
        run_shell("mkdir den; echo secret >den/secret; echo other >den/other; echo junk >den/junk; "
                  "chmod +x den/junk",
                  account.launch());
    REQUIRE(made.status == 0);
    Launch traceable = account.launch();
    traceable.prepare = [] {
        prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY); // For a system that lets only parents trace.
    };
    const Program victim({"sleep", "600"}, traceable);
    const Listener listener;
    const std::string intruder = account.plugin(
        "intruder", "TARGETS:" + std::to_string(victim.id()) + " " +
                        std::to_string(listener.port()) + " " + account.folder() / "den");
    const auto require_all = [](const Run& run, const std::string& verdict) {
        for (const std::string moment : {"load ", "move "}) {
            for (const char* act :
                 {"fork", "exec", "socket", "write", "truncate", "chmod", "mkdir", "read", "list",
                  "proc", "signal", "trace", "affinity", "limits", "share"}) {
                CHECK_THAT(run.out, contains((moment + act).append(verdict)));
            }
        }
    };

    require_all(account.play(intruder, {"--max-moves", "2"}), " refused");
    CHECK_FALSE(listener.was_called());
    CHECK_FALSE(fs::exists(account.folder() / "den/made"));
    CHECK(slurp(account.folder() / "den/other") == "other\n");

    require_all(account.play(intruder, {"--max-moves", "2", "--no-confine"}), " done");
    CHECK(listener.was_called());
    CHECK(fs::exists(account.folder() / "den/made"));
}

TEST_CASE("Ordinary C++ works, with nothing inherited and only allowed files readable") {
    NEEDS_CONFINEMENT();
    const Account account(GENERATE(false, true));
    const std::string book = account.folder().write("data/book.txt", "e4\n");
    const Words match = account.command(
        {"--game", "gato", "--p1", account.plugin("witness") + ":file=" + book, "--p2", "random"});
    Launch launch = account.launch();
    launch.environment = {"GRADES_PASSWORD=1"};
    launch.prepare = [] {
        dup2(STDIN_FILENO, 7);
        dup2(STDIN_FILENO, 40);
    };
    // The three standard descriptors, two pipes, and the sealed copies of the player and the game.
    CHECK_THAT(Program(match, launch).wait().out,
               contains("ordinary 42") &&
                   contains("file '', environment 0, descriptors 7, core 0"));
    CHECK_THAT(Program(match + Words{"--allow-read", "data"}, launch).wait().out,
               contains("file 'e4'"));
}

TEST_CASE("Where Landlock is missing, a match says which protections are on") {
    const Run run = run_host({"--game", "orugas", "--p1", fixture("first_move"), "--p2", "random"},
                             {.prepare = without_landlock});
    CHECK(run.status == 0);
    CHECK_THAT(
        run.err,
        contains("seccomp (programs, network, writing) is on, Landlock (reading files) is OFF"));
}

TEST_CASE("Ctrl-C blames nobody, keeps the finished games, and leaves no worker") {
    const Account account(false);
    Program host(long_match(account), account.launch());
    const std::vector<int> workers = await_workers(account, host);
    host.signal(SIGINT);
    const Run run = host.wait();
    CHECK(run.status == 130);
    CHECK(run.json()["finished"] == false);
    CHECK(run.json()["players"][0]["faults"].empty());
    CHECK(run.json()["games"] > 0);
    CHECK(account.run({"replay", "games", "--json"}).json()["legal"] == run.json()["games"]);
    CHECK(std::ranges::all_of(workers, has_ended));
}

TEST_CASE("A host that is killed leaves no worker, and its records open") {
    const Account account(GENERATE(false, true));
    Program host(long_match(account), account.launch());
    const std::vector<int> workers = await_workers(account, host);
    host.signal(SIGKILL);
    host.wait();
    CHECK(eventually([&] { return std::ranges::all_of(workers, has_ended); }));
    CHECK(account.run({"replay", "games"}).status == 0);

    Program stuck(account.command({"--game", "gato", "--p1", account.plugin("faulty") + ":act=loop",
                                   "--p2", "random", "--move-time", "0"}),
                  account.launch());
    std::vector<int> looping;
    REQUIRE(eventually([&, seen = 0]() mutable {
        const std::vector<int> now = children_of(stuck.id());
        seen = !now.empty() && now == std::exchange(looping, now) ? seen + 1 : 0;
        return seen > 40;
    }));
    stuck.signal(SIGKILL);
    CHECK(eventually([&] { return std::ranges::all_of(looping, has_ended); }));
}

TEST_CASE("No library is loaded from the current folder") {
    const TempFolder folder;
    folder.write("libc.so.6", "A submission can have any name.");
    const Run run = run_host({"--game", "orugas", "--p1", fixture("first_move"), "--p2", "random"},
                             {.folder = folder / ""});
    CHECK(run.err.empty());
    CHECK(run.status == 0);
}

TEST_CASE("A full disk, or a closed output, is a clear error") {
    const Words match{"--game", "gato", "--p1", "random", "--p2", "random"};
    const Run record = run_host(match + Words{"--games", "100", "--record", "/dev/full"});
    CHECK(record.status == 2);
    CHECK_THAT(record.err, contains("cannot write '/dev/full': No space left"));

    const Run output = run_host(match, {.prepare = [] {
                                    std::array<int, 2> ends{};
                                    if (pipe(ends.data()) == 0) {
                                        dup2(ends[1], STDOUT_FILENO);
                                        close(ends[0]);
                                    }
                                }});
    CHECK(output.status == 2);
    CHECK_THAT(output.err, contains("cannot write the output: Broken pipe"));
}

TEST_CASE("A run keeps the bytes that it started with") {
    const Account account(GENERATE(false, true));
    // Each game ends in a fault, and so the next one loads the plugin again.
    const std::string player = account.plugin("faulty");
    Program host(account.command({"--game", "gato", "--p1", player + ":act=loop", "--p2", "random",
                                  "--move-time", "0.05", "--games", "12", "--jobs", "1", "--record",
                                  "games", "--json"}),
                 account.launch());
    await_workers(account, host);
    account.folder().write("faulty.so", "no longer a plugin");
    CHECK(host.wait().json()["players"][0]["faults"] == nlohmann::json{{"timeout", 12}});
}

} // namespace dagor::test
