// Which files make up a Python submission, the starter, and the package under a plain python3.
#include "base/hash.hpp"
#include "python/outline.hpp"
#include "python/submission.hpp"
#include "tests/host/runtime/python/scene.hpp"
#include "tests/support/needs.hpp"

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace dagor::test {
namespace {

using host::outline_of;

TEST_CASE("A player class is seen without running the file") {
    NEEDS_PYTHON();
    for (const char* source :
         {"class A(JugadorOrugas): pass", "class A(\r\n  Mixin,\r\n  dagor.JugadorD10):",
          "class A(Base):\n def tira(s, p): 0", "x = ('open\nclass Año(JugadorD10):"}) {
        CHECK(outline_of(source).has_player);
    }
    for (const char* source : {"", "# class A(JugadorOrugas):", "'''\nclass A(JugadorD10):\n'''",
                               "class A:\n def tira(): 0", "class JugadorFalso(object): pass",
                               "JuegoD10(JugadorD10('a'))", "class A(", "'\\"}) {
        CHECK(!outline_of(source).has_player);
    }
}

TEST_CASE("Imports are seen in each of their forms") {
    NEEDS_PYTHON();
    const char* source = "import a, b.x as y, \\\r\n c\nfrom d.x import (y,\n z)\n"
                         "def f():\n  yield from g\n  import e # import h\n'import i'";
    CHECK(outline_of(source).imports == std::set<std::string>{"a", "b", "c", "d", "e"});
}

TEST_CASE("A loose file's companions are the modules that it imports and that hold no player") {
    NEEDS_PYTHON();
    const TempFolder folder;
    const std::string file = folder.write("equipo1.py", "import a, equipo2, link\n" + player());
    folder.write("a.py", "import b, a, equipo1");
    folder.write("b.py", "");
    folder.write("equipo2.py", "import theirs\n" + player());
    fs::create_symlink(folder.write("theirs.py", ""), folder / "link.py");
    CHECK(host::python_companions(file) == std::vector<fs::path>{folder / "a.py", folder / "b.py"});
}

TEST_CASE("A loose file can import its own modules, and nobody else's") {
    NEEDS_PYTHON();
    const Scene scene;
    scene.write("ayuda.py", "def saluda(): print('hola'); return 1 / 0");
    scene.write("dagor.py", "raise SystemExit");
    scene.write("heapq.py", "raise SystemExit");
    scene.write("equipo2.py", player());
    check_fault(scene.play("import ayuda, heapq\n" + player("ayuda.saluda()")), "crash",
                {R"(File "ayuda.py", line 1, in saluda)", "ZeroDivisionError"});
    check_refused(scene.play("import equipo2\n" + player()), {"No module named 'equipo2'"});
    check_refused(scene.play("__import__('ayuda')\n" + player()), {"No module named 'ayuda'"});
}

TEST_CASE("A team's folder plays under its own name, and its scripts are passed over") {
    NEEDS_PYTHON();
    const Scene scene;
    scene.write("team 7.b/base.py", "from dagor import *\nclass Base(JugadorOrugas): pass");
    scene.write("team 7.b/mi jugador.py", "from base import Base as JugadorOrugas\n"
                                          "from util.queue import N\nfrom queue import M\n" +
                                              player_class("print(self.nombre, N + M)"));
    scene.write("team 7.b/util/queue.py", "N = 40");
    scene.write("team 7.b/queue.py", "M = 2");
    for (const char* other : {"test.py", "dagor.py"}) {
        scene.write(std::string("team 7.b/") + other, "raise SystemExit");
    }
    scene.write("team 7.b/._base.py", std::string("\0\5\26\7\0\2\0\0", 8));
    CHECK_THAT(scene.match("team 7.b/").err, contains("team 7.b 42"));
    CHECK(scene.records("team 7.b")[0]["players"][0]["name"] == "team 7.b");

    scene.write("twins/a.py", player("print('from a')"));
    scene.write("twins/b.py", player("print('from b')"));
    CHECK(scene.match("twins").status == 0);
    CHECK_THAT(scene.match("twins:player_file=a.py").err, contains("from a"));
    CHECK_THAT(scene.match("twins:class=b.Equipo").err, contains("from b"));
    scene.write("scripts/test.py", "print(1)");
    check_refused(scene.match("scripts"), {"it has no player class"});
}

TEST_CASE("Python players are checked, ranked and graded as plugins are") {
    NEEDS_PYTHON();
    const Scene scene;
    scene.write("class/loose.py", "import ayuda\n" + player());
    scene.write("class/ayuda.py", "");
    scene.write("class/team/src/equipo.py", player());
    scene.write("class/team/src/test.py", "raise SystemExit");
    scene.write("class/broken.py", "import nowhere\n" + player());
    CHECK(scene.host({"check", "class/loose.py"}).status == 0);
    CHECK(scene.host({"check", "class/broken.py", "--game", "orugas"}).status == 1);

    const auto ranked = scene
                            .host({"tournament", "--game", "orugas", "--db", "t.db", "--games", "2",
                                   "--json", "class", "random"})
                            .json();
    std::set<std::string> names;
    for (const auto& standing : ranked["standings"]) {
        names.insert(standing["name"].get<std::string>());
        CHECK(standing["faults"].empty());
    }
    CHECK(names == std::set<std::string>{"loose", "random", "team"});
    REQUIRE(ranked["excluded"].size() == 1);
    CHECK_THAT(ranked["excluded"][0]["reason"].get<std::string>(), contains("'nowhere'"));

    scene.write("rubric.toml", "game = 'orugas'\n[[test]]\nname = 'legal'\nopponent = 'random'\n"
                               "games = 2\nmin_score = 0\nmax_faults = 0\npoints = 7\n");
    scene.host({"grade", "class", "--rubric", "rubric.toml", "--out", "out", "--allow-unconfined"});
    CHECK_THAT(slurp(scene / "out/grades.csv"),
               contains("broken,0,7") && contains("loose,7,7") && contains("team,7,7"));
}

TEST_CASE("Records hold the hash of the submission") {
    NEEDS_PYTHON();
    const Scene scene;
    const auto hash = [&] { return scene.records("random.py")[0]["players"][0]["hash"]; };
    scene.write("random.py", player());
    CHECK(hash() == host::sha256(player()));
    scene.write("random.py", "import ayuda\n" + player());
    scene.write("ayuda.py", "N = 1");
    const nlohmann::json before = hash();
    scene.write("ayuda.py", "N = 2");
    CHECK(hash() != before);
}

TEST_CASE("A Python file plays however it was saved") {
    NEEDS_PYTHON();
    const Scene scene;
    const std::string latin1 = player("print('a\xF1o')");
    std::string utf16 = "\xFF\xFE";
    std::string windows = "\xEF\xBB\xBF# coding: cp1252\r\n";
    for (const char letter : latin1) {
        utf16 += {letter, '\0'};
        windows += letter == '\n' ? "\r\n" : letter == '\xF1' ? "ñ" : std::string(1, letter);
    }
    for (const std::string& source : {latin1, "# coding: latin-1\n" + latin1, utf16, windows}) {
        CHECK_THAT(scene.play(source).err, contains("año"));
    }
}

TEST_CASE("A host that was built without Python says what to install") {
    NEEDS_PYTHON();
    const Scene scene;
    const host::Installation installation;
    fs::create_directories(scene / "bin");
    fs::copy_file(installation.host(), scene / "bin/dagor-host");
    fs::create_directories(scene / "lib/dagor");
    fs::create_directory_symlink(installation.plugins() / "games", scene / "lib/dagor/games");
    const std::string file = scene.write("equipo.py", player());
    check_refused(
        Program({scene / "bin/dagor-host", "--game", "orugas", "--p1", file, "--p2", file}).wait(),
        {"bridge.so' is missing", "python3-dev"});
}

TEST_CASE("The Python starter beats random in each of Dagor's games") {
    NEEDS_PYTHON();
    const Scene scene;
    for (const std::string game : {"d10", "supergato", "orugas", "caballos"}) {
        const Run made = scene.host({"new", game + "-1", "--game", game, "--lang", "python"});
        const std::string file = (fs::path(game + "-1") / (game + "-1.py")).string();
        CHECK_THAT(made.out, contains("--p1 " + file));
        const auto players =
            scene.match(file, {"--game", game, "--games", "40", "--json"}).json()["players"];
        CHECK(players[0]["faults"].empty());
        CHECK(players[0]["wins"] > players[1]["wins"]);
    }
}

TEST_CASE("The Python starter runs by itself", "[slow]") {
    NEEDS_PYTHON();
    const Scene scene;
    scene.host({"new", "mio", "--game", "orugas", "--lang", "python"});
    CHECK_THAT(run_python({scene / "mio/mio.py"}).out,
               contains("Victorias de mio (alias 'B') [MiJugador]"));
}

TEST_CASE("The dagor package passes its tests under a plain python3", "[slow]") {
    NEEDS_PYTHON();
    const Run run = run_python({source_path("tests/host/runtime/python/test_package.py")});
    INFO(run.err);
    CHECK(run.status == 0);
    CHECK_THAT(run.err, contains("OK"));
}

} // namespace
} // namespace dagor::test
