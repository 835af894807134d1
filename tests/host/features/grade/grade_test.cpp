#include "base/csv.hpp"
#include "plugin/installation.hpp"
#include "store/game_store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/needs.hpp"
#include "tests/support/program.hpp"
#include "tests/support/sandbox.hpp"

#include <dagor/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <csignal>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace dagor::test {
namespace {

using Json = nlohmann::json;

std::string shipped(const std::string& name) {
    return slurp(host::Installation().plugins() / "players" / (name + ".so"));
}

struct GradingFolder {
    TempFolder folder;

    GradingFolder() { set_rubric("seed = 5\n"); }

    void set_rubric(const std::string& top, const std::string& more = "") const {
        folder.write("rubric.toml",
                     top +
                         "game = 'orugas'\nsize = '5x5'\n[[test]]\nname = 'beats random'\n"
                         "opponent = 'random'\ngames = 40\nmin_score = 0.7\npoints = 40\n" +
                         more);
    }

    void put(const std::string& name, const std::string& bytes) const {
        folder.write("in/" + name, bytes);
    }

    Words call() const {
        return {"grade", folder / "in", "--rubric", folder / "rubric.toml",
                "--out", folder / "out"};
    }

    /// Each submission by its name, and the flags under "flags".
    Json grade(const Words& more = {}) const {
        const Json json = run_host(call() + more + Words{"--json"}).json();
        Json by_name{{"flags", json["flags"]}, {"seed", json["seed"]}};
        for (const Json& submission : json["submissions"]) {
            by_name[submission["name"].get<std::string>()] = submission;
        }
        return by_name;
    }

    std::string out(const std::string& name) const { return slurp(folder / ("out/" + name)); }

    /// How many games the run has stored.
    int stored_games() const {
        const fs::path file = folder / "out/kept/games.db";
        int count = 0;
        if (exists(file)) {
            host::GameStore(file, host::Database::Mode::Existing).each_game(false, [&](auto&&...) {
                ++count;
            });
        }
        return count;
    }
};

std::string line_after(const std::string& text, const std::string& heading) {
    const std::size_t at = text.find(heading);
    REQUIRE(at != std::string::npos);
    return std::string(trim(split(std::string_view(text).substr(at), '\n').at(1)));
}

} // namespace

TEST_CASE("Every submission gets a row, with the score that a match would give it") {
    const GradingFolder grading;
    grading.put("José Ñu.so", shipped("minimax"));
    grading.put("=1+1.so", shipped("uniform"));
    grading.put("<script>\x1b[2J.c", "int x = ;");
    const Run run = run_host(grading.call());
    REQUIRE(run.status == 0);
    CHECK_THAT(run.out, contains("<script>\\x1b[2J could not play: it does not compile") &&
                            !contains("\x1b"));

    const Json match = run_host({"--game", "orugas", "--size", "5x5", "--p1", "minimax", "--p2",
                                 "random", "--games", "40", "--seed", "5", "--json"})
                           .json();
    const Json test = grading.grade()["José Ñu"]["tests"][0];
    for (const char* key : {"score", "low", "high"}) {
        CHECK(test[key] == match[key]);
    }
    const std::string csv = grading.out("grades.csv");
    CHECK(csv.starts_with(std::string(host::csv_start) + "name,score,max_score,problem,"));
    CHECK_THAT(csv, contains("\r\nJosé Ñu,40,40,,0,,40,0.") && contains("\r\n'=1+1,0,40,,0,,0,0."));
    CHECK_THAT(csv, contains("\r\n<script>\\x1b[2J,0,40,") && contains("it does not compile"));
    CHECK_THAT(grading.out("feedback/José Ñu.txt"),
               contains("passed, 40 of 40") && contains("95% interval"));
}

TEST_CASE("The feedback's commands play the loss again") {
    const GradingFolder grading;
    grading.put("it's $me.so", shipped("uniform"));
    grading.grade();
    const std::string feedback = grading.out("feedback/it's $me.txt");
    const Json lost = Json::parse(grading.out("feedback/it's $me.losses.jsonl"));
    const std::string path =
        "PATH=" + fs::path(host_path()).parent_path().string() + ":/usr/bin:/bin";
    for (const char* heading : {"To play that game again", "On the machine that graded it"}) {
        const std::string record = grading.folder / "again.jsonl";
        const Run run = run_shell(line_after(feedback, heading) + " --json --record " + record,
                                  {.folder = grading.folder / "in", .environment = {path}});
        CHECK(run.json()["players"][1]["wins"] == 1);
        CHECK(Json::parse(slurp(record))["moves"] == lost["moves"]);
    }
    CHECK(run_shell(line_after(feedback, "as they were played"),
                    {.folder = grading.folder / "out/feedback", .environment = {path}})
              .status == 0);
}

TEST_CASE("Faults are counted and explained, and a player that cannot load gets a zero") {
    const GradingFolder grading;
    grading.set_rubric(
        "seed = 5\n",
        "[[test]]\nopponent = 'uniform'\ngames = 1\nmin_score = 0\nmax_faults = 0\npoints = 9");
    grading.put("game.so", slurp(host::Installation().plugins() / "games/gato.so"));
    const Json all =
        grading.grade({fixture("faulty") + ":act=throw",
                       fixture("faulty") + ":act=abort,when=create", fixture("first_move")});
    CHECK(all["first_move"]["tests"][1]["points"] == 9);
    CHECK(all["first_move"]["tests"][1]["low"].is_null());
    CHECK(all["faulty.so:act=throw"]["score"] == 0);
    CHECK(all["faulty.so:act=throw"]["tests"][0]["faults"] == Json{{"crash", 40}});
    CHECK_THAT(all["faulty.so:act=abort,when=create"]["problem"], contains("SIGABRT"));
    CHECK_THAT(all["game"]["problem"], contains("it is a game"));
    const std::string said =
        run_shell("cat faulty.so_act=throw*.txt", {.folder = grading.folder / "out/feedback"}).out;
    CHECK_THAT(said, contains("It lost 40 games by a fault: crash") && contains("out of ideas") &&
                         contains("the test allows 0"));
}

TEST_CASE("Copies are flagged for staff, and no student is told") {
    const GradingFolder grading;
    grading.put("ana.so", shipped("minimax"));
    grading.put("ben/other.so", shipped("minimax"));
    grading.put("cy.so", shipped("random"));
    grading.put("di.so", shipped("random") + "disguise");
    grading.put("ed.so", slurp(fixture("first_move")));
    const Json flags = grading.grade()["flags"];
    REQUIRE(flags.size() == 3);
    CHECK(flags[0] == Json{{"kind", "identical files"},
                           {"names", Words{"ana", "ben"}},
                           {"evidence", "ana.so, other.so"}});
    CHECK(flags[1]["names"] == Words{"ana", "ben"});
    CHECK((flags[2]["kind"] == "same moves" && flags[2]["names"] == Words{"cy", "di"}));
    CHECK_THAT(grading.out("grades.csv"), contains("identical files: ben | same moves: ben"));
    CHECK_THAT(grading.out("similarity.csv"),
               contains("same moves,\"cy, di\",\"they agree in 100%"));
    CHECK_THAT(grading.out("feedback/ben.txt"), !contains("ana") && !contains("identical"));

    grading.set_rubric("seed = 5\n", "[similarity]\nprobes = 0\nhanded_out = ['in/ana.so']");
    CHECK(grading.grade()["flags"].empty());
}

TEST_CASE("A second run plays only what has changed, and never mixes results") {
    const GradingFolder grading;
    grading.set_rubric("");
    grading.put("a.so", shipped("minimax"));
    grading.put("b.so", shipped("uniform"));
    const Json first = grading.grade({"--jobs", "1"});
    CHECK(grading.grade() == first);
    CHECK(grading.stored_games() == 80);
    grading.put("late.so", shipped("random"));
    grading.put("b.so", shipped("minimax"));
    const Json second = grading.grade();
    CHECK(second["b"]["tests"] == first["a"]["tests"]);
    CHECK(grading.stored_games() == 160);

    host::Database(grading.folder / "out/kept/games.db", host::Database::Mode::Existing)
        .execute("PRAGMA foreign_keys = ON; DELETE FROM results WHERE number % 3 = 1");
    CHECK(grading.grade({"--jobs", "3"}) == second);
    grading.set_rubric("max_moves = 2\n");
    CHECK(grading.grade()["a"]["tests"][0]["draws"] == 40);
    CHECK(grading.grade({"--afresh"})["seed"] != first["seed"]);
}

TEST_CASE("A run that is stopped keeps what it finished, and leaves no grades that look complete") {
    const int signal = GENERATE(SIGINT, SIGKILL);
    const GradingFolder grading;
    grading.put("a.so", shipped("minimax"));
    Program run(Words{host_path()} + grading.call() + Words{fixture("faulty") + ":act=sleep"});
    REQUIRE(eventually([&] { return grading.stored_games() >= 40; }));
    run.signal(signal);
    CHECK(run.wait().status == 128 + signal);
    CHECK(!fs::exists(grading.folder / "out/grades.csv"));
    if (signal == SIGINT) {
        CHECK_THAT(grading.out("grades.partial.csv"), contains("a,40,40") && !contains("faulty"));
    }
    const int kept = grading.stored_games();
    CHECK(grading.grade()["a"]["score"] == 40);
    CHECK(grading.stored_games() == kept);
    CHECK(!fs::exists(grading.folder / "out/grades.partial.csv"));
}

TEST_CASE("Grading is refused where confinement is incomplete, unless that is allowed") {
    const GradingFolder grading;
    grading.put("a.so", shipped("minimax"));
    const Run refused = run_host(grading.call(), {.prepare = without_landlock});
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err,
               contains("Landlock (reading files) is OFF") && contains("--allow-unconfined"));
    CHECK(run_host(grading.call() + Words{"--no-confine"}).status == 2);
    CHECK(!fs::exists(grading.folder / "out"));
    const Run allowed =
        run_host(grading.call() + Words{"--allow-unconfined"}, {.prepare = without_landlock});
    CHECK(allowed.status == 0);
    CHECK_THAT(allowed.err, contains("warning: this machine cannot confine"));
}

TEST_CASE("An output that cannot be written is a clear error") {
    const GradingFolder grading;
    grading.put("a.so", shipped("minimax"));
    grading.folder.write("out/feedback", "in the way");
    const Run run = run_host(grading.call());
    CHECK(run.status == 2);
    CHECK_THAT(run.err, contains("cannot write") && contains("feedback"));
    CHECK_THAT(run_host(grading.call() + Words{"--gradescope", "/dev/full"}).err,
               contains("No space left"));
}

TEST_CASE("Grades are kept apart from submissions, and both from players") {
    const GradingFolder grading;
    grading.put("a.so", shipped("minimax"));
    const auto error = [&](const Words& more) { return run_host(grading.call() + more).err; };
    CHECK_THAT(error({"--out", grading.folder / "in/"}), contains("would mix the grades"));
    CHECK_THAT(error({"--one", "--out", grading.folder / "in/out"}),
               contains("would mix the grades"));
    CHECK_THAT(error({"--allow-read", grading.folder / "in"}),
               contains("would let every player read"));
    CHECK_THAT(error({"submisions"}), contains("no folder, file or player 'submisions'"));
    CHECK(run_host(grading.call() + Words{"--out", grading.folder / "in/out"}).status == 0);
    CHECK(grading.grade({"--out", grading.folder / "in/out"}).count("out") == 0);
}

TEST_CASE("Where the opponent faults nobody gets a grade, until staff fix it") {
    const GradingFolder grading;
    const std::string test =
        "[[test]]\nname = 'hard'\ngames = 2\nmin_score = 0\npoints = 1\nopponent = '" +
        fixture("faulty");
    grading.set_rubric("", test + ":act=abort'");
    grading.put("a.so", shipped("minimax"));
    const Run run = run_host(grading.call() + Words{"uniform", "--json"});
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("no grade for 2 submissions") && contains("SIGABRT"));
    CHECK(run.json()["submissions"][0]["score"].is_null());
    CHECK(run.json()["submissions"][0]["tests"][0]["points"] == 40);
    CHECK_THAT(
        grading.out("grades.csv"),
        contains(
            "\r\na,,41,\"no grade: in the test 'hard', the opponent faulty faulted (crash)\""));
    CHECK_THAT(grading.out("feedback/uniform.txt"),
               contains("no grade yet") &&
                   contains("dagor-host --game orugas -o size=5x5 --p1 uniform "));
    CHECK(grading.stored_games() == 80);

    grading.set_rubric("", test + "'");
    CHECK(grading.grade()["a"]["score"] == 41);
}

TEST_CASE("Games that only repeat each other have no interval, and staff are told") {
    const GradingFolder grading;
    grading.folder.write("rubric.toml",
                         "game = 'gato'\n[[test]]\nmin_score = 0.5\npoints = 1\nopponent = '" +
                             fixture("faulty") + "'");
    grading.put("a.so", slurp(fixture("faulty")));
    const Run run = run_host(grading.call() + Words{"--json"});
    CHECK(run.json()["submissions"][0]["tests"][0]["low"].is_null());
    CHECK_THAT(run.err, contains("random_plies"));
}

TEST_CASE("Tests that differ only in their marking share their games") {
    const GradingFolder grading;
    grading.set_rubric("seed = 5\n",
                       "[[test]]\nopponent = 'random'\ngames = 10\nmin_score = 0.1\npoints = 2");
    grading.put("a.so", shipped("minimax"));
    const Json tests = grading.grade()["a"]["tests"];
    CHECK(tests[1]["wins"].get<int>() + tests[1]["losses"].get<int>() == 10);
    CHECK(grading.stored_games() == 40);
}

TEST_CASE("A folder that Dagor 1.0 graded into keeps its seed") {
    const GradingFolder grading;
    grading.set_rubric("");
    grading.put("a.so", shipped("minimax"));
    grading.folder.write("out/kept/results/seed", "12345");
    CHECK(grading.grade()["seed"] == "12345");
}

TEST_CASE("The example autograder leaves a results.json, whatever is wrong") {
    const TempFolder root;
    fs::create_directory_symlink(fs::path(host_path()).parent_path().parent_path(), root / "dagor");
    fs::create_directory(root / "results");
    root.write("source/rubric.toml", slurp(source_path("docs/examples/rubric.toml")));
    const auto results = [&] {
        Program({source_path("docs/examples/autograder/run_autograder.sh").string()},
                {.environment = {"AUTOGRADER_ROOT=" + root.path().string()}})
            .wait();
        return Json::parse(slurp(root / "results/results.json"));
    };

    root.write("submission/report.pdf", "words");
    const Json broken = results();
    CHECK((broken["score"] == 0 && broken["output_format"] == "text"));
    CHECK_THAT(broken["output"], contains("no player, only 'report.pdf'"));
    CHECK((broken["tests"].size() == 3 && broken["tests"][0]["status"] == "failed"));

    root.write("submission/bot.so", shipped("minimax"));
    const Json good = results();
    CHECK(good["score"] == 100);
    const Json& test = good["tests"][1];
    CHECK((test["name"] == "beats random" && test["score"] == 40 && test["max_score"] == 40));
    CHECK((test["status"] == "passed" && test["output_format"] == "text"));
    CHECK_THAT(test["output"], contains("dagor-host --game caballos -o size=5x8 --p1 bot.so"));
    CHECK(good["tests"][2]["visibility"] == "after_due_date");
    CHECK(good["leaderboard"].size() == 2);

    root.write("source/rubric.toml", "game = 'chess'");
    CHECK_THAT(results()["output"], contains("tell the course staff") && contains("'chess'"));
    fs::remove(root / "dagor");
    CHECK_THAT(results()["output"], contains("did not start"));
}

TEST_CASE("Python players are graded as loose files, teams' folders and a platform's files") {
    NEEDS_PYTHON();
    const std::string player =
        "from dagor import JugadorOrugas\nfrom util import pick\n"
        "class Bot(JugadorOrugas):\n"
        "    def heuristica(self, p): return 0\n"
        "    def tira(self, p): return pick(self.posiciones_siguientes(p))\n";
    const std::string util = "def pick(moves): return moves[0]\n";
    const GradingFolder grading;
    grading.set_rubric("seed = 5\n", "[similarity]\nprobes = 20");
    for (const char* prefix : {"", "team/project/src/", "ana_7_9001_"}) {
        grading.put(prefix + std::string("bot.py"), player);
    }
    for (const char* name : {"util.py", "team/project/src/util.py", "ana_7_9002_util-1.py"}) {
        grading.put(name, util);
    }
    grading.put("team/project/doc/plot.py", "print(1)\n");
    grading.put("script.py", "print('no player')\n");
    grading.put("thief/bot.py", player);
    const Json all = grading.grade();
    INFO(all.dump(1));
    CHECK(all["bot"]["tests"][0]["faults"].empty());
    CHECK(all["bot"]["tests"][0]["wins"] > 0);
    CHECK(all["team"]["tests"] == all["bot"]["tests"]);
    CHECK(all["ana"]["tests"] == all["bot"]["tests"]);
    CHECK(!all.contains("util"));
    CHECK_THAT(all["script"]["problem"], contains("Jugador"));
    CHECK_THAT(all["thief"]["problem"],
               contains("imported: ModuleNotFoundError: No module named 'util'"));
}

} // namespace dagor::test
