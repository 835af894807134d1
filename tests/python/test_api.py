"""dagor.Player and all that it uses, on Dagor's four games.

It needs only `dagor` on the path, and passes with the native module and without it.
"""

import contextlib
import copy
import io
import itertools
import math
import pickle
import random
import time
import unittest
from functools import partial
from types import SimpleNamespace

import dagor

GAMES = ("d10", "supergato", "orugas", "caballos")


def at(game, text, **options):
    return dagor.load(game, **options).position(text)


def texts(moves):
    return " ".join(map(str, moves))


def player(choose):
    """A player's class, from a function of the turn."""
    return type("Bot", (dagor.Player,), {"choose": lambda self, turn: choose(turn)})


First = player(lambda turn: turn.moves[0])


class Games(unittest.TestCase):
    def test_a_game_says_what_it_is(self):
        game = dagor.load("supergato", size="3x5")
        self.assertEqual(repr(game), "<Game supergato size=3x5>")
        self.assertEqual((game.name, game.move_limit, game.has_secrets), ("supergato", 200, False))
        self.assertEqual([game.seat_name(0), game.seat_name(1)], ["X", "O"])
        self.assertRaises(ValueError, game.seat_name, 2)

    def test_games_are_equal_when_their_options_are(self):
        self.assertEqual(dagor.load("orugas"), dagor.load("Orugas", size=(5, 8)))
        self.assertNotEqual(dagor.load("orugas"), dagor.load("orugas", size="8x5"))
        self.assertEqual(len({dagor.load(name) for name in GAMES * 2}), 4)

    def test_what_is_unknown_is_refused_by_name(self):
        self.assertRaisesRegex(ValueError, "orgas", dagor.load, "orgas")
        self.assertRaisesRegex(ValueError, "tamano", dagor.load, "orugas", tamano="5x5")
        self.assertRaisesRegex(ValueError, "size", dagor.load, "orugas", size="3x11")
        self.assertRaisesRegex(ValueError, "'12 Q' is no position of d10", at, "d10", "12 Q")
        self.assertRaises(ValueError, at, "d10", "4 A\0x")

    def test_a_seed_decides_the_start(self):
        game = dagor.load("orugas", size="4x4")
        self.assertEqual(game.start(17422898393080309576).text, "N.../..B./..../.... B")
        self.assertEqual(game.start(-1), game.start(2**64 - 1))


class Positions(unittest.TestCase):
    def test_a_position_shows_itself(self):
        position = at("supergato", "X../.O./... X", size="3x3")
        self.assertEqual(position.board, (("X", ".", "."), (".", "O", "."), (".", ".", ".")))
        self.assertEqual(str(position), "    0 1 2\n 0  X . .\n 1  . O .\n 2  . . .")
        self.assertEqual(repr(position), "<Position of supergato: X../.O./... X>")
        self.assertEqual(texts(position.moves), "01 02 10 12 20 21 22")
        self.assertEqual(f"{position.moves[:1]} {position.moves[0]:>3}", "[<Move 01>]  01")

    def test_each_game_has_its_own_board_or_none(self):
        board = at("caballos", "5x8 rB13 rN36 cB20 cN07 B").board
        self.assertEqual([board[1][3], board[2][0], board[0][0]], ["rB", "cB", "."])
        self.assertEqual(at("orugas", "bB../..../..N./.... N", size="4x4").board[0], (*"bB..",))
        self.assertEqual(at("d10", "4 A").board, ())

    def test_any_other_game_has_a_board_if_its_text_begins_with_rows(self):
        def board(text):
            rules = SimpleNamespace(board=lambda state: None, format_state=str)
            return dagor.Position(dagor.Game(rules), text).board

        self.assertEqual(board("a./.b A"), (("a", "."), (".", "b")))
        self.assertEqual([board("3/5 A"), board("abc/de A"), board("10 20 A")], [(), (), ()])

    def test_a_move_leads_to_a_new_position(self):
        before = at("d10", "8 B")
        going, won = (before.after(move) for move in before.moves)
        self.assertEqual((before.text, before.to_move), ("8 B", 1))
        self.assertEqual((going.to_move, going.over, going.winner), (0, False, None))
        self.assertEqual((won.over, won.winner, won.moves), (True, 1, []))
        self.assertEqual(before.after("2"), won)

    def test_a_draw_has_no_winner(self):
        drawn = at("supergato", "XOX/OXO/XOX O", size="3x3")
        self.assertEqual((drawn.over, drawn.winner), (True, None))

    def test_a_move_that_is_not_legal_is_refused(self):
        two, last = at("d10", "0 A").move("2"), at("d10", "9 A")
        self.assertRaisesRegex(dagor.IllegalMove, "9 A\nlegal moves: 1$", last.after, two)
        self.assertRaisesRegex(dagor.IllegalMove, "the game is over", last.after("1").after, "1")
        self.assertRaises(TypeError, last.after, 1)
        self.assertRaises(dagor.IllegalMove, dagor.Move, two.value, last)
        self.assertEqual(at("d10", "3 A").after(two).text, "5 B")

    def test_equal_positions_are_one_key(self):
        start = dagor.load("supergato").start()
        one = start.after("00").after("11").after("22")
        seen = {one: "seen"}
        self.assertIn(dagor.load("supergato").start().after("22").after("11").after("00"), seen)
        self.assertNotIn(start.after("11").after("00").after("22"), seen)
        self.assertNotEqual(start, dagor.load("supergato", size="5x5").start())

    def test_moves_break_ties_and_are_keys(self):
        start = dagor.load("supergato").start()
        self.assertEqual(str(max((0, move) for move in start.moves)[1]), "33")
        self.assertEqual(len({*start.moves, *start.after("00").moves}), 16)

    def test_changing_a_list_of_moves_changes_no_position(self):
        start = dagor.load("d10").start()
        start.moves.clear()
        self.assertEqual(len(start.moves), 2)

    def test_positions_can_be_copied_and_pickled(self):
        position = dagor.load("orugas", size="4x6").start(5)
        turn = copy.deepcopy(dagor.Turn(position))
        self.assertEqual((turn.position, turn.moves), (position, position.moves))
        table = pickle.loads(pickle.dumps({position: position.moves[1]}))
        self.assertEqual(str(table[position]), str(position.moves[1]))


class Generator(unittest.TestCase):
    def test_it_is_splitmix64(self):
        generator = dagor.Random(0)
        self.assertEqual(generator.next(), 0xE220A8397B1DCDAF)
        self.assertEqual(generator.below(1000), 0x6E789E6A * 1000 >> 32)
        self.assertEqual(generator.real(), (0x06C45D188009454F >> 11) / 2**53)

    def test_it_reaches_both_ends_and_every_order(self):
        generator, orders = dagor.Random(1), set()
        self.assertEqual({generator.between(-1, 1) for _ in range(50)}, {-1, 0, 1})
        for _ in range(100):
            generator.shuffle(items := [1, 2, 3])
            orders.add(tuple(items))
        self.assertEqual(orders, set(itertools.permutations([1, 2, 3])))
        self.assertRaises(IndexError, generator.pick, [])
        self.assertRaises(ValueError, generator.below, 0)


class Parameters(unittest.TestCase):
    class Bot(dagor.Player):
        depth = dagor.Integer(4, 1, 9, budget=True)
        king = dagor.Real(1.5, 0, 3)
        loud = dagor.Boolean(False)
        style = dagor.Choice("shy", ["bold", "shy"])
        file = dagor.Text("a.json")

    def test_each_object_has_its_own_values(self):
        self.assertEqual(self.Bot(depth=2).depth, 2)
        self.assertEqual(
            repr(self.Bot(king=2)), "Bot(depth=4, king=2.0, loud=False, style='shy', file='a.json')"
        )

    def test_a_value_that_does_not_fit_is_refused(self):
        wrong = [("depth", 10), ("depth", 2.5), ("king", "1"), ("loud", 2), ("style", "x")]
        for name, value in [*wrong, ("king", math.nan), ("file", 3)]:
            self.assertRaisesRegex(ValueError, f"^{name} cannot be", self.Bot, **{name: value})
        self.assertRaisesRegex(TypeError, "no parameter 'dept'; it has depth", self.Bot, dept=1)

    def test_a_declaration_that_cannot_work_is_refused(self):
        self.assertRaisesRegex(ValueError, "the default cannot be 0", dagor.Integer, 0, 1, 5)
        self.assertRaisesRegex(ValueError, "finite range", dagor.Real, 0, 0, math.inf)
        self.assertRaisesRegex(ValueError, "one word", dagor.Choice, "a", ["a", "b c"])
        with self.assertRaisesRegex(ValueError, "rename the parameter 'año'"):
            type("Bot", (dagor.Player,), {"año": dagor.Boolean(True)})


class Matches(unittest.TestCase):
    def test_the_games_are_the_hosts(self):
        """These are from its records, for the same options."""
        result = dagor.match(dagor.load("orugas", size="4x4"), "random", games=2, seed=7)
        self.assertEqual(
            [(texts(game.moves), game.p1_seat, game.winner) for game in result.games],
            [
                ("02 30 32 31 22 01 23 11 13 10 03 20 33 21", 0, 1),
                ("02 30 03 31 13 32 23 22 33 21", 1, 1),
            ],
        )
        self.assertEqual(
            str(result), "random against random-2: 1 won, 0 drawn, 1 lost; score 50.0%"
        )
        varied = dagor.match(
            "caballos", "random", games=2, seed=7, random_plies=3, fixed_seats=True
        ).games[1]
        self.assertEqual((varied.start.text, varied.p1_seat), ("5x8 rB41 rN36 cB35 cN21 N", 0))
        self.assertEqual(texts(varied.moves), "00 14 21 35 40 43 21 24 13 36")

    def test_a_player_is_told_the_game_so_far(self):
        calls = []

        class Witness(First):
            def on_start(self, turn):
                calls.append((turn.seat, turn.opponent, turn.names, turn.move_number))
                assert turn.random.next() == dagor.Random(turn.seed).next()

            def on_end(self, turn):
                calls.append((turn.start.text, texts(turn.history), turn.winner, turn.moves))

        dagor.match("d10", Witness, First, games=2, position="7 B")
        self.assertEqual(
            calls,
            [
                (1, 0, ("Bot", "Witness"), 1),
                ("7 B", "1 1 1", 1, []),
                (0, 1, ("Witness", "Bot"), 2),
                ("7 B", "1 1 1", 1, []),
            ],
        )

    def test_drawing_is_accepted_and_changes_no_game(self):
        kept = []

        class Artist(First):
            def choose(self, turn):
                kept.append(bool(turn.draw))
                turn.draw.mark((0, 1), "red")
                turn.draw.arrow("00", turn.moves[0], colour="green")
                turn.draw.label(turn.moves[0], 0.5)
                turn.draw.line(turn.moves[:1])
                turn.draw.note("depth", 3)
                return super().choose(turn)

        drawn, plain = (dagor.match("orugas", one, seed=1).games[0] for one in (Artist, First))
        self.assertEqual(texts(drawn.moves), texts(plain.moves))
        self.assertEqual(set(kept), {False})

    def test_a_class_makes_an_object_for_each_game(self):
        class Counter(First):
            games = 0

            def on_end(self, turn):
                self.games += 1
                counts.append(self.games)

        counts = []
        dagor.match("d10", Counter, games=2)
        dagor.match("d10", Counter(), games=2)
        self.assertEqual(counts, [1, 1, 1, 2])

    def test_the_move_limit_draws(self):
        result = dagor.match("d10", First, First, max_moves=3)
        self.assertEqual((result.draws, len(result.games[0].moves), result.score), (1, 3, 0.5))

    def test_each_player_has_the_random_module_to_itself(self):
        def draws(other):
            seen = []
            witness = player(lambda turn: seen.append(random.random()) or turn.moves[0])
            dagor.match("d10", witness, other)
            return seen

        before = random.getstate()
        self.assertEqual(draws(First), draws(player(lambda turn: random.choice(turn.moves[:1]))))
        self.assertEqual(len(set(draws(First))), 5)
        self.assertEqual(random.getstate(), before)

    def test_a_moves_text_is_a_move(self):
        result = dagor.match("d10", player(lambda turn: "2"), player(lambda turn: "2"))
        self.assertEqual(texts(result.games[0].moves), "2 2 2 2 2")

    def test_a_wrong_answer_is_explained(self):
        for choose, advice in [
            (lambda turn: None, "`return` missing"),
            (lambda turn: 1, "not its score or its place"),
            (lambda turn: "3", "returned: '3'"),
            (lambda turn: (0, turn.moves[0]), "not in a tuple"),
            (lambda turn: turn.after("1"), "not the position"),
            (lambda turn: turn.game.start().move("2"), "a move of another position"),
        ]:
            with self.assertRaisesRegex(dagor.IllegalMove, f"(?s)^Bot returned.*{advice}"):
                dagor.match("d10", player(choose), position="9 A")

    def test_a_late_move_stops_the_match(self):
        def dawdle(turn):
            while turn.time_left > 0:
                pass
            return turn.moves[0]

        with self.assertRaisesRegex(TimeoutError, "where it had 0.01 s"):
            dagor.match("d10", player(dawdle), move_time=0.01)
        self.assertEqual(dagor.Turn(at("d10", "0 A"), seconds=0).time_left, math.inf)

    def test_what_is_no_player_is_refused(self):
        self.assertRaisesRegex(TypeError, "not 'mcts'", dagor.match, "d10", First, "mcts")
        self.assertRaisesRegex(TypeError, "derive from dagor.Player", dagor.match, "d10", dict)
        self.assertRaisesRegex(ValueError, "over", dagor.match, "d10", First, position="10 A")

    def test_a_game_can_be_shown(self):
        with contextlib.redirect_stdout(io.StringIO()) as out:
            dagor.match("d10", First, position="9 A", show=True)
        self.assertRegex(out.getvalue(), r"(?s)1\. Bot plays 1\n.*Bot wins")


def freedom(position, me):
    return len(position.moves) * (1 if position.to_move == me else -1)


class Searches(unittest.TestCase):
    SEARCHES = (
        partial(dagor.minimax, depth=3),
        partial(dagor.alphabeta, depth=3),
        partial(dagor.mcts, nodes=60),
    )

    def test_each_finds_a_forced_win(self):
        for search, (text, best) in itertools.product(self.SEARCHES, [("5 A", "2"), ("6 B", "1")]):
            self.assertEqual(str(search(dagor.Turn(at("d10", text)), lambda position: 0)), best)
        self.assertEqual(str(dagor.mcts(dagor.Turn(at("d10", "2 A")), nodes=500)), "2")

    def test_the_heuristic_is_for_the_seat_that_searches(self):
        def corner(position, me):
            return position.board[3][3] == position.game.seat_name(me)

        turn = dagor.Turn(dagor.load("supergato").start().after("00"))
        self.assertEqual(str(dagor.minimax(turn, corner, 1)), "33")
        self.assertEqual(str(dagor.alphabeta(turn, corner, 2)), "33")

    def test_a_heuristic_gets_a_seat_only_if_it_needs_one(self):
        class Judge:
            def one(self, position, weight="kept"):
                seen.append(weight)
                return 0

            def __call__(self, position, me):
                seen.append(me)
                return 0

        seen = []
        for heuristic in (Judge().one, Judge(), Judge().__call__, partial(Judge.one, None)):
            dagor.minimax(dagor.Turn(at("d10", "0 B")), heuristic, 1)
        self.assertEqual(seen[::2], ["kept", 1, 1, "kept"])

    def test_a_bad_heuristic_is_explained(self):
        turn = dagor.Turn(dagor.load("supergato", size="10x10").start(), seconds=0)
        for search in self.SEARCHES:
            self.assertRaises(ZeroDivisionError, search, turn, lambda position: 1 / 0)
            self.assertRaisesRegex(TypeError, "returned None", search, turn, lambda position: None)
            self.assertRaisesRegex(ValueError, "NaN", search, turn, lambda position: math.nan)
            self.assertRaisesRegex(TypeError, "has to be a function", search, turn, 0.5)
            self.assertRaisesRegex(TypeError, "the turn first", search, turn.position, freedom)
            self.assertRaisesRegex(ValueError, "over", search, dagor.Turn(at("d10", "10 A")), hash)

    def test_a_search_stops_inside_the_clock(self):
        start = dagor.load("orugas", size="10x10").start(1)
        for search in (
            partial(dagor.minimax, depth=40),
            partial(dagor.alphabeta, seconds=math.inf),
            partial(dagor.mcts, nodes=10**9),
        ):
            began = time.process_time()
            self.assertIn(search(dagor.Turn(start, seconds=0.05), freedom), start.moves)
            self.assertLess(time.process_time() - began, 0.5)


class Names(unittest.TestCase):
    def test_import_star_hides_none_of_a_students_own_names(self):
        names = {"minimax": "mine", "Player": "mine", "Random": "mine"}
        exec("from dagor import *", names)
        self.assertEqual({names["minimax"], names["Player"], names["Random"]}, {"mine"})


if __name__ == "__main__":
    unittest.main()
