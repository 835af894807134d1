// Failures of the machine, each brought about for real. None may cost a player a game or a grade.
#include "base/errors.hpp"
#include "plugin/installation.hpp"
#include "tests/support/account.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/needs.hpp"
#include "tests/support/sandbox.hpp"
#include "worker/killed_compiler.hpp"
#include "worker/tool.hpp"

#include <nlohmann/json.hpp>

#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <limits>
#include <string>
#include <thread>
#include <utility>

namespace dagor::test {
namespace {

/// A folder with a rubric that any player which loads passes.
struct GradedClass : TempFolder {
    GradedClass() {
        write("rubric.toml", "game = 'orugas'\nseed = 1\n[[test]]\nopponent = 'uniform'\ngames = "
                             "2\nmin_score = 0\nmax_faults = 0\npoints = 10");
    }

    Words call() const {
        return {"grade", *this / "in", "--rubric", *this / "rubric.toml", "--out", *this / "out"};
    }
    bool has_grades() const { return fs::exists(*this / "out/grades.csv"); }
};

/// Waits for a process with this name below the host, other than `old`.
int await_process(const Program& host, const std::string& name, int old = 0) {
    int found = 0;
    REQUIRE(eventually(
        [&] { return (found = descendant_named(host.id(), name)) != 0 && found != old; }));
    return found;
}

/// Waits until the host has a worker, other than `old`, that is asleep in a move.
int await_napping_worker(const Program& host, int old = 0) {
    int worker = 0;
    int looks = 0;
    REQUIRE(eventually([&] {
        const int found = descendant_named(host.id(), "dagor-worker");
        looks = found == std::exchange(worker, found) ? looks + 1 : 0;
        std::string wait;
        std::ifstream("/proc/" + std::to_string(worker) + "/wchan") >> wait;
        // Where the system hides what it waits for, that is 0. A napping worker is then told from
        // the one that only tries the player out by lasting longer.
        return worker != old && !has_ended(worker) &&
               (wait.ends_with("nanosleep") || (wait == "0" && looks > 40));
    }));
    return worker;
}

/// The limit is set after the change of user. Otherwise Linux starts no program at all while other
/// tests have more of that user's processes than the limit allows.
Run run_limited(const Account& account, const std::string& limit, const Words& call) {
    return Program(Words{"prlimit", limit} + account.command(call), account.launch()).wait();
}

TEST_CASE("A missing or damaged part of the installation stops the run, and gives nobody a zero") {
    NEEDS_PYTHON();
    // The first row shows that the copy works until it is damaged.
    const auto [part, how, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"", "true", ""},
        {"lib/dagor/python/bridge.so", "rm", "bridge.so' is missing"},
        {"lib/dagor/python/bridge.so", "truncate -s 0", "a trial one does not load"},
        {"lib/dagor/python/_dagor_worker.abi3.so", "rm", "a worker could not start"},
        {"lib/dagor/python/dagor", "rm -r", "a trial one does not load"},
        {"lib/dagor/python/dagor_outline.py", "rm", "Python cannot read players' files"},
        {"lib/dagor/dagor-worker", "rm", "dagor-worker: No such file"},
        {"lib/dagor/dagor-archiver", "rm", "dagor-archiver: No such file"},
        {"share/dagor/languages/languages.toml", "rm", "languages.toml"},
        {"include/dagor/player.hpp", "rm", "cannot compile submissions"},
    }));
    const std::string damage = how + " " + part;
    const GradedClass graded;
    const fs::path tree = host::Installation().headers().parent_path();
    for (const char* piece : {"bin/dagor-host", "lib/dagor", "include", "share/dagor"}) {
        const fs::path copy = graded.path() / "tree" / piece;
        fs::create_directories(copy.parent_path());
        fs::copy(tree / piece, copy, fs::copy_options::recursive);
    }
    REQUIRE(run_shell(damage, {.folder = graded / "tree"}).status == 0);
    REQUIRE(run_host({"new", graded / "in/team", "--game", "orugas", "--lang",
                      damage.ends_with(".hpp") ? "cpp" : "python"})
                .status == 0);
    graded.write("in/packed.zip", "never opened");

    const Run run = Program(Words{graded / "tree/bin/dagor-host"} + graded.call()).wait();
    CAPTURE(damage, run.out, run.err);
    CHECK(run.status == (part.empty() ? 0 : 2));
    CHECK(graded.has_grades() == part.empty());
    CHECK_THAT(run.err, contains(cause));
}

TEST_CASE("A sandbox that fails to start stops the run") {
    NEEDS_CONFINEMENT();
    const GradedClass graded;
    graded.write("in/a.so", slurp(fixture("contestant")));
    const Run run = run_host(graded.call(), {.prepare = with_failing_landlock});
    CHECK(run.status == 2);
    CHECK_THAT(run.err, contains("enforce Landlock"));
    CHECK_FALSE(graded.has_grades());
}

TEST_CASE(
    "A game whose worker is killed from outside is played again, and only a second kill counts") {
    const auto [signal, kills] = GENERATE(table<int, int>(
        {{SIGKILL, 1}, {SIGTERM, 1}, {SIGHUP, 1}, {SIGINT, 1}, {SIGKILL, 2}, {SIGTERM, 2}}));
    Program host({host_path(), "--game", "gato", "--p1", fixture("faulty") + ":act=nap", "--p2",
                  "uniform", "--json"});
    for (int killed = 0, worker = 0; killed < kills; ++killed) {
        worker = await_napping_worker(host, worker);
        kill(worker, signal);
    }
    const nlohmann::json match = host.wait().json();
    CHECK(match["games"] == 1);
    CHECK(match["players"][0]["faults"].value("crash", 0) == kills - 1);
}

TEST_CASE(
    "Where /proc hides workers, a busy core times nobody out, and threads are still counted") {
    const Account account(true);
    Launch launch = account.launch();
    launch.prepare = [] {
        keep_to_one_core();
        with_hidden_processes();
    };
    const auto play = [&](const std::string& act, const Words& more) {
        return Program(account.command(Words{"--game", "gato", "--p1",
                                             account.plugin("faulty") + ":act=" + act, "--p2",
                                             "random", "--json"} +
                                       more),
                       launch)
            .wait();
    };
    const Run busy =
        play("think", {"--move-time", "0.1", "--games", "24", "--jobs", "24", "--max-moves", "2"});
    SKIP_UNLESS(busy.status != not_prepared, Unavailable, "mounting /proc needs root");
    CHECK(busy.json()["players"][0]["faults"].empty());
    CHECK(play("threads", {}).json()["players"][0]["faults"].contains("memory"));
}

TEST_CASE(
    "A host that is killed during a build leaves no compiler, and the next run no scratch folder") {
    const GradedClass graded;
    graded.write("in/slow.cpp", "#include <regex>\nstd::regex slow(\"a\");\n");
    Program host(Words{host_path()} + graded.call());
    const int compiler = await_process(host, "cc1plus");
    kill(compiler, SIGSTOP); // So that it cannot end by itself.
    host.signal(SIGKILL);
    CHECK(eventually([&] { return has_ended(compiler); }));

    const auto scratch_folders = [&] {
        return run_shell("find out -name '.scratch-*'", {.folder = graded.path()}).out;
    };
    CHECK_FALSE(scratch_folders().empty());
    graded.write("in/slow.cpp", "#error quick");
    CHECK(run_host(graded.call()).status == 0);
    CHECK(scratch_folders().empty());
}

TEST_CASE("A compiler that is killed from outside is run again") {
    const GradedClass graded;
    REQUIRE(run_host({"new", graded / "in/team", "--game", "orugas"}).status == 0);
    Program host(Words{host_path()} + graded.call() + Words{"--json"});
    kill(await_process(host, "cc1plus"), SIGKILL);
    CHECK(host.wait().json()["submissions"][0]["score"] == 10);
}

TEST_CASE("A compiler that is killed twice stops the run, and one that only quotes that does not") {
    const GradedClass graded;
    REQUIRE(run_host({"new", graded / "in/team", "--game", "orugas"}).status == 0);
    Program host(Words{host_path()} + graded.call());
    const int first = await_process(host, "cc1plus");
    kill(first, SIGKILL);
    kill(await_process(host, "cc1plus", first), SIGKILL);
    CHECK_THAT(host.wait().err, contains("killed from outside") && contains("taking in team"));
    CHECK_FALSE(graded.has_grades());

    graded.write("in/team/team.cpp", "#error c++: fatal error: Killed signal terminated program");
    CHECK(run_host(graded.call()).status == 0);
}

TEST_CASE("Each compiler's report of a killed program is told from a mistake in the source") {
    for (const char* output : {
             "c++: fatal error: Killed signal terminated program cc1plus\n"
             "compilation terminated.\n",
             "collect2: fatal error: ld terminated with signal 15 [Terminated]\n"
             "compilation terminated.\n",
             "clang: error: unable to execute command: Killed\n"
             "clang: error: linker command failed due to signal (use -v to see invocation)\n",
             "error: linking with `cc` failed: signal: 9 (SIGKILL)\n"
             "  |\n\nerror: aborting due to previous error\n",
             "error: linking with `cc` failed: exit status: 1\n"
             "  = note: collect2: fatal error: ld terminated with signal 9 [Killed]\n"
             "          compilation terminated.\n\nerror: aborting due to previous error\n",
         }) {
        CAPTURE(output);
        CHECK(host::tells_of_a_kill(output));
    }
    const char* too_large =
        "collect2: fatal error: ld terminated with signal 25 [File size limit exceeded]\n"
        "compilation terminated.\n";
    for (const char* output : {
             "",
             "a.cpp:1:10: fatal error: Killed signal: No such file\ncompilation terminated.\n",
             "    1 | // clang: error: unable to execute command: Killed\n",
             "clang: error: unable to execute command: CPU time limit exceeded\n",
             "error: linking with `cc` failed: signal: 24 (SIGXCPU)\n",
             too_large,
         }) {
        CAPTURE(output);
        CHECK_FALSE(host::tells_of_a_kill(output));
    }
}

TEST_CASE("A compiler that finds the disk full is run again, and its source is not blamed") {
    const std::string complaint = GENERATE("No space left on device", "Disk quota exceeded");
    const TempFolder folder;
    const auto run = [&](const std::string& condition, std::size_t most_written) {
        return host::run_tool(
            {.command = {"sh", "-c",
                         condition + " || { : >tried; echo 'ld: " + complaint + "'; exit 1; }"},
             .folder = folder / "",
             .most_written = most_written},
            {});
    };
    constexpr std::size_t more_than_any_disk = std::numeric_limits<std::size_t>::max();
    CHECK(run("test -e tried", more_than_any_disk).succeeded);
    CHECK_THROWS_AS(run("false", more_than_any_disk), host::MachineError);
    // With room to spare, the words can only have come from the source.
    CHECK(run("false", host::mebibyte).status == 1);
}

TEST_CASE("A suspended host times out no player whose threads ran on") {
    Program host({host_path(), "--game", "gato", "--p1", fixture("faulty") + ":act=nap_and_ponder",
                  "--p2", "uniform", "--move-time", "1", "--max-moves", "1", "--json"});
    await_napping_worker(host);
    host.signal(SIGSTOP);
    std::this_thread::sleep_for(std::chrono::seconds(2));
    host.signal(SIGCONT);
    CHECK(host.wait().json()["players"][0]["faults"].empty());
}

TEST_CASE("A limit of the user's is raised where it can be, and else named") {
    const Account account(true);
    for (int player = 0; player < 80; ++player) {
        account.folder().write("class/" + std::to_string(player) + ".so",
                               slurp(fixture("contestant")) + std::to_string(player));
    }
    const Words call{"tournament", "--game", "gato", "--format", "gauntlet",
                     "--games",    "2",      "--db", "t.db",     "class"};
    const auto under = [&](const std::string& limit) { return run_limited(account, limit, call); };
    CHECK_THAT(under("--nofile=64").err, contains("ulimit -n"));
    CHECK_THAT(under("--nproc=1").err, contains("ulimit -u"));
    const Run raised = under("--nofile=64:1024");
    CHECK(raised.status == 0);
    CHECK_THAT(raised.out, contains("80 players, 158 games"));
}

TEST_CASE("A limit of the user's that gives a player less than its due is named, and is no fault") {
    const Account account(true);
    const auto under = [&](const std::string& limit, const std::string& act) {
        return run_limited(account, limit,
                           {"--game", "gato", "--p1", account.plugin("faulty") + ":act=" + act,
                            "--p2", "random", "--max-moves", "2", "--games", "16", "-j1",
                            "--json"});
    };
    const auto require_named = [](const Run& run, const std::string& limit) {
        CHECK(run.status == 2);
        CHECK_THAT(run.err, contains(limit));
    };
    require_named(under("--nproc=20", "helpers"), "ulimit -u");
    // Its worker uses more than a second in all.
    CHECK(under("--cpu=1:unlimited", "think").json()["players"][0]["faults"].empty());
#ifndef DAGOR_SANITIZE // The sanitizers reserve terabytes of addresses, and report a full stack.
    const std::string little_memory = "--as=" + std::to_string(280 << 20);
    const std::string little_data = "--data=" + std::to_string(200 << 20);
    require_named(under(little_memory, "table"), "ulimit -v");
    CHECK(under(little_memory, "nothing").status == 0);
    require_named(under(little_data, "table"), "ulimit -d");
    CHECK(under(little_data + ":unlimited", "table").json()["players"][0]["faults"].empty());
    require_named(under("--stack=" + std::to_string(8 << 20), "overflow"), "ulimit -s");
#endif
}

TEST_CASE("A missing folder for temporary files is named") {
    const GradedClass graded;
    graded.write("in/a.so", slurp(fixture("contestant")));
    const Run run = run_host({"grade", graded / "in", "--rubric", graded / "rubric.toml",
                              "--gradescope", graded / "results.json"},
                             {.environment = {"TMPDIR=" + graded / "none"}});
    CHECK(run.status == 2);
    CHECK_THAT(run.err, contains("set TMPDIR"));
}

TEST_CASE("A CPU quota sets the default number of tables") {
    // Version 1 of control groups has a tree for the CPU alone, and version 2 has one for all.
    const std::string set_up = R"sh(
        if [ -e /sys/fs/cgroup/cpu/cpu.cfs_quota_us ]; then
            group=/sys/fs/cgroup/cpu$(sed -n 's/.*[:,]cpu\(,[^:]*\)\?://p' /proc/self/cgroup) limit=cpu.cfs_quota_us
        else
            group=/sys/fs/cgroup limit=cpu.max
        fi
        mkdir "$group/dagor-$$" || exit 125
        trap 'rmdir "$group/dagor-$$"' EXIT
        echo 50000 >"$group/dagor-$$/$limit" || exit 125
        sh -c 'echo $$ >"$0/cgroup.procs" && exec "$@"' "$group/dagor-$$" )sh";
    const Run run = run_shell(set_up + host_path() + " --game gato --p1 " + fixture("faulty") +
                              ":act=nap --p2 uniform --games 2 --max-moves 2 --json");
    SKIP_UNLESS(run.status != not_prepared, Unavailable, "making a control group needs root");
    CHECK(run.json()["seconds"] > 0.8); // One nap after the other.
}

} // namespace
} // namespace dagor::test
