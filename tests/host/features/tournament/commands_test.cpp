// What tournament, report and match --sprt print and write.
#include "tests/host/features/tournament/classroom.hpp"

#include <cmath>
#include <filesystem>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

/// Stands in for sbatch: it notes its words, and runs the script at once, for each task.
constexpr const char* fake_sbatch = R"(#!/bin/sh
echo "$*" >>"$0.calls"
last=0
for word; do case $word in --array=0-*) last=${word#*0-} ;; esac; done
for task in $(seq 0 "$last"); do
    (cd "${0%/*}" && SLURM_ARRAY_TASK_ID=$task sh "$word") >>"$0.log" || exit
done
echo "41;cluster"
)";

Launch with_sbatch(const Classroom& room, std::string_view script) {
    fs::permissions(room.write("bin/sbatch", script), fs::perms::owner_all);
    return {.folder = room.path(), .environment = {"PATH=" + room / "bin" + ":/usr/bin:/bin"}};
}

Json match(const std::string& p1, const std::string& p2, const Words& more) {
    return run_host(Words{"--game", "gato", "--p1", p1, "--p2", p2, "--seed", "1", "--json"} + more)
        .json();
}

} // namespace

TEST_CASE("Standings show points, faults, a cross table, the tie-breaks and who is excluded") {
    const Classroom room({"ana", "cheat"});
    room.write("class/broken.so", "not a library");
    const Json summary = room.json(tournament("t.db"));
    CHECK(summary["games"] == 4);
    CHECK(summary["standings"][0]["name"] == "ana");
    CHECK(summary["standings"][0]["points"] == 4);
    CHECK(summary["standings"][1]["losses"] == 4);
    CHECK(summary["standings"][1]["faults"] == Json{{"illegal-move", 4}});
    CHECK(summary["excluded"][0]["name"] == "broken");
    CHECK_THAT(room.run({"report", "--db", "t.db"}).out,
               contains("1  ana        4.0     4      0       0       0  +140  186") &&
                   contains("then head to head") && contains("points against") &&
                   contains("cheat: illegal-move in 4 games. In game 1 against ana") &&
                   contains("broken is excluded"));

    room.hand_in("broken");
    const Json mended = room.json(tournament("t.db"));
    CHECK(mended["played"] == 8);
    CHECK(mended["excluded"].empty());
}

TEST_CASE("A perfect score, all draws and no games give finite figures or null") {
    const Classroom room({"a", "cheat"});
    const Json perfect = row_of(room.json(tournament("won.db", {"--games", "6"})), "a");
    CHECK_THAT(perfect["elo"].get<double>(), near(169.02, 0.01));
    CHECK(perfect["elo_error"] > 0);

    const Json none = room.json(tournament("none.db", {"--shard", "8/9"}));
    CHECK(none["games"] == 0);
    CHECK(row_of(none, "a")["elo"].is_null());
    CHECK(row_of(none, "a")["elo_error"].is_null());

    const Json drawn = room.json({"tournament", "--game", "orugas", "--db", "drawn.db", "random",
                                  "uniform", "--max-moves", "1", "--random-plies", "0", "--json"});
    CHECK(row_of(drawn, "random")["draws"] == 10);
    CHECK(row_of(drawn, "random")["elo"] == 0);
    CHECK(row_of(drawn, "uniform")["rank"] == 1);
}

TEST_CASE("A report says when the players fall into groups that never met") {
    const Classroom room({"a", "b", "c", "d"});
    CHECK(room.json(tournament("t.db", {"--games", "2", "--shard", "0/5"}))["groups"] == 2);
    CHECK_THAT(room.run({"report", "--db", "t.db"}).out,
               contains("2 groups that never met") && contains("8 games missing"));
}

TEST_CASE("Two submissions called player.so get distinct names") {
    const Classroom room({});
    room.write("one/player.so", slurp(fixture("contestant")));
    room.write("two/player.so", slurp(fixture("contestant")));
    const Json summary = room.json({"tournament", "--game", "gato", "--db", "t.db", "one/player.so",
                                    "two/player.so", "--json"});
    CHECK(summary["games"] == 10);
    CHECK(summary["standings"][0]["name"] != summary["standings"][1]["name"]);
}

TEST_CASE("Names stay text in CSV, SQL and the terminal") {
    const std::string sql = "x'); DROP TABLE games; --";
    const Classroom room({"=1+1", "<script>", sql, "\x1b[2J"});
    const Json summary =
        room.json(tournament("t.db", {"--csv", "table.csv", "--cross-table", "cross.csv"}));
    for (const std::string& name : Words{"=1+1", "<script>", sql}) {
        CHECK(row_of(summary, name)["games"] == 12);
    }
    CHECK(room.records("t.db", {"--player", sql}).size() == 12);
    CHECK(room.run({"report", "--db", "t.db"}).out.find('\x1b') == std::string::npos);
    for (const char* file : {"table.csv", "cross.csv"}) {
        CHECK_THAT(slurp(room / file), contains("'=1+1") && !contains(",=") && !contains("\n="));
    }
}

TEST_CASE("Each pairing plays at every size, and its exported records replay") {
    const Classroom room({"a", "b", "c"});
    room.json(tournament("t.db", {"--game", "orugas", "--size", "5x5, 6x8", "--size", "7x7"}));
    std::map<std::string, int> games;
    for (const Json& record : room.records("t.db")) {
        ++games[record["options"]["size"]];
    }
    CHECK(games == std::map<std::string, int>{{"5x5", 12}, {"6x8", 12}, {"7x7", 12}});
    CHECK(room.json({"replay", "games.jsonl", "--json"})["legal"] == 36);
}

TEST_CASE("A fixed start gets random moves, and fewer where they could decide the game") {
    const Classroom room({"a", "b"});
    const auto heading = [&](const std::string& game) {
        room.json(tournament(game + ".db", {"--game", game}));
        return room.run({"report", "--db", game + ".db"}).out;
    };
    CHECK_THAT(heading("checkers"), contains("--random-plies 4"));
    CHECK_THAT(heading("gato"), contains("--random-plies 2"));
    CHECK_THAT(heading("orugas"), !contains("--random-plies"));
}

TEST_CASE("With one game a pairing, the alphabet does not decide who starts") {
    const Classroom room({"a", "b", "c", "d", "cheat"});
    const Json summary = room.json(tournament("t.db", {"--games", "1"}));
    CHECK(row_of(summary, "cheat")["losses"] == 4);
    std::set<bool> orders;
    for (const Json& record : room.records("t.db")) {
        orders.insert(record["players"][0]["name"] < record["players"][1]["name"]);
    }
    CHECK(orders.size() == 2);
}

TEST_CASE("A gauntlet's challengers are its first operand's, unless they are named") {
    const Classroom room({"a", "b", "c"});
    const Words gauntlet{"--format", "gauntlet"};
    CHECK(row_of(room.json(tournament("1.db", gauntlet)), "a")["games"] == 8);
    const Json against_two = room.json(tournament("2.db", gauntlet + Words{"random", "uniform"}));
    CHECK(against_two["games"] == 24);
    CHECK(row_of(against_two, "random")["games"] == 12);
    const Json named = room.json(tournament("3.db", gauntlet + Words{"--challenger", "C"}));
    CHECK(named["games"] == 8);
    CHECK(row_of(named, "c")["games"] == 8);
}

TEST_CASE("A Swiss of seven has one bye a round, and refuses too many rounds or a late entry") {
    const Classroom room({"a", "b", "c", "d", "e", "f", "g"});
    const Words swiss = tournament("t.db", {"--format", "swiss", "--games", "2"});
    CHECK_THAT(room.refusal(swiss + Words{"--rounds", "8"}), contains("have all met after 7"));
    const Json summary = room.json(swiss);
    CHECK(summary["games"] == 18);
    std::set<Json> byes;
    for (const Json& round : summary["rounds"]) {
        byes.insert(round["byes"].at(0));
    }
    CHECK(byes.size() == 3);
    room.hand_in("h");
    CHECK_THAT(room.refusal(swiss), contains("'h' is new, and a swiss takes no late entry"));
}

TEST_CASE("A knockout prints its bracket, and breaks ties on fresh starts") {
    const Classroom room({"a", "b", "c"});
    const Words all_drawn{"--format", "knockout", "--game", "orugas", "--max-moves", "1"};
    CHECK(room.json(tournament("t.db", all_drawn))["games"] == 2 * (4 + 8));
    CHECK(room.records("t.db").back()["index"] == 11);
    CHECK_THAT(room.run({"report", "--db", "t.db"}).out,
               contains("Round 2") && contains("bye") && contains("decided by lot"));
}

TEST_CASE("A call that cannot work is refused with its cause, before any game") {
    const Classroom room({"a", "b"});
    const std::vector<std::pair<Words, std::string>> calls{
        {{"--format", "swiss", "--shard", "0/2"}, "a swiss cannot be sharded"},
        {{"--format", "knockout", "--slurm", "2"}, "a knockout cannot be sharded"},
        {{"--format", "adaptive", "--slurm", "2"}, "an adaptive tournament cannot be sharded"},
        {{"--format", "adaptive", "--budget", "1"}, "2 players need 2 games"},
        {{"--budget", "100"}, "only with --format adaptive"},
        {{"--format", "swis"}, "did you mean"},
        {{"--shard", "4/4"}, "0/4 to 3/4"},
        {{"--shard", "1"}, "it is I/N"},
        {{"--rounds", "2"}, "only with --format swiss"},
        {{"--format", "gauntlet", "--challenger", "zed"}, "no player 'zed'"},
        {{"--game", "orugas", "--size", "5x5,5X5"}, "twice"},
        {{"--part-of", "empty.db"}, "holds no tournament"},
    };
    room.write("empty.db", "");
    for (const auto& [words, message] : calls) {
        CHECK_THAT(room.refusal(tournament("t.db", words)), contains(message));
    }
    const Words bare{"tournament", "--game", "gato", "--db", "t.db", "random"};
    CHECK_THAT(room.refusal(bare), contains("from 2 to 2000 players"));
    CHECK_THAT(room.refusal(bare + Words{"uniform", "--shard", "0/2"}), contains("needs --seed"));
    CHECK_FALSE(fs::exists(room / "t.db"));
}

TEST_CASE("With --slurm an array and its merge are submitted, whose scripts keep names as text") {
    const Classroom room({"a", "b"});
    const std::string odd = "it's $(touch mark) 100%";
    room.write(odd + ".so", slurp(fixture("contestant")));
    const Launch launch = with_sbatch(room, fake_sbatch);
    const Words command =
        tournament(odd + ".db", {odd + ".so", "--slurm", "3", "--", "-p", "short"});
    CHECK(run_host(command, launch).json()["array_job"] == "41");
    CHECK_THAT(slurp(room / "bin/sbatch.calls"),
               contains("100%%.db.files/slurm-1/shard-%a.log -p short --parsable --array=0-2 ") &&
                   contains("-p short --parsable --dependency=afterany:41 "));
    CHECK_FALSE(fs::exists(room / "mark"));

    room.hand_in("late");
    CHECK(run_host(command, launch).json()["missing"] == 12);
    CHECK(room.games_in(odd + ".db.files/slurm-2/shard-1.db") == 4);
    CHECK(run_host(command, launch).json()["standings"] ==
          room.json(tournament("whole.db", {odd + ".so"}))["standings"]);
}

TEST_CASE("A shard keeps to the players that its whole run began with") {
    const Classroom room({"b", "c"});
    room.json(tournament("whole.db", {"--shard", "0/2"}));
    room.hand_in("a");
    const Json part = room.json(tournament("part.db", {"--part-of", "whole.db"}));
    CHECK(part["standings"].size() == 2);
    CHECK(part["games"] == 2);
    room.hand_in("b", "mended");
    CHECK_THAT(room.refusal(tournament("later.db", {"--part-of", "whole.db"})),
               contains("'b' has changed"));
}

TEST_CASE("A job that Slurm gave an id is submitted, and a throttle goes to the array alone") {
    const Classroom room({"a", "b"});
    const Words array = GENERATE(Words{"--array=0-19%4"}, Words{"-a", "0-19%4"});
    const Launch launch = with_sbatch(room, "#!/bin/sh\necho \"$*\" >>calls\necho 7\nexit 1\n");
    const Run run =
        run_host(tournament("t.db", Words{"--slurm", "2", "--", "--wait"} + array), launch);
    CHECK(run.json()["merge_job"] == "7");
    CHECK_THAT(slurp(room / "calls"),
               contains(".log --wait --parsable --array=0-1%4 ") &&
                   contains(".log --wait --parsable --dependency=afterany:7 "));
}

TEST_CASE("Among equal players, about 95% of the ratings hold 0, and rank does not follow the name",
          "[slow]") {
    const Classroom room({});
    constexpr int players = 30;
    constexpr int seeds = 10;
    int held = 0;
    double correlation = 0; // Of rank with name.
    for (int seed = 0; seed < seeds; ++seed) {
        const Words command = Words{"tournament",
                                    "--game",
                                    "orugas",
                                    "--seed",
                                    std::to_string(seed),
                                    "--db",
                                    std::to_string(seed) + ".db",
                                    "--json"} +
                              Words(players, "uniform");
        const Json standings = room.json(command)["standings"];
        std::set<std::string> names;
        for (const Json& row : standings) {
            held += std::abs(row["elo"].get<double>()) <= row["elo_error"] ? 1 : 0;
            names.insert(row["name"].get<std::string>());
        }
        for (int rank = 0; rank < players; ++rank) {
            const auto place = static_cast<double>(
                std::distance(names.begin(), names.find(standings[rank]["name"])));
            correlation +=
                (rank - 14.5) * (place - 14.5) / (players * (players * players - 1) / 12.0) / seeds;
        }
    }
    CHECK_THAT(static_cast<double>(held) / (players * seeds), near(0.95, 0.035));
    CHECK_THAT(correlation, near(0, 0.18)); // Three standard errors.
}

TEST_CASE("Players that only repeat two games have no error bars, and staff are told") {
    const Classroom room({});
    room.write("class/a.so", slurp(fixture("faulty")));
    room.write("class/b.so", slurp(fixture("faulty")));
    const Run run = room.run(tournament("t.db", {"--random-plies", "0", "--games", "100"}));
    CHECK(run.json()["standings"][0]["elo_error"].is_null());
    CHECK_THAT(run.err, contains("--random-plies 4"));
}

TEST_CASE("A submission to Slurm says when sbatch is missing, or refuses") {
    const Classroom room({"a", "b"});
    const Words command = tournament("t.db", {"--slurm", "2"});
    const Run missing = run_host(command, {.folder = room.path(), .environment = {"PATH=/none"}});
    CHECK_THAT(missing.err, contains("needs sbatch"));
    const Run refused =
        run_host(command, with_sbatch(room, "#!/bin/sh\necho no such partition >&2\nexit 1\n"));
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, contains("no such partition") && contains("sbatch failed"));
}

TEST_CASE("A match gives Elo with its error, or null where the games cannot") {
    const Json even = match("random", "uniform", {"--games", "400"});
    const double score = even["score"];
    CHECK_THAT(even["elo"].get<double>(), near(400 * std::log10(score / (1 - score)), 1e-6));
    CHECK_THAT(even["elo_error"].get<double>(), near(30, 10));
    CHECK(even["superiority"] > 0.99);
    CHECK(match("random", "uniform", {"--games", "1"})["elo"].is_null());
    CHECK(match("minimax", "minimax", {"--games", "6"})["elo_error"].is_null());
}

TEST_CASE("A sequential test stops at the same verdict and game whatever the jobs") {
    const Json better = match("random", "uniform", {"--sprt", "0,30", "--jobs", "1"});
    CHECK(better["sprt"]["accepted"] == "H1");
    CHECK(better["games"] < 1000);
    CHECK(better["games"] ==
          match("random", "uniform", {"--sprt", "0,30", "--jobs", "4"})["games"]);
    CHECK(match("uniform", "random", {"--sprt", "-10,10"})["sprt"]["accepted"] == "H0");
    CHECK(match("random", "uniform", {"--sprt", "0,30", "--games", "4"})["sprt"]["accepted"]
              .is_null());
    CHECK_THAT(
        run_host({"--game", "gato", "--p1", "random", "--p2", "random", "--sprt", "5,0"}).err,
        contains("the lower first"));
}

TEST_CASE("A sequential test varies a fixed start, and takes no verdict from two games repeated") {
    CHECK(match("minimax", "minimax", {"--sprt", "0,100"})["sprt"]["accepted"] == "H0");
    const Json repeated = match("minimax", "minimax", {"--sprt", "0,100", "--random-plies", "0"});
    CHECK(repeated["sprt"]["accepted"].is_null());
    CHECK(repeated["games"] == 100);
}

} // namespace dagor::test
