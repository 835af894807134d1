// What can befall a long run: it is stopped, killed, shared out, or resumed with something changed.
#include "store/database.hpp"
#include "tests/host/features/tournament/classroom.hpp"
#include "tests/support/account.hpp"
#include "tests/support/sandbox.hpp"

#include <dagor/random.hpp>

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

namespace dagor::test {

TEST_CASE("A stopped tournament leaves no worker, blames nobody, and keeps its finished games") {
    const int signal = GENERATE(SIGINT, SIGTERM, SIGKILL);
    const Classroom room({"slow-a", "slow-b"});
    Program host(Words{host_path()} + tournament("t.db", {"--games", "100000", "--jobs", "2"}),
                 room.here());
    int seen = 0;
    REQUIRE(eventually([&] { return (seen = room.games_in("t.db")) > 0; }));
    const std::vector<int> workers = children_of(host.id());
    REQUIRE_FALSE(workers.empty());
    host.signal(signal);
    const Run run = host.wait();

    CHECK(eventually([&] { return std::ranges::all_of(workers, has_ended); }));
    const Json stored = room.json({"report", "--db", "t.db", "--json"});
    CHECK(stored["games"] >= seen);
    CHECK(stored["missing"] == 100000 - stored["games"].get<int>());
    CHECK(row_of(stored, "slow-a")["faults"].empty());
    CHECK(row_of(stored, "slow-b")["faults"].empty());
    if (signal != SIGKILL) {
        CHECK(run.status == 130);
        CHECK(run.json()["standings"] == stored["standings"]);
    }
}

TEST_CASE("A tournament killed at 20 random moments ends as one whole run does", "[slow]") {
    const std::string format = GENERATE("round-robin", "knockout", "adaptive");
    const Classroom room({"slow-a", "slow-b", "slow-c", "slow-d", "slow-e"});
    const Words options{"--format", format, "--games",
                        format == "round-robin" ? "120"
                        : format == "knockout"  ? "300"
                                                : "480"};
    const Json whole = room.json(tournament("whole.db", options + Words{"--jobs", "8"}));

    Random random(3);
    const auto written = [&] {
        std::error_code error;
        return fs::last_write_time(room / "killed.db", error);
    };
    for (int kill = 0; kill < 20; ++kill) {
        const auto before = written();
        Program host(Words{host_path()} + tournament("killed.db", options + Words{"--jobs", "1"}),
                     room.here());
        // Every other one is sure to get as far as writing.
        REQUIRE(eventually([&] { return kill % 2 == 0 || written() != before; }));
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(120'000)));
        host.signal(SIGKILL);
        REQUIRE(host.wait().status == 128 + SIGKILL);
    }
    const Json resumed = room.json(tournament("killed.db", options + Words{"--jobs", "8"}));
    CHECK(resumed["played"] < whole["played"]);
    CHECK(resumed["standings"] == whole["standings"]);
    CHECK(room.records("killed.db") == room.records("whole.db"));
}

TEST_CASE("Four shards give the standings of one whole run, even if they are merged twice") {
    const Classroom room({"a", "b", "c", "cheat"});
    const Json whole = room.json(tournament("whole.db"));
    const Words shards{"3.db", "1.db", "0.db", "2.db"};
    for (const std::string& shard : shards) {
        CHECK(room.json(tournament(shard, {"--shard", shard.substr(0, 1) + "/4"}))["games"] == 6);
    }
    const Words merge{"merge", "--db", "all.db", "--json"};
    room.write("killed-at-once.db", "");
    CHECK(room.json(merge + Words{"killed-at-once.db", "1.db", "1.db"})["missing"] == 18);
    room.json(merge + shards);
    CHECK(room.json(merge + shards + Words{"all.db"})["standings"] == whole["standings"]);
    CHECK(room.records("all.db") == room.records("whole.db"));
    CHECK(room.json(tournament("all.db"))["played"] == 0);
}

TEST_CASE("Shards of different tournaments are not merged") {
    const Classroom room({"a", "b", "c"});
    room.json(tournament("0.db", {"--shard", "0/2"}));
    room.json(tournament("seed.db", {"--shard", "1/2", "--seed", "6"}));
    room.hand_in("b", "mended");
    room.json(tournament("changed.db", {"--shard", "1/2"}));
    const Words merge{"merge", "--db", "all.db", "0.db"};
    CHECK_THAT(room.refusal(merge + Words{"seed.db"}), contains("seed was '5', and is now '6'"));
    CHECK_THAT(room.refusal(merge + Words{"changed.db"}), contains("'b' has changed"));
    CHECK_THAT(room.refusal(merge + Words{"none.db"}), contains("there is no file 'none.db'"));
    CHECK(room.games_in("all.db") == 0);
}

TEST_CASE("A merge says when a game has two results, and keeps the first") {
    const Classroom room({"a", "cheat"});
    room.json(tournament("one.db"));
    fs::copy_file(room / "one.db", room / "two.db");
    host::Database(room / "two.db", host::Database::Mode::Existing)
        .execute("UPDATE results SET half_points = 0 WHERE number = 3");
    const Run run = room.run({"merge", "--db", "all.db", "one.db", "two.db", "--json"});
    CHECK_THAT(run.err, contains("1 game had two results"));
    CHECK(row_of(run.json(), "a")["wins"] == 4);
}

TEST_CASE("The same command resumes with the stored seed, and a late entry plays only its games") {
    const Classroom room({"b", "c", "d"});
    const Words command{"tournament", "--game", "gato", "--db", "t.db", "class", "--json"};
    const std::string seed = room.json(command)["seed"];
    CHECK(room.json(command)["played"] == 0);
    room.hand_in("a");
    const Json later = room.json(command);
    CHECK(later["played"] == 30);
    CHECK(later["standings"] ==
          room.json(tournament("whole.db", {"--seed", seed, "--games", "10"}))["standings"]);
}

TEST_CASE("A run that resumes with anything changed says what differs, and mixes nothing") {
    const Classroom room({"a", "b", "c"});
    const Json before = room.json(tournament("t.db"));
    const std::string message =
        room.refusal(tournament("t.db", {"--games", "6", "--move-time", "1"}));
    CHECK_THAT(message, contains("games was '4', and is now '6'"));
    CHECK_THAT(message, contains("move-time was '2', and is now '1'"));
    CHECK_THAT(room.refusal(tournament("t.db", {"--game", "orugas"})), contains("game was 'gato'"));

    room.hand_in("b", "mended");
    fs::remove(room / "class/c.so");
    CHECK_THAT(room.refusal(tournament("t.db")),
               contains("'b' has changed") && contains("'c' is missing"));
    CHECK_THAT(room.refusal(tournament("t.db", {"--forget", "b"})), contains("'c' is missing"));
    CHECK(room.json({"report", "--db", "t.db", "--json"})["standings"] == before["standings"]);

    const Json after = room.json(tournament("t.db", {"--forget", "b", "--forget", "C"}));
    CHECK(after["played"] == 4);
    CHECK(room.records("t.db").size() == 4);
}

TEST_CASE("The starts depend on neither the jobs nor the players") {
    const Classroom room({"a", "b", "c"});
    room.json(tournament("one.db", {"--jobs", "1"}));
    room.json(tournament("many.db", {"--jobs", "5"}));
    CHECK(room.records("one.db") == room.records("many.db"));

    fs::remove(room / "class/a.so");
    room.json(tournament("swapped.db", {"random"}));
    std::map<int, std::set<std::string>> starts;
    for (const char* db : {"one.db", "swapped.db"}) {
        for (const Json& record : room.records(db)) {
            starts[record["index"].get<int>() / 2].insert(record["start"].get<std::string>());
        }
    }
    CHECK(starts[0].size() == 1);
    CHECK(starts[1].size() == 1);
    CHECK(starts[0] != starts[1]);
}

TEST_CASE("No state carries from a player's games against one opponent to the next") {
    const Classroom room({"a", "b", "c", "d"});
    const Json summary = room.json(tournament("t.db", {"--jobs", "1"}));
    REQUIRE(summary["games"] == 24);
    for (const Json& row : summary["standings"]) {
        CHECK(row["faults"].empty());
    }
}

TEST_CASE("When the disk fills, what was stored still opens, and the run resumes") {
    const Classroom room({"slow-a", "slow-b"});
    const Words command = tournament("t.db", {"--games", "1000", "--jobs", "8"});
    room.json(command + Words{"--shard", "0/2"});
    // The limit holds for the host's copies of the plugins too, so the database has to be larger.
    host::Database(room / "t.db", host::Database::Mode::Existing)
        .execute("CREATE TABLE ballast AS SELECT zeroblob(4000000)");
    Launch launch = room.here();
    launch.prepare = [size = fs::file_size(room / "t.db") + 30'000] {
        const rlimit limit{size, size};
        setrlimit(RLIMIT_FSIZE, &limit);
    };
    const Run full = run_host(command, launch);
    CHECK(full.status == 2);
    CHECK_THAT(full.err, contains("'t.db'") && contains("the disk may be full"));
    const int kept = room.games_in("t.db");
    CHECK(kept >= 500);
    CHECK(room.json(command)["played"] == 1000 - kept);
}

TEST_CASE("Output that cannot be written is a clear error, and loses no game") {
    const Classroom room({"a", "b"});
    CHECK_THAT(room.refusal(tournament("nowhere/t.db")), contains("no folder for 'nowhere/t.db'"));
    CHECK_THAT(room.refusal(tournament("class")), contains("cannot use 'class'"));
    CHECK_THAT(room.refusal(tournament("t.db", {"--csv", "t.db"})), contains("would replace"));
    Launch launch = room.here();
    launch.prepare = [] {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) == 0) {
            dup2(ends[1], STDOUT_FILENO);
            close(ends[0]);
        }
    };
    const Run closed = run_host(tournament("t.db"), launch);
    CHECK(closed.status == 2);
    CHECK_THAT(closed.err, contains("cannot write the output"));
    CHECK(room.games_in("t.db") == 4);
    CHECK_THAT(room.refusal({"report", "--db", "t.db", "--csv", "class"}), contains("'class'"));
}

TEST_CASE("A file that is not a tournament of this schema is refused, and left as it is") {
    const Classroom room({"a", "b"});
    room.write("notes.txt", std::string(600, 'x'));
    CHECK_THAT(room.refusal(tournament("notes.txt")), contains("not a database"));
    CHECK(slurp(room / "notes.txt") == std::string(600, 'x'));

    using host::Database;
    Database(room / "other.db", Database::Mode::Create).execute("CREATE TABLE marks (mark)");
    CHECK_THAT(room.refusal(tournament("other.db")), contains("another program's"));
    room.json(tournament("t.db"));
    Database(room / "t.db", Database::Mode::Existing).execute("DELETE FROM players");
    CHECK_THAT(room.refusal({"report", "--db", "t.db"}), contains("edited or damaged"));
    Database(room / "t.db", Database::Mode::Existing).execute("PRAGMA user_version = 99");
    CHECK_THAT(room.refusal({"report", "--db", "t.db"}), contains("schema version 99"));
}

TEST_CASE("Without full confinement a tournament says which protections are on, and needs leave") {
    const Classroom room({"a", "b"});
    Launch launch = room.here();
    launch.prepare = without_landlock;
    const Run refused = run_host(tournament("t.db"), launch);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, contains("Landlock (reading files) is OFF") &&
                                contains("writing) is on") && contains("--allow-unconfined"));
    const Run allowed = run_host(tournament("t.db", {"--allow-unconfined"}), launch);
    CHECK_THAT(allowed.err, contains("Landlock (reading files) is OFF"));
    CHECK(allowed.json()["games"] == 4);
}

TEST_CASE("A tournament that Dagor 1.0 half played ends with the games that 1.0 played") {
    const Classroom room({});
    for (const char* copy : {"whole.db", "half.db"}) {
        room.write(copy, slurp(source_path("tests/compat/1.0/stored/league.db")));
    }
    host::Database(room / "half.db", host::Database::Mode::Existing)
        .execute("PRAGMA foreign_keys = ON; DELETE FROM games WHERE first = 1 AND second = 2 AND "
                 "number > 0");
    const std::string before = slurp(room / "half.db");
    const Words command{"tournament", "--game", "caballos", "--games",         "4",     "--db",
                        "half.db",    "random", "uniform",  "minimax:depth=2", "--json"};
    CHECK(room.games_in("half.db") == 9);
    CHECK_THAT(room.refusal(command + Words{"--time-bank", "1"}),
               contains("time-bank was '', and is now '1'"));
    CHECK((slurp(room / "half.db") == before));

    CHECK(room.json(command)["played"] == 3);
    const auto games_of = [&](const char* db) {
        std::vector<Json> records = room.records(db);
        for (Json& record : records) {
            record.erase("players"); // Their hashes are this build's.
        }
        return records;
    };
    CHECK(games_of("half.db") == games_of("whole.db"));
    const host::Database migrated(room / "half.db", host::Database::Mode::Existing);
    CHECK(host::Statement(
              migrated,
              "SELECT count(*) FROM named_games JOIN games USING (id) JOIN records ON game = id")
              .only_number() == 12);
}

TEST_CASE(
    "A run that resumes says when the game's own file, or one that players read, has changed") {
    const Classroom room({"a", "b"});
    room.write("game.so", slurp(fixture("broken_game")));
    room.write("books/opening.txt", "1");
    const Words command{"tournament",   "--game", "game.so", "--db",  "books/t.db",
                        "--allow-read", "books",  "class",   "--json"};
    room.json(command);
    CHECK(room.json(command)["played"] == 0);

    room.write("books/opening.txt", "2");
    CHECK_THAT(room.refusal(command),
               contains("the files of --allow-read and --python-packages was"));
    room.write("books/opening.txt", "1");
    room.write("game.so", slurp(fixture("broken_game")) + "mended");
    CHECK_THAT(room.refusal(command), contains("the game's file was") && !contains("allow-read"));
}

} // namespace dagor::test
