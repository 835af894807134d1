"""The package with no native part, against the host and against the native package.

Usage: test_wheel.py BUILD_DIR [TEST]...
`import dagor` has to give the installed wheel, or the single dagor.py.
"""

import ast
import importlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import dagor
from dagor._cli.entrant import Entrant
from dagor._cli.watchdog import Watchdog

HERE = Path(__file__).resolve().parent
BUILD = Path(sys.argv.pop(1)).resolve()
SINGLE_FILE = BUILD / "share/dagor/python/dagor.py"
PACKAGE = Path(dagor.__file__).parent
COMMAND = [PACKAGE] if PACKAGE.is_file() else ["-m", "dagor"]
GAMES = ("d10", "supergato", "orugas", "caballos")


def player(body, first_lines=""):
    """The text of a player whose `choose` is this one line, which is line 4."""
    return (
        f"import dagor; {first_lines}\nclass Bot(dagor.Player):\n"
        f"    def choose(self, turn):\n        {body}\n"
    )


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="dagor test "))
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, text, encoding="utf-8"):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text, encoding=encoding)

    def run_program(self, *words, status=0, typed="", **environment):
        done = subprocess.run(
            words,
            cwd=self.folder,
            env=os.environ | environment,
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=120,
        )
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def python(self, *words, **options):
        return self.run_program(sys.executable, "-B", *words, **options)

    def command(self, line, **options):
        return self.python(*COMMAND, *line.split(), **options)

    def host_games(self, game, p1, p2, games):
        record = self.folder / "games.jsonl"
        record.unlink(missing_ok=True)
        match = ["--game", game, "--p1", p1, "--p2", p2, "--games", str(games), "--seed", "7"]
        self.run_program(BUILD / "bin/dagor-host", *match, "--record", record)
        rows = [json.loads(line) for line in record.read_text().splitlines()]
        self.assertEqual(len(rows), games)
        self.assertLessEqual({row["reason"] for row in rows}, {"rules", "move-limit"})
        return [(row["start"], row["moves"], row.get("winner")) for row in rows]


class Agreement(InFolder):
    def test_the_package_has_no_native_part(self):
        self.assertEqual(type(dagor.load("d10")._rules).__module__, "dagor._plain.d10")
        self.assertTrue(dagor._rules.__file__.endswith("_rules.py"))

    def test_it_answers_as_the_native_package_does(self):
        native = self.python(HERE / "transcript.py", PYTHONPATH=str(BUILD / "lib/dagor/python"))
        plain = self.python(HERE / "transcript.py")
        self.assertGreater(native.count("Report("), 300)
        for ours, theirs in zip(plain.splitlines(), native.splitlines(), strict=True):
            self.assertEqual(ours, theirs)

    def test_both_kinds_of_player_play_the_hosts_games(self):
        searcher, equipo = f"{HERE}/players/searcher.py:depth=4", f"{HERE}/players/equipo.py"
        for name in GAMES:
            game = dagor.load(name)
            for texts in (equipo, "random"), (searcher, equipo):
                players = [Entrant(text, Watchdog(0)).for_game(game) for text in texts]
                played = dagor.match(game, *players, games=4, seed=7).games
                ours = [(one.start.text, list(map(str, one.moves)), one.winner) for one in played]
                self.assertEqual(ours, self.host_games(name, *texts, 4), (name, texts))

    def test_the_command_shows_the_hosts_game(self):
        shutil.copy(HERE / "players/equipo.py", self.folder)
        shown = self.command("match --game orugas --p1 equipo.py --seed 7")
        expected = self.host_games("orugas", "equipo.py", "random", 1)[0][1]
        self.assertEqual(re.findall(r" plays (\d\d)", shown), expected)

    def test_a_copy_of_the_single_file_changes_no_game_on_the_host(self):
        source, copy = (HERE / "players/searcher.py").read_text(), SINGLE_FILE.read_text("utf-8")
        for folder in "alone", "beside":
            self.write(f"{folder}/bot.py", source)
        self.write("beside/dagor.py", copy)
        self.write("renamed/dagor_v1.py", copy)
        self.write("renamed/bot.py", source.replace("import dagor", "import dagor_v1 as dagor"))
        self.write("pasted/bot.py", copy + source)
        expected = self.host_games("orugas", "alone", "random", 2)
        for handed_in in "beside", "beside/bot.py", "renamed", "renamed/bot.py", "pasted":
            with self.subTest(handed_in):
                self.assertEqual(self.host_games("orugas", handed_in, "random", 2), expected)


class Habits(InFolder):
    """What runs on a student's computer has to play on the host, and to pass the local check."""

    BOT = (
        "import dagor\nclass Bot(dagor.JugadorOrugas):\n"
        "    def tira(self, p): return self.posiciones_siguientes(p)[PLACE]\n"
    )

    def assert_plays(self, source):
        self.write("first/bot.py", self.BOT + "PLACE = 0")
        self.write("team/bot.py", source)
        expected = self.host_games("orugas", "first", "random", 2)
        for handed_in in "team", "team/bot.py":
            self.assertEqual(self.host_games("orugas", handed_in, "random", 2), expected)
        self.command("check team/bot.py --game orugas --size 4x4 --seed 1")

    def test_a_students_own_juego_and_jugador_are_no_copy_of_dagor(self):
        model = "class Jugador:\n    place = 2\nclass Juego:\n    place = -2\n"
        use = "PLACE = Jugador.place + Juego.place\n"
        self.assert_plays(model + self.BOT + use)
        self.write("team/modelo.py", model)
        self.assert_plays("from modelo import Juego, Jugador\n" + self.BOT + use)

    def test_test_code_that_fails_because_its_match_is_skipped_is_no_fault(self):
        game = "dagor.JuegoOrugas(Bot('a'), Bot('b'), 5, 8)"
        start = f"{self.BOT}PLACE = 0\n_, won, lost, _ = {game}.inicia(4)\n"
        self.assert_plays(start + "print(won / (won + lost))")
        self.assert_plays(start + "if won + lost == 0: raise SystemExit('nobody won')")

    def test_a_player_may_silence_its_prints(self):
        self.assert_plays(self.BOT + "PLACE = 0\nimport sys\nsys.stdout = None")


class Package(InFolder):
    def test_another_game_says_what_to_install(self):
        for game in "checkers", "gato", "mygame.so":
            with self.assertRaisesRegex(ValueError, "only d10, .* install the whole of Dagor"):
                dagor.load(game)
        self.assertIn("WSL", self.command("match --game mtg --p1 random", status=2))
        with self.assertRaisesRegex(ImportError, "install the whole of Dagor"):
            importlib.import_module("dagor.learn")

    def test_it_needs_nothing_that_windows_lacks(self):
        self.write("bot.py", player("print('\\u265e'); return turn.moves[0]"))
        self.write(
            "as_on_windows.py",
            "import os, signal, sys\n"
            "sys.modules.update(dict.fromkeys(['fcntl', 'pwd', 'resource', 'termios']))\n"
            "del os.fork, signal.SIGALRM, signal.setitimer, signal.alarm\n"
            "from dagor.__main__ import main\n"
            "sys.exit(main())\n",
        )
        words = "as_on_windows.py match --game d10 --p1 bot.py".split()
        self.assertIn("\\u265e", self.python(*words, PYTHONIOENCODING="cp1252"))

    def test_help_prints_on_a_windows_console(self):
        script = "import dagor; [help(getattr(dagor, name)) for name in ['__name__', *dir(dagor)]"
        script += " if name[0].isupper()]; help(dagor)"
        self.assertIn("class JugadorOrugas", self.python("-c", script, PYTHONIOENCODING="cp1252"))

    def test_an_old_python_can_read_far_enough_to_say_so(self):
        script = "import sys; sys.version_info = (3, 9, 6); import dagor"
        ast.parse(SINGLE_FILE.read_text("utf-8"), feature_version=(3, 8))
        said = self.python("-c", script, PYTHONPATH=str(SINGLE_FILE.parent), status=1)
        self.assertIn("needs Python 3.10", said)

    def test_a_search_stops_inside_the_clock(self):
        start = dagor.load("supergato", size="10x10").start()
        for search in dagor.alphabeta, dagor.mcts:
            turn, began = dagor.Turn(start, seconds=0.2), time.process_time()
            search(turn, lambda position: 0, seconds=float("inf"))
            self.assertGreater(time.process_time() - began, 0.05)
            self.assertGreater(turn.time_left, 0)


class Tutorials(InFolder):
    def test_each_command_runs(self):
        """With fewer games, and without the last section: run.sh installs the wheel."""
        shutil.copy(SINGLE_FILE, self.folder)
        any_cell = "".join(f"{cell:02}\n" for cell in range(48)) * 20
        for page in "python-tutorial.md", "python-tutorial.es.md":
            text = (HERE.parents[1] / "docs/students" / page).read_text("utf-8")
            text, ran = re.sub(r"(games[ =])\d+", r"\g<1>2", text), 0
            for kind, body in re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL):
                if kind == "python":
                    self.write("test_mybot.py" if "from mybot" in body else "mybot.py", body)
                for line in re.findall(r"^python3 (\w+\.py.*)", body, re.MULTILINE):
                    size = ["--size", "4x4"] if " check " in line else []
                    self.python(*line.split(), *size, typed=any_cell)
                    ran += 1
            self.assertEqual(ran, 9)


class Commands(InFolder):
    def check(self, source, options="--game orugas", status=1):
        self.write("bot.py", source)
        return self.command(f"check bot.py --seed 1 {options}", status=status)

    def test_a_sound_player_passes_on_every_board(self):
        said = self.check(player("print('thinking'); return turn.moves[0]"), status=0)
        self.assertIn("orugas (size=10x4).\n", said)
        self.assertIn("20 games played to the end", said)
        self.assertIn("misses a win in one", said)
        self.assertNotIn("thinking", said)

    def test_a_file_is_tried_in_each_game_that_it_has_a_player_for(self):
        source = (HERE / "players/equipo.py").read_text()
        self.assertIn("d10, supergato (size=4x4), orugas", self.check(source, "", status=0))
        source = "import dagor\nclass A(dagor.JugadorCaballosBailadoresAleatorio): pass"
        said = self.check(source, "", status=0)
        self.assertIn("both seats: caballos (size=5x8), caballos (size=5x5)", said)
        self.assertNotIn("Warning", said)

    def test_a_crash_shows_the_students_line_and_a_command_that_repeats_it(self):
        said = self.check(player("return turn.moves[0 // (len(turn.position.board) - 10)]"))
        self.assertIn("In orugas (size=10x10), game 1: bot raised an exception: ZeroDiv", said)
        self.assertEqual(re.findall(r'File "(.*)", line (\d+)', said), [("bot.py", "4")])
        again = re.search(r"match --p1 .*", said)[0]
        self.assertIn("ZeroDivisionError", self.command(again, status=1))

    def test_each_mistake_is_explained(self):
        spanish = "from dagor import *\nclass A(JugadorOrugas):\n    def tira(self, p): return p"
        for source, explanation in [
            (player("pass"), "is a `return` missing"),
            (player("return turn.moves[0"), "SyntaxError"),
            (player("raise SystemExit"), "SystemExit"),
            (player("return input()"), "EOFError"),
            (player("pass").replace("choose", "chose"), "is 'chose' a misspelling?"),
            (spanish, "it is the position that tira was given"),
            ("x = 1", "it has no player class"),
        ]:
            self.assertIn(explanation, self.check(source))

    def test_a_late_move_fails_and_an_endless_loop_is_stopped(self):
        late = player("while turn.time_left > -0.01: pass\n        return turn.moves[0]")
        self.assertIn("where it had 0.02 s", self.check(late, "--move-time 0.02"))
        said = self.check(player("while True: pass"), "--move-time 0.02")
        self.assertEqual(re.findall(r'File "(.*)", line (\d+)', said), [("bot.py", "4")])

    def test_a_slow_player_is_cut_short(self):
        lines = "import sys, time; sys.modules['dagor._cli.check'].SECONDS_IN_ALL = 0.01"
        said = self.check(player("time.sleep(0.01); return turn.moves[0]", lines), status=0)
        self.assertIn("10 moves; 0 games played to the end, and 20 cut short", said)
        self.assertIn("Play a whole match too.", said)

    def test_an_installed_package_gets_a_warning(self):
        self.write("site-packages/fancy.py", "")
        lines = "import sys; sys.path.append('site-packages'); import fancy"
        said = self.check(player("return turn.moves[0]", lines), status=0)
        self.assertIn("It imports fancy.", said)

    def test_files_from_windows_editors_are_read(self):
        for encoding in "utf-8-sig", "utf-16", "cp1252":
            self.write("bot.py", player("return turn.moves[len('ñ') - 1]"), encoding)
            self.assertIn("passes", self.command("check bot.py --game d10"))

    def test_two_players_keep_their_own_modules_and_files(self):
        choose = "return turn.moves[h.PLACE + int(open('place.txt').read())]"
        for name, place in ("one", 0), ("two", -1):
            self.write(f"{name}/bot.py", player(choose, "import h; open(__file__).close()"))
            self.write(f"{name}/h.py", f"PLACE = {place * 3}")
            self.write(f"{name}/place.txt", str(place * -2))
        shown = self.command("match --game d10 --p1 one/bot.py --p2 two/bot.py")
        self.assertEqual(re.findall(r" plays (\d)", shown), list("1212121"))

    def test_a_person_is_asked_again(self):
        shown = self.command("match --game d10 --p1 human --p2 human", typed="3\n" + "2\n" * 5)
        self.assertIn("not one of the legal moves", shown)
        self.assertIn("1 won", shown)

    def test_a_wrong_command_is_refused(self):
        shutil.copy(HERE / "players/searcher.py", self.folder)
        for line, explanation in [
            ("check missing.py", "cannot read 'missing.py'"),
            ("check random", "is not a .py file"),
            ("check searcher.py:deep=1", "has no parameter 'deep'; it has depth"),
            ("check searcher.py:depth=ten", "a whole number from 1 to 9"),
            ("check searcher.py --size 5x5", "--size needs --game"),
            ("check searcher.py --game d10 --size 5x5", "unknown option 'size'"),
            ("check searcher.py --move-time nan", "not a number of seconds"),
            ("match --game d10 --p1 champion", "other players need dagor-host"),
        ]:
            self.assertIn(explanation, self.command(line, status=2))


if __name__ == "__main__":
    unittest.main()
