// An arena of 200 teams with a million stored games, while it plays and 50 clients browse.
// DAGOR_BENCH_MINUTES shortens its half hour.
#include "base/parallel_for.hpp"
#include "base/stopwatch.hpp"
#include "course/arena.hpp"
#include "course/uploads.hpp"
#include "ladder/encounters.hpp"
#include "os/system.hpp"
#include "runner/runner.hpp"
#include "tests/bench/measure.hpp"
#include "tests/host/arena/running_arena.hpp"

#include <dagor/random.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

namespace dagor::bench {
namespace {

using host::Id;
using test::Json;
using test::RunningArena;

constexpr std::size_t team_count = 200;
constexpr std::size_t versions_each = 10;
constexpr std::size_t stored_games = 1'000'000;

std::string team_name(std::size_t number) { return fmt::format("Team {}", number); }

/// Twenty real games, which stand for those of every old encounter.
std::vector<host::PlayedGame> sample_games(const host::Course& course) {
    std::vector<host::PlayedGame> games;
    const host::Entrant& boss = course.bosses.front().entrant;
    host::run_job({.spec = std::make_shared<host::MatchSpec>(
                       host::MatchSpec{course.conditions, {boss, boss}}),
                   .games = {0, 20},
                   .extras = {.records = true},
                   .on_result =
                       [&](host::GameResult& result) {
                           games.push_back({host::StoredGame::of(result)});
                           games.back().game.record =
                               host::format_record(result.details->record.value());
                           return true;
                       }},
                  1);
    return games;
}

/// Writes a term into the store of an arena that is stopped.
void fill_with_a_term(const std::string& folder) {
    host::Arena arena(folder, host::Catalog(), 1, [](const std::string&) {});
    const auto course = arena.course();
    const auto store = arena.store();
    std::vector<Id> versions{course->bosses.front().version.id};
    for (std::size_t round = 0; round < versions_each; ++round) {
        for (const host::Team& team : store->teams()) {
            if (team.role == host::Role::Team) {
                const host::Files files{
                    {"bot.so", test::plugin_bytes("random", std::to_string(versions.size()))}};
                versions.push_back(
                    host::add_upload(
                        arena, {team.id, files, host::this_instant() - std::chrono::days(1), true})
                        .id);
            }
        }
    }
    const std::vector<host::PlayedGame> games = sample_games(*course);
    store->change([&] {
        store->run("UPDATE versions SET status = 2, checked_under = ?", course->check_stamp);
        for (std::size_t count = 0; count < stored_games / games.size(); ++count) {
            const std::size_t first = count % versions.size();
            const std::size_t second =
                (first + 1 + 37 * (count / versions.size())) % versions.size();
            host::add_games(*store,
                            {.season = course->season,
                             .versions = {versions[std::min(first, second)],
                                          versions[std::max(first, second)]}},
                            games);
        }
    });
}

double megabytes_of(int process) {
    const std::string status = test::slurp(fmt::format("/proc/{}/status", process));
    return std::stod(status.substr(status.find("VmRSS:") + 6)) / 1000;
}

/// The seconds that calls took, from all clients.
struct Timings {
    std::mutex mutex;
    std::vector<double> seconds;
    std::atomic<int> failures = 0;
};

/// Goes round its team's pages, a call each half second, which is twice as often as a page asks.
/// One call in 50 has a game analysed.
void browse(std::uint16_t port, const std::string& token, Id team, Timings& timings,
            const std::stop_token& stop) {
    Random random(team);
    const auto get = [&](const std::string& path) {
        std::this_thread::sleep_for(std::chrono::milliseconds(random.below(1000)));
        const host::Stopwatch stopwatch;
        const test::Answer answer = test::call_port(port, "GET", path, test::bearer(token));
        const std::lock_guard lock(timings.mutex);
        timings.seconds.push_back(stopwatch.seconds());
        timings.failures += answer.status == 200 || answer.status == 429 ? 0 : 1;
        return answer.status == 200 ? answer.json() : Json();
    };
    while (!stop.stop_requested()) {
        get("/api/standings");
        Json page = get(fmt::format("/api/teams/{}", team));
        const Json& version = page["versions"][random.below(versions_each)];
        Json list = get(fmt::format("/api/submissions/{}/games", version["id"].dump()));
        if (!list["games"].empty()) {
            const std::string game =
                "/api/games/" + list["games"][random.below(list["games"].size())]["id"].dump();
            get(random.below(12) == 0 ? game + "/review" : game);
        }
    }
}

/// All the teams upload at once, in the last seconds.
void rush_the_deadline(const RunningArena& arena, const test::Words& tokens,
                       const std::string& source) {
    const host::Instant deadline = host::this_instant() + std::chrono::seconds(20);
    arena.act(
        "", "/api/deadline",
        {{"deadline", host::format_moment({deadline.time_since_epoch(), std::chrono::minutes()})}});
    std::atomic<int> accepted = 0;
    const host::Stopwatch stopwatch;
    host::parallel_for(tokens.size(), tokens.size(), [&](std::size_t team) {
        const test::Answer answer = test::upload_to(
            arena.port(), tokens[team], {{"bot.cpp", source + fmt::format("// {}\n", team)}});
        accepted += answer.status == 200 && answer.json()["late"] == false ? 1 : 0;
    });
    at_least("Uploads at once, 20 s before the deadline: accepted in time", accepted, "",
             team_count);
    figure("  until the last was acknowledged", stopwatch.seconds(), "s");
    CHECK(accepted == team_count);
}

TEST_CASE("An arena under load", "[.arena]") {
    const double minutes = std::stod(host::os::environment("DAGOR_BENCH_MINUTES").value_or("30"));
    std::string roster = "team,name,id\n";
    for (std::size_t team = 0; team < team_count; ++team) {
        roster += fmt::format("{},Student {},{}\n", team_name(team), team, team);
    }
    RunningArena arena("", roster, host::filled(test::small_rubric, {{"5x5", "5x8"}}));
    arena.stop();
    fill_with_a_term(arena.course());
    const host::Stopwatch starting;
    arena.start();
    arena.get("", "/api/standings");
    figure("A start with a million games, until its first answer", starting.seconds(), "s");
    const auto games_stored = [&] {
        return static_cast<double>(arena.store()->number("SELECT max(id) FROM results"));
    };
    const double games_before = games_stored();
    REQUIRE(games_before >= stored_games);

    test::Words tokens;
    for (std::size_t team = 0; team < team_count; ++team) {
        tokens.push_back(arena.token(team_name(team)));
    }
    Timings timings;
    std::vector<std::jthread> clients;
    clients.reserve(50);
    for (std::size_t team = 0; team < 50; ++team) {
        clients.emplace_back(
            [&, team, id = arena.id_of(team_name(team))](const std::stop_token& stop) {
                browse(arena.port(), tokens[team], id, timings, stop);
            });
    }

    // A team uploads every few seconds, so the ladder never rests. Each tenth upload is in C++.
    const std::string source = test::slurp(arena.course() + "/handout/starters/cpp/mybot.cpp");
    std::vector<double> memory;
    double slowest_verdict = 0;
    const host::Stopwatch clock;
    for (std::size_t count = 0; clock.seconds() < 60 * minutes; ++count) {
        const host::Stopwatch stopwatch;
        const std::string mark = fmt::format("// upload {}\n", count);
        arena.enter(team_name(count % team_count),
                    {count % 10 == 0
                         ? host::Files::value_type("bot.cpp", source + mark)
                         : host::Files::value_type("bot.so", test::plugin_bytes("random", mark))});
        slowest_verdict = std::max(slowest_verdict, stopwatch.seconds());
        std::this_thread::sleep_for(std::chrono::seconds(3));
        memory.push_back(megabytes_of(arena.process()));
    }
    figure(fmt::format("Games played in {} minutes", minutes), games_stored() - games_before, "");
    at_most("The slowest verdict, with C++ among them", slowest_verdict, "s", 20);
    std::vector<double> peaks;
    for (std::size_t part = 0; part < 6; ++part) {
        peaks.push_back(*std::max_element(memory.begin() + part * memory.size() / 6,
                                          memory.begin() + (part + 1) * memory.size() / 6));
        figure(fmt::format("  the server's peak memory in part {} of 6", part + 1), peaks.back(),
               "MB");
    }
    at_most("Memory in the last part, against the second", peaks[5] / peaks[1], "times", 1.1);
    rush_the_deadline(arena, tokens, source);

    clients.clear();
    std::ranges::sort(timings.seconds);
    figure("Page calls", static_cast<double>(timings.seconds.size()), "");
    figure("  the median", 1000 * timings.seconds[timings.seconds.size() / 2], "ms");
    at_most("  95% took at most", 1000 * timings.seconds[timings.seconds.size() * 95 / 100], "ms",
            200);
    figure("  99% took at most", 1000 * timings.seconds[timings.seconds.size() * 99 / 100], "ms");
    CHECK(timings.failures == 0);
    CHECK(arena.get("", "/api/staff")["notices"].empty());
}

} // namespace
} // namespace dagor::bench
