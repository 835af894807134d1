// Finding the player among drafts and clutter, in every command.
#include "tests/host/features/grade/download.hpp"
#include "tests/support/needs.hpp"

#include <string>

namespace dagor::test {
namespace {

const std::string reads_book = R"(#include <dagor/player.hpp>
#include <cstdio>
#include <cstdlib>
struct Bot {
    dagor::Move choose(dagor::Turn<dagor::AnyGame>& turn) {
        std::FILE* book = std::fopen("book.txt", "r");
        std::printf("the book gave %c\n", book != nullptr ? std::fgetc(book) : '?');
        if (book != nullptr) std::fclose(book);
        return turn.moves()[0];
    }
};
DAGOR_PLAYER(Bot, dagor::AnyGame))";

TEST_CASE("A submission gets a zero only if nothing in it plays") {
    NEEDS_PYTHON();
    const Download download;
    download.put("scratch/equipo4.py", python_player());
    download.put("scratch/a_idea.py", "class Idea(JugadorOrugas): pass");
    download.put("src/README.md", "");
    download.put("src/src/equipo3.py", python_player());
    download.put(
        "data/bot.py",
        "import json, os\njson.load(open(os.path.join(os.path.dirname(os.path.abspath(__file__)), "
        "'w.json')))\n"
        "open('more/w.bin')\n" +
            python_player());
    download.put("data/w.json", "[]");
    download.put("data/more/w.bin", "");
    download.put("renamed/dagor1.py",
                 "class Juego: pass\nclass Jugador: pass\nclass JugadorOrugas(Jugador): pass");
    download.put("renamed/bot.py",
                 "from dagor1 import *" + python_player().substr(python_player().find('\n')));
    download.put("classes/bot.py", python_player("One") + python_player("Two", "-1"));
    download.put("tools/venv/bot.py", python_player());
    download.put("tools/my tools/pyvenv.cfg", "");
    download.put("tools/my tools/lib/theirs.py", python_player("Theirs"));
    download.put("tools/out/CMakeCache.txt", "");
    download.put("tools/out/check.c", "int main() {}");
    download.put("zipped/plot.py", "print(1)");
    download.write("bot.py", python_player());
    REQUIRE(download.shell("zip -q in/zipped/code.zip bot.py && tar -czf in/tarred.tar.gz bot.py")
                .status == 0);

    const Json rows = download.rows();
    CHECK(rows.size() == 8);
    for (const Json& row : rows) {
        CAPTURE(row);
        CHECK(row["score"] == 10);
    }
    CHECK(rows["tools"]["look"].empty());
    CHECK(rows["tarred"]["player"] == "bot.py");
    CHECK_THAT(download.out("intake.txt"), contains("virtual environment") &&
                                               contains("build folder") && contains("a_idea.py"));
}

TEST_CASE("A Python player finds its modules and data, from whichever folder it was run") {
    NEEDS_PYTHON();
    const Download download;
    download.put("above/util.py", "");
    download.put("above/src/bot.py", "import util\n" + python_player());
    download.put("absolute/pkg/util.py", "");
    download.put("absolute/pkg/bot.py", "from pkg import util\n" + python_player());
    download.put("absolute/main.py", "");
    download.put("relative/pkg/util.py", "");
    download.put("relative/pkg/bot.py", "from . import util\n" + python_player());
    download.put("alias/bot.py", "from dagor import JugadorOrugas as J\nclass Bot(J):\n    def "
                                 "tira(self, p): return self.posiciones_siguientes(p)[0]\n");
    download.put("derived/base.py", python_player("Base", "self.place"));
    download.put("derived/bot.py", "from base import Base\nclass Bot(Base):\n    place = 0\n");
    download.put("pasted/bot.py",
                 "class Jugador: pass\nclass Juego: pass\nclass JugadorOrugas(Jugador): pass" +
                     python_player().substr(python_player().find('\n')));
    download.put("spelling/Datos/Pesos.txt", "");
    download.put("spelling/bot.py", "open('datos\\\\pesos.txt')\n" + python_player());
    download.put("named/weights.log", "");
    download.put("named/bot.py", "open('weights.log')\n" + python_player());
    download.put("top/book.txt", "");
    download.put("top/src/bot.py", "open('book.txt')\n" + python_player());
    download.put("venv/pyvenv.cfg", "");
    download.put("venv/lib/python3/theirs.py", "");
    download.put("venv/bot.py", python_player());
    download.put("crowd/z/z/bot.py", python_player());
    for (int file = 0; file < 2100; ++file) {
        download.put("crowd/library/" + std::to_string(file) + ".py", "");
    }
    const Json scores = download.scores();
    CHECK(scores.size() == 11);
    for (const auto& [name, score] : scores.items()) {
        CAPTURE(name);
        CHECK(score == 10);
    }
}

TEST_CASE("A loose file with a module plays under a name that macOS wrote") {
    NEEDS_PYTHON();
    const Download download;
    download.put("Jose\xCC\x81.py", "import util\n" + python_player());
    download.put("util.py", "");
    CHECK(download.scores() == Json{{"Jose\xCC\x81", 10}});
}

TEST_CASE("C finds its headers as it did on the student's own machine") {
    const Download download;
    REQUIRE(download.host({"new", "bot", "--game", "orugas", "--lang", "c"}).status == 0);
    const std::string starter = slurp(download / "bot/bot.c");
    download.put("windows/bot.c", "#include \"Lib\\Util.H\"\n" + starter);
    download.put("windows/lib/util.h", "");
    download.put("angles/src/bot.c", "#include <mine.h>\n" + starter);
    download.put("angles/headers/mine.h", "");
    download.put("posix/bot.c", "#include <time.h>\nint now(struct timespec* t) { return "
                                "clock_gettime(CLOCK_MONOTONIC, t); }\n" +
                                    starter);
    download.put("main/bot.c", "int g(void);\nint f(void) { return g(); }\n" + starter);
    download.put("main/util.c", "int g(void) { return 1; }\nint main(void) { return 0; }");
    download.put("marked/bot.c", "\xEF\xBB\xBF#include \"Util.H\"\n" + starter);
    download.put("marked/util.h", "");
    CHECK(download.scores() ==
          Json{{"windows", 10}, {"angles", 10}, {"posix", 10}, {"main", 10}, {"marked", 10}});
}

TEST_CASE("A damaged archive is blamed only if nothing beside it plays") {
    const Download download;
    REQUIRE(download.host({"new", "bot", "--game", "orugas", "--lang", "c"}).status == 0);
    download.put("plays/all.h", slurp(download / "bot/bot.c"));
    download.put("plays/bot.c", "#include \"all.h\"\n");
    download.put("plays/backup.zip", "damaged");
    download.put("fails/util.c", "int x;");
    download.put("fails/bot.zip", "damaged");
    const Json scores = download.scores();
    CHECK(scores["plays"] == 10);
    CHECK_THAT(scores["fails"], contains("pack it again"));
}

TEST_CASE("An unchanged starter does not take the place of a player by lines") {
    const Download download;
    REQUIRE(download.host({"new", "in/team", "--game", "orugas", "--lang", "c"}).status == 0);
    download.put("team/mine.c", R"(int main(void) { return puts("move 0"); })");
    download.write("rubric.toml", "game = 'orugas'\n[similarity]\nhanded_out = 'in/team/team.c'\n"
                                  "[[test]]\nopponent = 'random'\nmin_score = 0\npoints = 1");
    CHECK(download.rows({"--dry-run"})["team"]["player"] == "mine.c");
}

TEST_CASE("A player by lines plays beside a draft of Dagor's kind only if that fails") {
    NEEDS_PYTHON();
    const Download download;
    const std::string by_lines = R"(import sys
for line in sys.stdin:
    word, *rest = line.split()
    if word == "moves":
        moves = rest
    elif word == "go":
        print("move", moves[0], flush=True)
)";
    download.put("broken/bot.py", by_lines);
    download.put("broken/first.cpp", "DAGOR_PLAYER(Unfinished, dagor::Orugas)");
    download.put("sound/tester.py", by_lines);
    download.put("sound/bot.py", python_player());
    const Json rows = download.rows();
    CHECK(rows["broken"]["player"] == "bot.py");
    CHECK(rows["broken"]["score"] == 10);
    CHECK(rows["sound"]["player"] == "bot.py");
}

TEST_CASE("All files that fit the rubric's pattern compete, whatever their folders and classes") {
    NEEDS_PYTHON();
    const Download download("player = 'equipo*'");
    download.put("folder/equipo1.py", python_player("Crasher", "99"));
    download.put("folder/src/equipo2.py", python_player());
    download.put("classes/equipo1.py", python_player("Crasher", "99"));
    download.put("classes/equipo2.py", python_player("Bad", "99") + python_player("Good"));
    download.put("named/bot.py", python_player("Equipo3", "99") + python_player("Other"));
    const Json rows = download.rows();
    CHECK(rows["folder"]["player"] == "src/equipo2.py");
    CHECK(rows["classes"]["player"] == "equipo2.py:class=Good");
    CHECK(rows["named"]["player"] == "bot.py:class=Equipo3");
}

TEST_CASE("The one player that works is found among many that do not") {
    NEEDS_PYTHON();
    const Download download;
    for (const char* draft : {"a", "b", "c", "d", "e", "f"}) {
        download.put(std::string("team/") + draft + ".py", python_player("Bot", "99"));
    }
    download.put("team/z.py", python_player());
    CHECK(download.rows()["team"]["player"] == "z.py");
}

TEST_CASE("Among players that load, staff choose, or else the rubric, or else a short match") {
    NEEDS_PYTHON();
    const Download download;
    download.put("lince/a.py", python_player("Crasher", "99"));
    download.put("lince/equipo3.py", python_player("Good"));
    const Json row = download.rows()["lince"];
    CHECK(row["player"] == "equipo3.py");
    CHECK_THAT(row["look"][0], contains("short match"));
    CHECK_THAT(download.out("feedback/lince.txt"),
               contains("equipo3.py plays, and not a.py: none did better in a short match"));

    download.set_rubric("player = 'crash*'");
    CHECK(download.rows()["lince"]["player"] == "a.py");
    download.write("out/overrides.toml", "[[submission]]\nname = 'lince'\nplayer = 'equipo3.py'");
    CHECK(download.scores()["lince"] == 10);
    download.write("out/overrides.toml", "[[submission]]\nname = 'lince'\nplayer = 'equipo4.py'");
    CHECK_THAT(download.run().err, contains("did you mean") && contains("equipo3.py"));
}

TEST_CASE("A dry run says what will play, and builds nothing") {
    const Download download;
    download.put("ana/bot.cpp", reads_book);
    download.put("ana/report.pdf", "");
    download.put("beto/essay.docx", "");
    download.put("syllabus.pdf", "");
    const Run run = download.run({"--dry-run"});
    CHECK_THAT(run.out, contains("bot.cpp plays") && contains("'ana/report.pdf'") &&
                            contains("cannot play: it holds no player") &&
                            contains("syllabus.pdf"));
    CHECK(download.shell("find out -name '*.so' -o -name '*.csv'").out.empty());
}

TEST_CASE("Source, folders and archives play in every command, and read their own files alone",
          "[slow]") {
    const Download download;
    download.put("team/src/bot.cpp", reads_book);
    download.put("team/book.txt", "7");
    REQUIRE(download.shell("cd in && zip -qr ../team.zip team").status == 0);
    for (const char* player : {"in/team", "team.zip"}) {
        CHECK_THAT(download.host({"--game", "gato", "--p1", player, "--p2", "random"}).out,
                   contains("the book gave 7"));
    }
    const Run whole = download.host({"check", "team.zip", "--rubric", "rubric.toml"});
    CHECK(whole.status == 0);
    CHECK_THAT(whole.out, !contains("could not open"));
    CHECK_THAT(download.host({"check", "in/team/src/bot.cpp", "--game", "gato"}).out,
               contains("could not open 'book.txt'"));

    download.write("broken.c", "int x = ;");
    const Run broken = download.host({"check", "broken.c", "--game", "gato"});
    CHECK(broken.status == 1);
    CHECK_THAT(broken.out, contains("does not compile"));
}

TEST_CASE("A draft that defines the same names does not stop the build") {
    const Download download;
    REQUIRE(download.host({"new", "in/team", "--game", "orugas", "--lang", "c"}).status == 0);
    download.put("team/team.c", slurp(download / "in/team/team.c") +
                                    "int g(void);\nint f(void) { return g(); }\n");
    download.put("team/util.c", "int g(void) { return 1; }");
    download.put("team/util_old.c", "int h(void);\nint g(void) { return h(); }");
    const Json row = download.rows()["team"];
    CHECK(row["score"] == 10);
    CHECK_THAT(row["look"][0], contains("built without util_old.c"));
}

TEST_CASE("A rubric names the languages, the compiler's flags, headers and Python's packages") {
    NEEDS_PYTHON();
    const Download download;
    REQUIRE(download.host({"new", "in/c", "--game", "orugas", "--lang", "c"}).status == 0);
    download.put("c/c.c", "#include <course.h>\nint flag = FLAG;\n" + slurp(download / "in/c/c.c"));
    download.write("given/course.h", "");
    download.put("snake.py", "import extra\n" + python_player());
    download.write("packages/extra.py", "");
    CHECK_THAT(download.scores()["snake"], contains("No module named 'extra'"));

    const std::string rules =
        "compiler_flags = '-DFLAG=1'\nheaders = ['given']\npython_packages = ['" +
        download / "packages" + "']\n";
    download.set_rubric(rules);
    CHECK(download.scores() == Json{{"c", 10}, {"snake", 10}});
    download.set_rubric(rules + "languages = ['C']");
    CHECK_THAT(download.scores()["snake"], contains("this course takes only c"));
    CHECK(download.host({"check", "in/snake.py", "--rubric", "rubric.toml"}).status == 1);
    download.set_rubric("python_packages = 'no_such_package'");
    CHECK_THAT(download.run().err, contains("has no package 'no_such_package'"));
}

} // namespace
} // namespace dagor::test
