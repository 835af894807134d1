// A grade follows from the rubric and the submission, and from nothing else.
#include "tests/host/features/grade/download.hpp"
#include "tests/support/needs.hpp"

#include <filesystem>
#include <string>

namespace dagor::test {
namespace {

const std::string any_that_plays = "game = 'orugas'\nseed = 1\nopponent = 'uniform'\ngames = 2\n"
                                   "min_score = 0\nmax_faults = 0\n";

/// A player in C, whose constructor and choice are these expressions.
std::string c_player(const std::string& status, const std::string& place) {
    return "#define STATUS " + status + "\n#define PLACE " + place + R"(
#include <dagor/abi.h>
#include <stdlib.h>
static dagor_status create(void** self, const dagor_host* host, const dagor_settings* settings,
                           dagor_text* error) { return STATUS; }
static dagor_status choose(void* self, const dagor_turn* turn, dagor_move* move, dagor_text* error) {
    *move = turn->moves[PLACE];
    return DAGOR_OK;
}
DAGOR_EXPORT const dagor_plugin* dagor_plugin_entry(void) {
    static const dagor_player_table table = {.size = sizeof table, .create = create, .choose = choose};
    static const dagor_plugin plugin = {sizeof plugin, DAGOR_ABI_MAJOR, DAGOR_ABI_MINOR, 0, &table};
    return &plugin;
})";
}

TEST_CASE("A player that cannot start in one test loses that test alone, wherever it stands") {
    NEEDS_PYTHON();
    const std::string hurried = "[[test]]\nname = 'hurried'\nload_time = 0.3\npoints = 10\n";
    const std::string usual = "[[test]]\nname = 'usual'\npoints = 90\n";
    const Download download;
    download.put("slow.py",
                 "import time\nwhile time.process_time() < 0.6: pass\n" + python_player());
    for (const std::string& tests : {hurried + usual, usual + hurried}) {
        download.write("rubric.toml", any_that_plays + tests);
        CHECK(download.scores()["slow"] == 90);
    }
}

TEST_CASE("A player that uses rand() plays the same games with any --jobs, and alone") {
    const Download download;
    download.write("bot.c", c_player("(rand(), DAGOR_OK)", "rand() % turn->move_count"));
    const auto moves = [&](const Words& more) {
        return download
            .host(Words{"--game", "orugas", "--p1", "bot.c", "--p2", "uniform", "--seed", "1",
                        "--json"} +
                  more)
            .json()["moves"]
            .get<int>();
    };
    int alone = 0;
    for (int game = 1; game <= 8; ++game) {
        alone += moves({"--only", std::to_string(game)});
    }
    CHECK(moves({"--games", "8", "-j1"}) == alone);
    CHECK(moves({"--games", "8", "-j3"}) == alone);
    CHECK(moves({"--games", "8", "--trust"}) == alone);
}

TEST_CASE("A player's global may have the name of something in the C library") {
    const Download download;
    download.put("bot.c", "int step, times;\n" + c_player("DAGOR_OK", "(++step, ++times, 0)"));
    CHECK(download.scores()["bot"] == 10);
}

TEST_CASE("What a player leaves behind in earlier games does not count, whatever --jobs is") {
    const Download download;
    download.write("rubric.toml",
                   any_that_plays + "[[test]]\ngames = 12\npoints = 10\nmemory = 200");
    download.put("leak.c", "char* volatile lost;\n" +
                               c_player("(lost = malloc(60 << 20), *lost = 0, DAGOR_OK)", "0"));
    download.put("count.c",
                 "int games;\n" + c_player("(++games > 2 ? abort() : 0, DAGOR_OK)", "0"));
    CHECK(download.scores({"--jobs", "1"}) == Json{{"count", 10}, {"leak", 10}});
}

TEST_CASE("A course's own broken header or module gives nobody a zero") {
    NEEDS_PYTHON();
    const Download download("headers = ['given']\npython_packages = ['./given']");
    download.write("given/course.h", "int broken(");
    download.write("given/course.py", "def broken(");
    download.put("bot.c", "#include <course.h>\n" + c_player("DAGOR_OK", "0"));
    download.put("bot.py", "import course\n" + python_player());
    CHECK_THAT(download.run({}, "in/bot.c").err, contains("course.h' is at fault"));
    CHECK_THAT(download.run({}, "in/bot.py").err, contains("python_packages"));
    CHECK_FALSE(fs::exists(download / "out/grades.csv"));
}

TEST_CASE("An opponent and an operand are built with the headers that they are given") {
    const Download download;
    download.write("given/course.h", "#define GIVEN 0");
    download.put("bot.c", "#include <course.h>\n" + c_player("DAGOR_OK", "GIVEN"));
    CHECK(download.scores({}, "in/bot.c:headers=given")["bot"] == 10);
    download.write("rubric.toml", "headers = ['given']\n" + any_that_plays +
                                      "[[test]]\npoints = 10\nopponent = 'in/bot.c'");
    CHECK(download.scores({}, "uniform")["uniform"] == 10);
}

TEST_CASE("Feedback names the header in which a player crashed") {
    const Download download;
    download.put("team/search.h",
                 "int* volatile nowhere;\n"
                 "__attribute__((noinline)) static int search(void) { return *nowhere; }");
    download.put("team/bot.c", "#include \"search.h\"\n" + c_player("DAGOR_OK", "search()"));
    download.write("rubric.toml", any_that_plays + "[[test]]\npoints = 10");
    CHECK(download.scores()["team"] == 0);
    CHECK_THAT(download.out("feedback/team.txt"), contains("search.h:2"));
}

TEST_CASE("A dry run leaves Gradescope's results as they are") {
    const Download download;
    download.put_plugin("bot.so");
    download.write("results.json", "{}");
    CHECK(download.run({"--gradescope", "results.json", "--dry-run"}).status == 0);
    CHECK(slurp(download / "results.json") == "{}");
}

TEST_CASE("Games are played again when a course's Python package has changed") {
    NEEDS_PYTHON();
    const Download download("python_packages = ['./given']");
    download.put("bot.py", "import course\n" + python_player("Bot", "course.place()"));
    download.write("given/course.py", "def place(): return 1 / 0");
    CHECK(download.scores()["bot"] == 0);
    download.write("given/course.py", "def place(): return 0");
    CHECK(download.scores()["bot"] == 10);

    download.write("rubric.toml", any_that_plays + "[[test]]\npython_packages = ['./given']");
    CHECK_THAT(download.run().err, contains("move it to the top"));
}

TEST_CASE("The command that repeats a loss builds the player as the rubric does") {
    const Download download("headers = ['given']\ncompiler_flags = '-DA=1 -DB=2'");
    download.write("given/course.h", "#define GIVEN (abort(), A + B)");
    download.put("bot.c", "#include <course.h>\n" + c_player("DAGOR_OK", "GIVEN"));
    REQUIRE(download.run().status == 0);
    const Run again = download.shell(
        "cp in/bot.c . && PATH=$(dirname " + host_path() +
        "):$PATH && grep -m1 '^ *dagor-host --game' out/feedback/bot.txt >again && sh again");
    CHECK(again.status == 0);
    CHECK_THAT(again.out, contains("SIGABRT"));
}

TEST_CASE("A check by a rubric takes its starts and its clocks") {
    const Download download;
    download.write("rubric.toml", "game = 'caballos'\n[[test]]\nopponent = 'random'\npoints = 1\n"
                                  "min_score = 0\nskip_decided = 3\nrandom_plies = 2\n");
    const Words check{"check", "minimax:depth=2", "--rubric", "rubric.toml"};
    const Run run = download.host(check);
    CHECK(run.status == 0);
    CHECK_THAT(run.out, !contains("misses a win"));
    CHECK_THAT(download.host(check + Words{"--move-time", "1"}).err,
               contains("--move-time does not go with --rubric"));
}

TEST_CASE("A test in which perfect scores nothing gives nobody full marks") {
    const Download download;
    download.write("rubric.toml",
                   "game = 'caballos'\nseed = 3\n[[test]]\nopponent = 'perfect'\n"
                   "games = 1\nmeasure = 'of_perfect'\nmin_score = 1\npoints = 10\n");
    const Run run = download.run({}, "uniform");
    CHECK(run.status == 2);
    CHECK_THAT(run.err, contains("even perfect scores nothing"));
}

} // namespace
} // namespace dagor::test
