// A class of 200 through the real program, and a report over a million games.
#include "base/stopwatch.hpp"
#include "plugin/installation.hpp"
#include "tests/bench/measure.hpp"
#include "tests/host/features/tournament/classroom.hpp"
#include "tests/support/account.hpp"
#include "tests/support/games.hpp"
#include "tournament/enrolment.hpp"
#include "tournament/plan.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace dagor::bench {
namespace {

using namespace test;

struct Measured {
    Run run;
    double seconds = 0;
    double cpu = 0; ///< Of the host and all its workers.
    double megabytes = 0;
    std::size_t workers = 0; ///< The most that were seen alive at once.
};

Measured measure(const Classroom& room, const Words& words) {
    Measured measured;
    const host::Stopwatch stopwatch;
    const double before = cpu_seconds();
    Program program(Words{host_path()} + words, room.here());
    std::jthread watcher([&measured, id = program.id()](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            measured.workers = std::max(measured.workers, children_of(id).size());
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    });
    measured.run = program.wait();
    measured.seconds = stopwatch.seconds();
    watcher = {};
    measured.cpu = cpu_seconds() - before;
    measured.megabytes = static_cast<double>(measured.run.peak_memory) / 1e6;
    return measured;
}

/// Plays a round robin of confined copies of `uniform`, two games a pairing.
Measured play_class(int players, int jobs) {
    const Classroom room({});
    const std::string plugin = slurp(host::Installation().plugins() / "players" / "uniform.so");
    for (int player = 0; player < players; ++player) {
        room.write("class/team" + std::to_string(player) + ".so", plugin + std::to_string(player));
    }
    Measured measured = measure(room, tournament("t.db", {"--game", "orugas", "--games", "2",
                                                          "--jobs", std::to_string(jobs)}));
    REQUIRE(measured.run.json()["games"] == players * (players - 1));
    return measured;
}

/// A round robin with made-up results, and records of a usual length.
void store_games(const fs::path& path, unsigned players, unsigned games) {
    std::vector<host::Entry> entries;
    entries.reserve(players);
    for (unsigned player = 0; player < players; ++player) {
        entries.push_back({.name = "team" + std::to_string(1000 + player)});
    }
    const std::array sizes{host::Conditions{load_game("orugas")}};
    host::TournamentStore store(path, host::Database::Mode::Create);
    host::enrol(store, host::settings_of({.games = games}, sizes), entries);
    Random random(1);
    store.change([&] {
        for (unsigned first = 0; first < players; ++first) {
            for (unsigned second = first + 1; second < players; ++second) {
                std::vector<host::StoredGame> batch;
                batch.reserve(games);
                for (unsigned game = 0; game < games; ++game) {
                    batch.push_back({.number = game,
                                     .half_points = random.below(first + second) < second ? 2 : 0,
                                     .record = std::string(600, ' ')});
                }
                store.add({entries[first].name, entries[second].name}, batch);
            }
        }
    });
}

} // namespace

TEST_CASE("A round robin of 200 confined submissions", "[tournament][class]") {
    const Measured measured = play_class(200, 2);
    at_most("tournament: 39,800 confined games on two jobs", measured.seconds, "s", 90);
    figure("tournament: their CPU time", measured.cpu, "s");
    at_most("tournament: the host's memory", measured.megabytes, "MB", 200);
    at_most("tournament: workers alive at once", static_cast<double>(measured.workers), "workers",
            4);
}

TEST_CASE("A tournament on two jobs against one", "[tournament][peers][jobs]") {
    const Measured one = play_class(50, 1);
    const Measured two = play_class(50, 2);
    REQUIRE(one.run.json()["standings"] == two.run.json()["standings"]);
    at_least("tournament: two jobs against one", one.seconds / two.seconds, "times", 1.8);
    figure("tournament: their CPU time, two jobs against one", two.cpu / one.cpu, "times");
}

TEST_CASE("A report over a million games", "[tournament][report]") {
    const auto [players, games] = GENERATE(std::pair{101U, 200U}, std::pair{1001U, 2U});
    const Classroom room({});
    store_games(room / "t.db", players, games);
    const Measured measured = measure(room, {"report", "--db", "t.db", "--json"});
    REQUIRE(measured.run.json()["games"] == players * (players - 1) / 2 * games);
    const std::string what = "report: a million games of " + std::to_string(players) + " players";
    at_most(what, measured.seconds, "s", 5);
    figure(what + ", CPU time", measured.cpu, "s");
}

} // namespace dagor::bench
