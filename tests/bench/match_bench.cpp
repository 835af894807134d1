// The host's own costs: a move in this process and in a worker, a worker's start, a long match's
// memory, and the time to compile a player.
#include "plugin/installation.hpp"
#include "runner/runner.hpp"
#include "submissions/intake.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/peers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"
#include "worker/worker.hpp"

#include <nlohmann/json.hpp>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string>

namespace dagor::bench {
namespace {

using namespace host;

std::string random_by_path() { return Installation().plugins() / "players" / "random.so"; }

struct Played {
    std::uint64_t games = 0;
    std::uint64_t moves = 0;
};

Played play_orugas(const std::string& player, std::uint64_t games) {
    const Conditions conditions{.game = test::load_game("orugas", "size=10x10"), .seed = 1};
    const Entrant entrant = load_player(PlayerSpec{player}, Catalog(), conditions.game, {});
    Played played;
    const auto count = [&](const GameResult& result) {
        ++played.games;
        played.moves += result.moves;
        return !is_fault(result.reason);
    };
    run_job({.spec = std::make_shared<MatchSpec>(MatchSpec{conditions, {entrant, entrant}}),
             .games = {0, games},
             .on_result = count},
            1);
    REQUIRE(played.games == games);
    return played;
}

/// Sends 8 bytes to another process and waits for them to come back, this many times.
int bounce(int times) {
    std::array<int, 2> there{};
    std::array<int, 2> back{};
    REQUIRE((pipe(there.data()) == 0 && pipe(back.data()) == 0));
    std::uint64_t ball = 0;
    const pid_t child = fork();
    if (child == 0) {
        close(there[1]);
        while (read(there[0], &ball, sizeof ball) > 0 && write(back[1], &ball, sizeof ball) > 0) {
        }
        _exit(0);
    }
    int done = 0;
    while (done < times && write(there[1], &ball, sizeof ball) > 0 &&
           read(back[0], &ball, sizeof ball) > 0) {
        ++done;
    }
    for (const int end : {there[0], there[1], back[0], back[1]}) {
        close(end);
    }
    waitpid(child, nullptr, 0);
    return done;
}

/// The best rate of each, from turns taken in alternation, so that both meet the same machine.
template <class One, class Another> std::array<double, 2> by_turns(One&& one, Another&& another) {
    std::array<double, 2> best{};
    for (int round = 0; round < 3; ++round) {
        best = {std::max(best[0], rate_of(one)), std::max(best[1], rate_of(another))};
    }
    return best;
}

} // namespace

TEST_CASE("A match in this process", "[match][peers]") {
    beside_peer("orugas-match", "Orugas 10x10, random players, in process",
                [] { return play_orugas("random", 300'000).games; });
}

TEST_CASE("A match in confined workers", "[match][peers]") {
    const OneCore pinned;
    REQUIRE(Limits().protections.complete());
    const auto [moves, trips] = by_turns([] { return play_orugas(random_by_path(), 1500).moves; },
                                         [] { return bounce(60'000); });
    figure("Orugas 10x10, random players, in confined workers", moves, "moves/s");
    figure("A bare round trip between two processes on one core", trips, "trips/s");
    at_least("  moves against round trips", moves / trips, "times", 0.65);
    beside_peer("confined-match", "The same, again",
                [] { return play_orugas(random_by_path(), 1500).moves; });
}

TEST_CASE("A match of programs by lines", "[match][peers][lines]") {
    REQUIRE(Limits().protections.complete());
    const std::string program = test::source_path("tests/fixtures/lines/first_move.c");
    play_orugas(program, 1); // Builds it.
    beside_peer("lines-match", "Orugas 10x10, C programs by lines, confined",
                [&] { return play_orugas(program, 1500).moves; });
}

TEST_CASE("The start of a confined worker", "[match]") {
    const OneCore pinned;
    constexpr int starts = 100;
    const ConfiguredGame game = test::load_game("orugas");
    const auto file = read_plugin(random_by_path());
    const Limits limits;
    std::string empty = os::program_path().parent_path() / "empty-program";
    const auto [workers, programs] = by_turns(
        [&] {
            for (int start = 0; start < starts; ++start) {
                Worker(file, &game, limits).load();
            }
            return starts;
        },
        [&] {
            const std::array<char*, 2> words{empty.data(), nullptr};
            for (int start = 0; start < starts; ++start) {
                pid_t child = 0;
                REQUIRE(posix_spawn(&child, words[0], nullptr, nullptr, words.data(), &words[1]) ==
                        0);
                waitpid(child, nullptr, 0);
            }
            return starts;
        });
    figure("A confined worker: start, load the game and the player, end", 1e3 / workers, "ms");
    figure("An empty C++ program: start and end", 1e3 / programs, "ms");
    at_most("  the worker against the program", programs / workers, "times", 2);
}

TEST_CASE("The memory of a long match", "[match]") {
    const test::Run run =
        test::run_host({"--game", "orugas", "--size", "10x10", "--p1", "random", "--p2", "random",
                        "--games", "10000000", "--jobs", "1", "--json"});
    REQUIRE(run.json()["games"] == 10'000'000);
    at_most("Ten million games", static_cast<double>(run.peak_memory) / 1e6, "MB", 50);
}

TEST_CASE("Compiling the shortest player", "[match]") {
    const test::TempFolder folder;
    const test::Words command{"c++",
                              "-std=c++20",
                              "-O2",
                              "-shared",
                              "-fPIC",
                              "-I" + Installation().headers().string(),
                              test::source_path("tests/fixtures/first_move.cpp"),
                              "-o",
                              folder / "mybot.so"};
    const double rate = rate_of([&] { return test::Program(command).wait().status == 0 ? 1 : 0; });
    at_most("Compiling the shortest player", 1 / rate, "s", 3);
}

} // namespace dagor::bench
