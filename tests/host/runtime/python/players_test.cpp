// Python players in the host: the habits of real ones, their mistakes, and their confinement.
#include "os/sandbox.hpp"
#include "tests/host/runtime/python/scene.hpp"
#include "tests/support/needs.hpp"

#include <cstddef>
#include <filesystem>
#include <set>
#include <string>

namespace dagor::test {
namespace {

TEST_CASE("A Python player is given Dagor's tuples, with its moves in the host's order") {
    NEEDS_PYTHON();
    const Scene scene;
    scene.write("last.py", R"(
import dagor
class Last:
    def tira(self, posicion):
        print(posicion, self.simbolo, self.contrario.simbolo, self.contrario.nombre, self)
        return self.posiciones_siguientes(posicion)[-1]
class A(Last, dagor.JugadorD10): pass
class B(Last, dagor.JugadorSuperGato): pass
class C(Last, dagor.JugadorOrugas): pass
class D(Last, dagor.JugadorCaballosBailadores): pass
)");
    const auto check = [&](const char* game, const char* start, const char* seen,
                           const char* move) {
        const Words options{"--game", game, "--position", start};
        CHECK_THAT(scene.match("last.py", options).err, contains(seen));
        const auto games = scene.records("last.py", options);
        CHECK(games[0]["moves"][0] == move);
        CHECK(games[1]["reason"] == "rules");
    };
    check("d10", "4 B", "('last', 4) last random random last [A]", "2");
    check("supergato", "X../.../... O",
          "('O', (('X', ' ', ' '), (' ', ' ', ' '), (' ', ' ', ' '))) O X random last (alias 'O')",
          "22");
    check("orugas", "..bB/..../N.../.... B", "('B', ((' ', ' ', 'b', 'B'), (' ', ", "00");
    check("caballos", "5x8 rB13 rN36 cB20 cN07 N", "('N', 5, 8, (1, 3), (3, 6), (2, 0), (0, 7)) N",
          "26");
}

TEST_CASE("The habits of students' files are no fault") {
    NEEDS_PYTHON();
    const Scene scene;
    const Run run = scene.play(R"(
import collections, heapq, math, random, _decimal
from dagor import *

class Equipo(JugadorOrugas):
    def __init__(self, nombre):
        super().__init__(nombre)
        self.tiros = 0

    def heuristica(self, tablero, turno, profundidad):
        return len(self.posiciones_siguientes((turno, [list(fila) for fila in tablero])))

    def tira(self, posicion):
        self.tiros += 1
        assert self._juego._num_tiro == 2 * self.tiros - (self.simbolo == "B")
        assert self.heuristica(posicion[1], self.simbolo, 0) > 0
        assert self.posiciones_siguientes((self.simbolo, ((" ",) * 8,) * 5)) == ()
        print("pensé en el tiro", self.tiros, end=";")
        return choice(self.posiciones_siguientes(posicion))

JuegoOrugas(Equipo("a"), JugadorOrugasAleatorio("b"), 5, 8).inicia(veces=1000, delta_max=2)
if __name__ == "__main__":
    print("main")
)");
    check_clean(run);
    CHECK_THAT(run.err, contains("pensé en el tiro 1;pensé en el tiro 2;"));
    CHECK_THAT(run.err, !contains("Juego 1") && !contains("main"));
}

TEST_CASE("A Python player object lasts one game, unless state is kept") {
    NEEDS_PYTHON();
    const Scene scene;
    const std::string counter = player("if self.juego._num_tiro < 3: "
                                       "self.games = vars(self).get('games', 0) + 1; "
                                       "print('game', self.games, 'of mine')");
    CHECK_THAT(scene.play(counter).err, contains("1 of mine") && !contains("2 of mine"));
    CHECK_THAT(scene.play(counter, {"--keep-state"}).err, contains("game 2 of mine"));
}

TEST_CASE("A seed fixes the games of a Python player that uses random and sets") {
    NEEDS_PYTHON();
    const Scene scene;
    scene.write("azar.py",
                player("return choice(list(set(self.posiciones_siguientes(posicion))))"));
    const Words options{"--position", "B.../..../..N./.... B", "--games", "6", "--fixed-seats"};
    const auto games = scene.records("azar.py", options);
    const auto again = scene.records("azar.py", options);
    std::set<std::string> first_moves;
    for (std::size_t index = 0; index < games.size(); ++index) {
        CHECK(games[index]["moves"] == again[index]["moves"]);
        first_moves.insert(games[index]["moves"][0].get<std::string>());
    }
    CHECK(first_moves.size() > 1);
}

TEST_CASE("class= chooses among several player classes") {
    NEEDS_PYTHON();
    const Scene scene;
    const std::string two = player("print('first')") + player_class("print('second')", "Otro") +
                            "class Base(JugadorOrugas): pass\n";
    check_refused(scene.play(two), {"several player classes: Equipo, Otro;", ":class=Otro"});
    CHECK_THAT(scene.match("equipo.py:class=Otro").err, contains("second") && !contains("first"));
    check_refused(scene.match("equipo.py:class=Nadie"), {"no player class 'Nadie'", "Otro"});
}

TEST_CASE("A Python file that cannot play is refused, with the cause") {
    NEEDS_PYTHON();
    const Scene scene;
    check_refused(scene.play(player_class()), {"line 1", "add `from dagor import JugadorOrugas`"});
    check_refused(scene.play("import minimax\n" + player()),
                  {"imported: ModuleNotFoundError: No module named 'minimax'\n", "not handed in"});
    check_refused(scene.play(player("if x = 1: pass")), {"line 4", "if x = 1", "SyntaxError"});
    check_refused(scene.play("import dagor\nclass A(dagor.JugadorOrugas):\n def Tirar(s, p): 0"),
                  {"A has no method tira", "'Tirar'"});
    check_refused(scene.play(""), {"no player class", "JugadorOrugas"});
    check_refused(scene.play(std::string("PK\3\4\0\0", 6)), {"is not text"});
    check_refused(scene.play(player(), {"--game", "caballos"}), {"use --game orugas"});
    check_refused(scene.match("equipa.py"), {"did you mean 'equipo.py'"});
}

TEST_CASE("An exception shows the student's own traceback") {
    NEEDS_PYTHON();
    const Scene scene;
    const Run run = scene.play(player("self.posiciones_siguientes(7)"));
    check_fault(run, "crash",
                {R"(File "equipo.py", line 4, in tira)", "self.posiciones_siguientes(7)",
                 "threw an exception: TypeError"});
    CHECK_THAT(run.out, !contains("_host") && !contains("_orugas.py"));
    check_fault(scene.play(player("math.sqrt(2)")), "crash", {"add `import math`"});
    check_fault(scene.play(player("self.simbol")), "crash", {"Did you mean 'simbolo'?"});
    check_fault(scene.play(player("f = lambda: self.tira(posicion); f()")), "crash",
                {"RecursionError", "calls in the middle"});
    check_fault(scene.play(player("raise ValueError('x' * 99999 + 'end')")), "crash",
                {"line 4", "xxxend"});
    check_fault(scene.play(player("exit(3)")), "crash", {"SystemExit: 3"});
    check_fault(scene.play(player() + "    def __init__(self): pass\n"), "crash",
                {"in its constructor", "__init__(self, nombre)"});
}

TEST_CASE("A value that is no next position is an illegal move, and is named") {
    NEEDS_PYTHON();
    const Scene scene;
    const auto check = [&](const std::string& value, const Words& parts) {
        check_fault(
            scene.play(player("p = self.posiciones_siguientes(posicion)[0]; return " + value)),
            "illegal-move", parts);
    };
    check("None", {"returned: None", "`return` missing"});
    check("(2, 3)", {"returned: (2, 3)", "position: ('B', (("});
    check("p[1]", {"the whole position"});
    check("list(p)", {"a list where"});
    check("self.simbolo, p[1]", {"should be 'N'"});
}

TEST_CASE("A Python player has the clocks that any other has") {
    NEEDS_PYTHON();
    const Scene scene;
    check_fault(scene.play(player("while True: pass"), {"--move-time", "0.05"}), "timeout",
                {"where it had 0.05 s"});
    check_fault(scene.play(player() + "while True: pass\n", {"--load-time", "0.3"}), "load",
                {"while loading"});
}

TEST_CASE("A Python player has the memory limit that any other has", "[slow]") {
    NEEDS_PYTHON();
    const Scene scene;
    const Words options{"--memory", "64", "--move-time", "30"};
    check_fault(scene.play(player("bytes(100_000_000)"), options), "memory",
                {"MemoryError in tira, at equipo.py:4"});
    // Small objects leave Python no room even for a traceback.
    check_fault(scene.play(player("while True: self.x = [vars(self).get('x')] * 50"), options),
                "memory", {"MemoryError"});
    // Depending on where the memory ends, CPython reports that case in this way instead.
    check_fault(scene.play(player("raise SystemError('error return without exception set')")),
                "memory", {"MemoryError"});
}

TEST_CASE("Without a Python that will do, grading stops, and nobody gets a zero") {
    NEEDS_PYTHON();
    const Scene scene;
    scene.write("class/ana.py", player());
    scene.write("rubric.toml", slurp(source_path("tests/systems/rubric.toml")));
    const std::string python = GENERATE("/no/such/python3", "/bin/true");
    const Run run = run_host(
        {"grade", "class", "--rubric", "rubric.toml", "--out", "grades", "--allow-unconfined"},
        {.folder = scene.path(), .environment = {"DAGOR_PYTHON=" + python}});
    check_refused(run, {python, "Python 3.10 or later"});
    CHECK(!fs::exists(scene / "grades/grades.csv"));
}

TEST_CASE("A player's Python takes nothing from the user's folder or environment") {
    NEEDS_PYTHON();
    const Scene scene;
    for (const char* module : {"linecache.py", "os.py", "dagor.py", "sitecustomize.py"}) {
        scene.write(module, "raise SystemExit('it was imported')");
    }
    scene.write("team/equipo.py", player("import os; assert not os.environ, os.environ"));
    check_clean(
        run_host({"--game", "orugas", "--p1", "team/equipo.py", "--p2", "random"},
                 {.folder = scene.path(),
                  .environment = {"PYTHONPATH=" + scene.path().string(), "PYTHONHOME=/nowhere"}}));
}

TEST_CASE("A Python player is confined as any other is, even under --trust") {
    NEEDS_PYTHON();
    NEEDS_CONFINEMENT();
    const Scene scene;
    scene.write("secret.txt", "the answers");
    const std::string source = player() + R"py(
import os, socket
def attempt(name, act):
    try:
        act()
        print(name, "worked")
    except PermissionError:
        print(name, "denied")
def attempts(self, nombre):
    attempt("read", lambda: open("secret.txt").read())
    attempt("list", lambda: os.listdir("."))
    attempt("write", lambda: open("left.txt", "w"))
    attempt("remove", lambda: os.remove("secret.txt"))
    attempt("fork", lambda: os.fork() or os._exit(0))
    attempt("socket", lambda: socket.socket())
Equipo.__init__ = attempts
)py";
    for (const Words& options : {Words{}, Words{"--trust"}}) {
        const Run run = scene.play(source, options);
        check_clean(run);
        CHECK_THAT(run.err, contains("socket denied") && !contains("worked"));
    }
    CHECK_THAT(scene.play(source, {"--allow-read", "secret.txt"}).err, contains("read worked"));
    CHECK(!fs::exists(scene / "left.txt"));
}

} // namespace
} // namespace dagor::test
