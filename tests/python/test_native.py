"""What needs the native module: the other games, and the host to compare with.

Run it with a build tree's lib/dagor/python on the path.
"""

import contextlib
import inspect
import io
import json
import os
import pickle
import random
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import dagor

TREE = Path(dagor.__file__).parents[4]
GAMES = ("d10", "supergato", "orugas", "caballos", "gato", "checkers", "mtg")
GAMES += ("connect4", "othello", "kalah", "gomoku")


def host_records(game, p1, *options):
    with tempfile.TemporaryDirectory() as folder:
        if isinstance(p1, type):
            source = f"import dagor, random\n{inspect.getsource(p1)}"
            (p1 := Path(folder, "bot.py")).write_text(source)
        file = Path(folder, "games.jsonl")
        command = [TREE / "bin/dagor-host", "--game", game, "--p1", p1, "--p2", "random"]
        command += ["--games", "4", "--seed", "3", "--jobs", "1", "--record", file, *options]
        # Under the sanitizers only this Python needs their library loaded first.
        subprocess.run(
            command, check=True, capture_output=True, env=os.environ | {"LD_PRELOAD": ""}
        )
        return [json.loads(line) for line in file.read_text().splitlines()]


class Curious(dagor.Player):
    """Its move depends on all that it is told."""

    def on_start(self, turn):
        self.mood = turn.seed + turn.move_number + turn.move_limit

    def choose(self, turn):
        told = f"{turn.sample().text} {turn.position} {turn.position.board} {turn.start.text}"
        told += f"{turn.history[-3:]} {turn.seat} {turn.move_number} {turn.clock}"
        luck = turn.random.below(100) + random.randrange(100)
        return turn.moves[(sum(told.encode()) + luck + self.mood) % len(turn.moves)]


class Kings(dagor.Player):
    def choose(self, turn):
        return turn.moves[0]


class Classics(unittest.TestCase):
    def test_a_board_has_its_rows_from_the_top(self):
        self.assertEqual(dagor.load("connect4").start().after("2").board[5], (*".X.....",))
        self.assertEqual(dagor.load("othello").start().after("d3").board[2], (*"...X....",))
        self.assertEqual(dagor.load("gomoku", size="5x12").start().after("l2").board[1][11], "X")

    def test_a_board_of_kalah_has_each_seats_pits_and_store(self):
        position = dagor.load("kalah").start().after("3").after("6")
        self.assertEqual(position.board, ((4, 4, 0, 5, 5, 0, 2), (5, 5, 5, 5, 4, 4, 0)))

    def test_a_moves_value_gives_its_place(self):
        def value(game, text):
            return dagor.load(game).start().move(text).value

        self.assertEqual((value("connect4", "4"), value("kalah", "1")), (3, 0))
        self.assertEqual(divmod(value("othello", "d3"), 8), (2, 3))
        self.assertEqual(divmod(value("gomoku", "o12"), 20), (11, 14))


class SameAsTheHost(unittest.TestCase):
    def check(self, result, records):
        self.assertEqual(
            [([str(move) for move in game.moves], game.winner) for game in result.games],
            [(record["moves"], record["winner"]) for record in records],
        )

    def test_a_player_plays_the_same_games_in_a_script_and_in_a_worker(self):
        for game in GAMES:
            with self.subTest(game):
                result = dagor.match(game, Curious, games=4, seed=3, random_plies=2)
                self.check(result, host_records(game, Curious, "--random-plies", "2"))

    def test_the_referees_draws_are_the_same(self):
        for start in ("W:WK1:BK32", "W:WK1,K2:BK31,K32"):
            result = dagor.match("checkers", Kings, games=4, seed=3, position=start)
            self.check(result, host_records("checkers", Kings, "--position", start))
            self.assertTrue(any(not game.end.over for game in result.games))

    def test_each_search_makes_the_moves_that_it_makes_in_cpp(self):
        searches = {
            "minimax:eval=none,depth=3": lambda turn: dagor.minimax(turn, lambda _: 0, 3),
            "alphabeta:eval=none,nodes=99": lambda turn: dagor.alphabeta(
                turn, lambda _: 0, nodes=99
            ),
            "mcts:eval=none,sims=20": lambda turn: dagor.mcts(turn, nodes=20),
        }
        for game in ("orugas", "checkers", "mtg"):
            for shipped, search in searches.items():
                with self.subTest(f"{game} {shipped}"):
                    bot = type("Bot", (dagor.Player,), {"choose": staticmethod(search)})
                    result = dagor.match(game, bot, games=4, seed=3, move_time=0, max_moves=80)
                    options = ("--move-time", "0", "--max-moves", "80")
                    has_policy = game == "mtg" and shipped.startswith("mcts")
                    player = shipped + (",policy=false" if has_policy else "")
                    self.check(result, host_records(game, player, *options))


class OtherGames(unittest.TestCase):
    def test_an_alias_brings_its_options(self):
        self.assertEqual(dagor.load("warcaby"), dagor.load("checkers", variant="brazilian"))
        self.assertNotEqual(dagor.load("warcaby"), dagor.load("checkers", variant="russian"))

    def test_a_plugin_loads_by_its_path(self):
        position = dagor.load(TREE / "tests/fixtures/bare_game.so").start().after("+2")
        self.assertEqual((str(position), position.board), ("[##........]", ()))

    def test_a_file_that_is_no_game_is_refused(self):
        self.assertRaisesRegex(ValueError, "no such file", dagor.load, "nowhere.so")
        self.assertRaisesRegex(ValueError, "it is text", dagor.load, __file__)
        self.assertRaisesRegex(
            ValueError, "a player, not a game", dagor.load, TREE / "lib/dagor/players/random.so"
        )

    def test_a_board_of_checkers_has_light_squares(self):
        board = dagor.load("checkers").position("B:WK1:B6").board
        self.assertEqual(["".join(row) for row in board[:2]], [" W . . .", ". b . . "])

    def test_a_position_that_recurs_is_equal_whatever_its_counters(self):
        start = position = dagor.load("checkers").position("W:WK1:BK32")
        for move in ("1-5", "32-28", "5-1", "28-32"):
            position = position.after(move)
        self.assertIn(position, {start})


class Secrets(unittest.TestCase):
    def setUp(self):
        self.whole = dagor.load("mtg").start(1)
        self.view = self.whole.view(self.whole.to_move)

    def test_a_turn_has_only_the_view(self):
        turn = dagor.Turn(self.whole)
        self.assertEqual((turn.position, turn.history), (self.view, []))
        self.assertNotEqual(self.view.text, self.whole.text)
        self.assertEqual((self.view.is_view, self.whole.is_view), (True, False))

    def test_each_sample_is_a_fresh_guess_that_fits_the_view(self):
        turn = dagor.Turn(self.whole)
        samples = {turn.sample() for _ in range(5)}
        self.assertEqual(len(samples), 5)
        self.assertEqual({sample.view(turn.seat) for sample in samples}, {self.view})

    def test_a_view_can_be_looked_ahead_from(self):
        self.assertEqual(self.view.moves, self.whole.moves)
        self.assertEqual(self.view.after("keep"), self.view.sample(0).after("keep"))

    def test_a_view_can_be_pickled(self):
        self.assertEqual(pickle.loads(pickle.dumps(self.view)), self.view)


class Reference(unittest.TestCase):
    def test_the_examples_in_the_docs_run(self):
        page = (Path(__file__).parents[2] / "docs/students/python.md").read_text()
        examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
        with contextlib.redirect_stdout(io.StringIO()) as out:
            for example in examples:
                exec(example, {"__name__": "__main__"})
        scores = [float(score) for score in re.findall(r"score ([\d.]+)%", out.getvalue())]
        self.assertEqual([score > 50 for score in scores], [True, True])


if __name__ == "__main__":
    unittest.main()
