// Kills, backups, a broken machine, and teams that ask for too much. The long test of kills is
// hidden: `build/tests/test-arena '[kills]'` runs it.
#include "base/parallel_for.hpp"
#include "ladder/fair_share.hpp"
#include "tests/host/arena/running_arena.hpp"

#include <dagor/random.hpp>

#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <stop_token>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

namespace dagor::test {
namespace {

/// The mark of each upload that was acknowledged, by its id.
using Acknowledged = std::map<Id, std::string>;

/// Uploads for two teams in turn, until it is stopped or the server is gone.
std::jthread uploader(const RunningArena& arena, Acknowledged& acknowledged) {
    return std::jthread([&acknowledged, port = arena.port(),
                         tokens = Words{arena.token("Owls"), arena.token("Foxes")}](
                            const std::stop_token& stop) {
        try {
            while (!stop.stop_requested()) {
                const std::string mark = std::to_string(acknowledged.size());
                const Answer answer =
                    upload_to(port, tokens[acknowledged.size() % 2],
                              {{"bot.so", plugin_bytes("random", mark)}, {"data/mark.txt", mark}});
                if (answer.status == 200 && Json::accept(answer.body)) {
                    acknowledged[answer.json().at("id")] = mark;
                }
                std::this_thread::sleep_for(std::chrono::milliseconds(40));
            }
        } catch (const std::system_error&) {
            return; // It has been killed.
        }
    });
}

void require_whole(const RunningArena& arena, const Acknowledged& acknowledged) {
    for (const auto& [id, mark] : acknowledged) {
        const std::string folder = fmt::format("{}/submissions/{}/", arena.course(), id);
        REQUIRE(slurp(folder + "data/mark.txt") == mark);
        REQUIRE((slurp(folder + "bot.so") == plugin_bytes("random", mark)));
        REQUIRE(arena.verdict(id)["status"] == "ready");
    }
    const auto store = arena.store();
    CHECK(store->text("PRAGMA integrity_check") == "ok");
    REQUIRE(store->number("SELECT count(*) FROM results JOIN encounters USING (match)") > 0);
    // Totals agree with the games, which are in whole pairs; and no two versions meet twice over.
    CHECK(
        store->number("SELECT count(*) FROM encounters e WHERE (wins + draws + losses) % 2 = 1 OR "
                      "(wins + draws + losses, 2 * wins + draws) != (SELECT count(*), "
                      "total(half_points) FROM results WHERE match = e.match)") == 0);
    CHECK(store->number(
              "SELECT count(*) - count(DISTINCT first || ' ' || second) FROM encounters") == 0);
    // Two short games are now and then the same by chance, but two whole pairs are not.
    CHECK(store->number(
              "SELECT count(*) - count(DISTINCT a.line || b.line) FROM results r JOIN "
              "encounters USING (match) JOIN records a ON a.game = r.id JOIN records b ON "
              "b.game = r.id + 1 WHERE r.number % 2 = 0 AND (first > 2 OR second > 2)") == 0);
    CHECK(
        store->number("SELECT 2 * (SELECT total(pairs) FROM starts) - total(wins + draws + losses) "
                      "FROM encounters") == 0);
}

constexpr const char* no_limits = "uploads_per_hour = 100000\nstorage_mib = 100000";

void kill_arena(int kills) {
    RunningArena arena(no_limits);
    arena.await("", arena.path_of(arena.enter("Moles", {{"bot.so", plugin_bytes()}})),
                [](Json& one) { return one["games"] > 0; });
    Acknowledged acknowledged;
    Random random(11);
    for (int killed = 0; killed < kills; ++killed) {
        std::jthread uploads = uploader(arena, acknowledged);
        std::this_thread::sleep_for(std::chrono::milliseconds(random.below(700)));
        arena.stop(random.chance(0.8) ? SIGKILL : SIGTERM);
        uploads = {};
        arena.start();
    }
    CHECK(!acknowledged.empty());
    require_whole(arena, acknowledged);
}

TEST_CASE("After a few kills, every acknowledged upload is there, and no game counts twice",
          "[slow]") {
    NEEDS_CONFINEMENT();
    kill_arena(8);
}

TEST_CASE("The same after 100 kills", "[.][kills]") {
    NEEDS_CONFINEMENT();
    kill_arena(100);
}

TEST_CASE("A backup that is taken under load restores whole") {
    NEEDS_CONFINEMENT();
    RunningArena arena(no_limits);
    const Id first = arena.enter("Moles", {{"bot.so", plugin_bytes()}});
    arena.await("", arena.path_of(first), [](Json& one) { return one["games"] > 0; });
    Acknowledged acknowledged;
    std::jthread uploads = uploader(arena, acknowledged);
    arena.await("", "/api/standings", [](Json& one) { return one["standings"].size() == 3; });
    const Id before = arena.upload("Moles", {{"bot.so", plugin_bytes("uniform")}});
    const std::string copy = arena.folder() / "backups/monday";
    const Run backup = run_host({"arena", arena.course(), "--backup", copy});
    uploads = {};
    CAPTURE(backup.err);
    REQUIRE(backup.status == 0);
    CHECK_THAT(run_host({"arena", arena.course(), "--backup", copy}).err,
               contains("already there"));

    arena.stop();
    fs::remove_all(arena.course());
    fs::rename(copy, arena.course());
    const Id last = arena.store()->number("SELECT max(id) FROM versions");
    CHECK(last >= before);
    std::erase_if(acknowledged, [&](const auto& upload) { return upload.first > last; });
    arena.start();
    require_whole(arena, acknowledged);
    arena.await("Moles", arena.path_of(before), [](Json& one) { return one["games"] > 0; });
    CHECK(arena.enter("Owls", {{"bot.so", plugin_bytes()}}) == last + 1);
}

TEST_CASE("A broken compiler holds an upload up, tells staff, and fails nothing", "[slow]") {
    NEEDS_CONFINEMENT();
    const RunningArena arena("", small_roster,
                             std::string("compiler_flags = '--no-such-flag'\n") + small_rubric);
    const Id version =
        arena.upload("Owls", {{"bot.c", slurp(arena.course() + "/handout/starters/c/mybot.c")}});
    arena.await_notice("cannot compile submissions");
    arena.await("Owls", arena.path_of(version), [](Json& one) { return one["held_up"] == true; });
    arena.enter("Foxes", {{"bot.so", plugin_bytes()}});
    const Run graded = run_host({"arena", arena.course(), "--grade"});
    CHECK(graded.status == 2);
    CHECK_THAT(graded.err, contains("nobody was graded"));

    arena.write("rubric.toml", small_rubric);
    CHECK(arena.verdict(version)["status"] == "ready");
    arena.await_notice("");
}

TEST_CASE("A disk that is nearly full pauses the queue, in which teams then take turns") {
    NEEDS_CONFINEMENT();
    const RunningArena arena("free_disk_mib = 999999999");
    arena.await_notice("Make room");
    std::vector<Id> versions;
    for (const char* team : {"Owls", "Owls", "Owls", "Foxes", "Moles"}) {
        versions.push_back(arena.upload(team, {{"bot.so", plugin_bytes()}}));
    }
    const auto place_of = [&](Id version) {
        return arena.get("", arena.path_of(version))["place"];
    };
    CHECK(place_of(versions[0]) == 1);
    CHECK(place_of(versions[3]) == 2);
    CHECK(place_of(versions[1]) == 4);
    CHECK(arena.get("Moles", arena.path_of(versions[4]))["held_up"] == true);
    CHECK(arena.store()->number("SELECT count(*) FROM results") == 0);

    // A team that has just had its turn goes behind the others, however old its next upload is.
    const auto store = arena.store();
    store->change([&] { store->run("UPDATE teams SET last_turn = 1 WHERE name = 'Owls'"); });
    CHECK(place_of(versions[0]) == 3);

    arena.write_settings("");
    for (const Id version : versions) {
        CHECK(arena.verdict(version)["status"] == "ready");
    }
    arena.await_notice("");
}

TEST_CASE("An upload that cannot be stored is not acknowledged, and costs the team nothing") {
    NEEDS_CONFINEMENT();
    const RunningArena arena;
    const Id good = arena.enter("Owls", {{"bot.so", plugin_bytes()}});
    const std::string submissions = arena.course() + "/submissions";
    fs::rename(submissions, submissions + "-aside");
    arena.write("submissions", "");
    const Answer answer = upload_to(arena.port(), arena.token("Owls"), {{"bot.py", ""}});
    CHECK(answer.status == 503);
    CHECK_THAT(answer.body, contains("not your fault") && !contains(arena.course()));
    arena.await_notice("could not be stored");
    CHECK(arena.get("Owls", arena.team_path("Owls"))["versions"].size() == 1);
    CHECK(arena.get("Owls", arena.path_of(good))["counts"] == true);
}

TEST_CASE("A file of staff's that cannot be read is reported to staff, and not blamed on a team") {
    NEEDS_CONFINEMENT();
    const RunningArena arena;
    arena.write("handout/RULES.md", std::string(2 * host::mebibyte, 'x'));
    const Answer answer = arena.ask("Owls", "/api/rules");
    CHECK(answer.status == 503);
    CHECK_THAT(answer.body, contains("not your fault") && !contains(arena.course()));
    arena.await_notice("RULES.md");
}

TEST_CASE("A player that the server cannot build again is reported to staff, and not blamed") {
    NEEDS_CONFINEMENT();
    NEEDS_PYTHON();
    RunningArena arena;
    const Id own =
        arena.enter("Owls", {{"bot.py", "import dagor\nclass Bot(dagor.RandomPlayer): pass\n"}});
    const std::string builds = "builds/" + std::to_string(arena.id_of("Owls"));
    arena.stop();
    fs::remove_all(arena.course() + "/" + builds);
    arena.write(builds, "");
    arena.start();
    const Answer answer = arena.post("Owls", arena.path_of(own) + "/play", Json::object());
    CHECK(answer.status == 503);
    CHECK_THAT(answer.body, contains("not your fault") && !contains(arena.course()));
    arena.await_notice(builds);
}

TEST_CASE("A change that the database rejects is reported to staff, and not blamed on a team") {
    NEEDS_CONFINEMENT();
    const RunningArena arena;
    const auto store = arena.store();
    store->change([&] {
        store->run("CREATE TRIGGER broken BEFORE UPDATE OF chosen ON teams "
                   "BEGIN SELECT RAISE(ABORT, 'out of order'); END");
    });
    const Answer answer =
        arena.post("Owls", arena.team_path("Owls") + "/choice", {{"version", nullptr}});
    CHECK(answer.status == 503);
    CHECK_THAT(answer.body, contains("not your fault") && !contains(arena.course()));
    arena.await_notice("out of order");
}

TEST_CASE("A team with a slow player holds up nobody else's games or calls", "[slow]") {
    NEEDS_CONFINEMENT();
    NEEDS_PYTHON();
    const RunningArena arena("challenges_per_hour = 100");
    const Id slow = arena.enter(
        "Owls",
        {{"bot.py", "import dagor, time\ntime.sleep(1)\nclass Bot(dagor.RandomPlayer): pass\n"}});
    const Id boss = arena.get("Owls", "/api/standings")["bosses"][0]["version"];
    for (int count = 0; count < 100; ++count) { // Minutes of work, even for many cores.
        arena.act("Owls", arena.path_of(slow) + "/challenges", {{"opponent", boss}});
    }
    std::atomic<int> refused = 0;
    host::parallel_for(12, 12, [&, token = bearer(arena.token("Owls"))](std::size_t) {
        refused +=
            call_port(arena.port(), "POST", arena.path_of(slow) + "/play", token).status == 429 ? 1
                                                                                                : 0;
    });
    CHECK(refused >= 6);
    const Id quick = arena.enter("Foxes", {{"bot.so", plugin_bytes()}});
    arena.await("Foxes", arena.path_of(quick),
                [](Json& one) { return one["placing"] == false && one["games"] >= 10; });
    CHECK(arena.store()->number(
              "SELECT total(due - wins - draws - losses) FROM encounters WHERE kind = 1") > 0);
}

TEST_CASE("Kinds of work keep their order, until one team has had too much") {
    using enum host::Urgency;
    host::FairShare shares;
    CHECK(shares.cost(1, Placing, 0) < shares.cost(2, Challenge, 0));
    CHECK(shares.cost(1, Scoring, 0) < shares.cost(0, Rating, 0));

    // One table. Team 1 always has a minute's game to place; team 2 has tests of a second each.
    std::map<Id, double> seconds;
    for (double now = 0; now < 7200;) {
        const Id team = shares.cost(1, Placing, now) <= shares.cost(2, Scoring, now) ? 1 : 2;
        const double length = team == 1 ? 60 : 1;
        shares.begin(team);
        shares.end(team, now, now + length);
        seconds[team] += length;
        now += length;
    }
    CHECK(seconds[1] > seconds[2]);
    CHECK(seconds[2] > 0.4 * 7200);
}

} // namespace
} // namespace dagor::test
