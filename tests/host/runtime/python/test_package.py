"""The dagor package, as a student's own script uses it. submission_test.cpp runs this."""

import ast
import contextlib
import csv
import io
import json
import pydoc
import random
import sys
import time
import unittest
from pathlib import Path
from unittest import mock

import dagor

DATA = Path(__file__).parents[3] / "data" / "dagor"
NAMES = {
    "d10": "D10",
    "supergato": "SuperGato",
    "orugas": "Orugas",
    "caballos": "CaballosBailadores",
}


def position_of(game, text):
    """Written apart from the package's own reader, which it thereby checks."""
    *fields, side = text.split()
    if game == "d10":
        return (side, int(fields[0]))
    if game == "caballos":
        size = map(int, fields[0].split("x"))
        return (side, *size, *[(int(piece[2]), int(piece[3])) for piece in fields[1:]])
    rows = fields[0].split("/")
    return (side, tuple(tuple(" " if cell == "." else cell for cell in row) for row in rows))


def after(game, position, move):
    side = position[0]
    other = {"A": "B", "B": "A" if game == "d10" else "N", "N": "B", "X": "O", "O": "X"}[side]
    if game == "d10":
        return (other, position[1] + int(move))
    cell = (int(move[0]), int(move[1]))
    if game == "caballos":
        knights = (cell, position[6]) if side == "B" else (position[5], cell)
        return (other, *position[1:5], *knights)
    body = side.lower() if game == "orugas" else side
    rows = [[body if letter == side else letter for letter in row] for row in position[1]]
    rows[cell[0]][cell[1]] = side
    return (other, tuple(map(tuple, rows)))


def seated(game, position, kind=""):
    """Two players, by symbol, in a game of this position's size."""
    players = [getattr(dagor, f"Jugador{NAMES[game]}{kind}")(name) for name in "AB"]
    if game in ("d10", "caballos"):
        size = position[1:3] if game == "caballos" else ()
    else:
        size = (len(position[1]), len(position[1][0]))
    getattr(dagor, f"Juego{NAMES[game]}")(*players, *size)
    return {player.simbolo: player for player in players}


def table(name):
    with open(DATA / name) as file:
        return [row for row in csv.DictReader(file, delimiter="\t") if row["game"] in NAMES]


def play(game, **options):
    """What inicia returns, and what it prints."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        return game.inicia(**options), printed.getvalue()


def d10_with(tira, seat=0):
    players = [dagor.JugadorD10Estrategico("other")]
    players.insert(seat, type("Mine", (dagor.JugadorD10,), {"tira": tira})("mine"))
    return dagor.JuegoD10(*players)


class Rules(unittest.TestCase):
    def test_dagors_games_hold_move_for_move(self):
        rows = [json.loads(line) for line in (DATA / "games.jsonl").read_text().splitlines()]
        self.assertEqual(len(rows), 64)
        for row in rows:
            name = row["game"]
            position = position_of(name, row["steps"][0]["position"])
            players = seated(name, position)
            game = players[position[0]].juego
            for step in row["steps"]:
                self.assertEqual(position, position_of(name, step["position"]))
                self.assertEqual(position, game._parse(step["position"]))
                expected = tuple(after(name, position, move) for move in step["legal"])
                self.assertEqual(players[position[0]].posiciones_siguientes(position), expected)
                self.assertEqual(game.posiciones_siguientes(position), expected)
                self.assertEqual([game._move_text(position, p) for p in expected], step["legal"])
                self.assertIsNone(players[position[0]].triunfo(position))
                self.assertFalse(game.juego_terminado(position))
                position = after(name, position, step["move"])
            self.assertEqual(position, position_of(name, row["final"]))
            self.assertEqual(game.juego_terminado(position), row["over"])
            for symbol, player in players.items():
                self.assertEqual(player.triunfo(position), row["winner"])
                self.assertEqual(game.triunfo(player, position), symbol == row["winner"])

    def test_strategic_players_pick_dagors_moves(self):
        rows = table("strategic.tsv")
        self.assertEqual(len(rows), 50)
        for row in rows:
            position = position_of(row["game"], row["position"])
            player = seated(row["game"], position, "Estrategico")[position[0]]
            self.assertEqual(player.tira(position), after(row["game"], position, row["move"]))

    def test_random_players_take_a_win(self):
        position = position_of("supergato", "..../.XX./OO../.... X")
        player = seated("supergato", position, "Aleatorio")["X"]
        self.assertEqual(player.tira(position), after("supergato", position, "10"))

    def test_odd_positions_get_dagors_answers(self):
        rows = [ast.literal_eval(line) for line in (DATA / "odd.txt").read_text().splitlines()]
        self.assertEqual(len(rows), 80)
        for name, size, position, answers in rows:
            first, second = (getattr(dagor, f"Jugador{name}Aleatorio")(one) for one in "ab")
            game = getattr(dagor, f"Juego{name}")(first, second, *size)
            ours = (
                len(game.posiciones_siguientes(position)),
                game.juego_terminado(position),
                (first.triunfo(position), second.triunfo(position)),
                (game.triunfo(first, position), game.triunfo(second, position)),
                first.heuristica(position),
            )
            self.assertEqual(ours, answers, position)

    def test_impossible_positions_get_an_answer(self):
        orugas, supergato = dagor.JugadorOrugas("a"), dagor.JugadorSuperGato("a")
        headless = position_of("orugas", "bb../..../..N./.... B")
        self.assertEqual(orugas.posiciones_siguientes(headless), ())
        self.assertEqual(orugas.triunfo(headless), "N")
        two_heads = position_of("orugas", "B?../..B./..../.... B")
        self.assertEqual(len(orugas.posiciones_siguientes(two_heads)), 7)
        won = position_of("supergato", "XXX/XX./... X")
        self.assertEqual(len(supergato.posiciones_siguientes(won)), 4)
        self.assertEqual(supergato.triunfo(won), "X")
        knights = dagor.JugadorCaballosBailadores("a")
        lost = ("B", 5, 5, (0, 0), (1, 1), (-1, 99), (2, 2))
        self.assertEqual(knights.posiciones_siguientes(lost), ())

    def test_positions_may_be_built_from_lists_and_strings(self):
        player = dagor.JugadorOrugas("a")
        built = ["b".upper(), [list("bb  "), "    ", [" ", "b".upper(), "N", " "], "    "]]
        expected = player.posiciones_siguientes(position_of("orugas", "bb../..../.BN./.... B"))
        self.assertEqual(player.posiciones_siguientes(built), expected)
        self.assertEqual(len(set(expected)), 3)

    def test_what_is_no_position_raises(self):
        for player in dagor.JugadorOrugas("a"), dagor.JugadorCaballosBailadores("a"):
            self.assertRaises(TypeError, player.posiciones_siguientes, None)
            for bad in (), ("B", ()), ("B", ("  ", " ")), ("B", [" "] * 11), ("B", [" " * 11]):
                self.assertRaises(ValueError, player.posiciones_siguientes, bad)

    def test_the_rules_keep_no_reference(self):
        player, position = dagor.JugadorOrugas("a"), position_of("orugas", "B.../..../..N./.... B")
        before = [sys.getrefcount(row) for row in position[1]]
        player.posiciones_siguientes(position)
        player.triunfo(position)
        self.assertEqual([sys.getrefcount(row) for row in position[1]], before)


class Interface(unittest.TestCase):
    def test_a_star_import_brings_what_players_count_on(self):
        names = {}
        exec("from dagor import *", names)
        self.assertEqual((names["choice"], names["randint"]), (random.choice, random.randint))
        self.assertIs(names["time"], time)
        self.assertLessEqual({"TiroInvalido", "TiemploLimiteExcedido", "DAGOR_VERSION"}, {*names})

    def test_players_know_their_game_and_each_other(self):
        first, second = dagor.JugadorOrugas("Ana"), dagor.JugadorOrugasAleatorio("Azar")
        game = dagor.JuegoOrugas(first, second, 5, 8)
        self.assertEqual(str(first), "Ana (alias 'B') [JugadorOrugas]")
        self.assertEqual((first._nombre, first._simbolo, first._juego), ("Ana", "B", game))
        self.assertEqual((first.contrario.simbolo, first._contrario.contrario), ("N", first))
        self.assertEqual((game.renglones, game.columnas, game.simbolo_contrario("N")), (5, 8, "B"))
        self.assertEqual(str(dagor.JugadorD10("Ana")), "Ana [JugadorD10]")

    def test_games_refuse_wrong_sizes_and_players(self):
        for name, least in ("SuperGato", 3), ("Orugas", 4), ("CaballosBailadores", 5):
            game, player = getattr(dagor, f"Juego{name}"), getattr(dagor, f"Jugador{name}")
            self.assertEqual(game(player("a"), player("b"), least, 10).renglones, least)
            self.assertRaises(ValueError, game, player("a"), player("b"), least - 1, 10)
            self.assertRaises(ValueError, game, player("a"), player("b"), least, 11)
            self.assertRaises(TypeError, game, player("a"), dagor.JugadorD10("b"), 5, 5)

    def test_help_explains_each_position(self):
        for name in NAMES.values():
            text = pydoc.render_doc(getattr(dagor, f"Jugador{name}"))
            self.assertIn("Una posición es la tupla (", text)


class Matches(unittest.TestCase):
    def test_player_one_keeps_its_symbol_and_the_first_move_alternates(self):
        openings = []

        class Watcher(dagor.JugadorOrugasAleatorio):
            def tira(self, posicion):
                if self.juego._num_tiro == 1:
                    openings.append((self.nombre, self.simbolo, posicion))
                return super().tira(posicion)

        random.seed(1)
        result, printed = play(dagor.JuegoOrugas(Watcher("1"), Watcher("2"), 5, 8), veces=4)
        self.assertEqual([opening[:2] for opening in openings], [("1", "B"), ("2", "N")] * 2)
        self.assertEqual(len({opening[2][1] for opening in openings}), 4)
        wins = [printed.count(f"Gana {name} (") for name in "12"]
        self.assertEqual(result, ("normal", *wins, 0))
        self.assertIn(f"Victorias de 1 (alias 'B') [Watcher]: {wins[0]}", printed)

    def test_every_game_plays_to_its_end(self):
        for name, size in ("SuperGato", (3, 4)), ("CaballosBailadores", (5, 8)), ("D10", ()):
            player = getattr(dagor, f"Jugador{name}Aleatorio")
            game = getattr(dagor, f"Juego{name}")(player("a"), player("b"), *size)
            result, printed = play(game, veces=20, delta_max=60)
            self.assertEqual((result[0], sum(result[1:])), ("normal", 20))
            self.assertEqual(printed.count("Nadie gana."), result[3])

    def test_two_players_with_one_name_are_told_apart(self):
        game = dagor.JuegoD10(dagor.JugadorD10Estrategico("a"), dagor.JugadorD10Estrategico("a"))
        self.assertEqual(play(game, veces=3)[0], ("normal", 2, 1, 0))

    def test_the_last_allowed_move_may_win(self):
        game = dagor.JuegoD10(dagor.JugadorD10Estrategico("a"), dagor.JugadorD10Estrategico("b"))
        self.assertEqual(play(game, tiros_max=7)[0], ("normal", 1, 0, 0))
        self.assertEqual(play(game, tiros_max=6)[0], ("normal", 0, 0, 1))

    def test_a_fault_loses_the_match(self):
        result, printed = play(d10_with(lambda self, posicion: posicion), veces=5)
        self.assertEqual(result, ("default", 0, 1, 0))
        self.assertIn("TiroInvalido", printed)
        result, printed = play(d10_with(lambda self, posicion: 1 / 0, seat=1))
        self.assertEqual(result, ("default", 1, 0, 0))
        self.assertIn("ZeroDivisionError", printed)
        self.assertNotIn("_match.py", printed)

    def test_an_endless_loop_is_stopped(self):
        def stubborn(self, posicion):
            while True:
                with contextlib.suppress(Exception):
                    time.sleep(1)

        result, printed = play(d10_with(stubborn), delta_max=0.02)
        self.assertEqual(result, ("default", 0, 1, 0))
        self.assertIn("TiemploLimiteExcedido", printed)

    def test_ctrl_c_disqualifies_nobody(self):
        interrupted = d10_with(mock.Mock(side_effect=KeyboardInterrupt))
        self.assertRaises(KeyboardInterrupt, play, interrupted)

    def test_a_person_is_asked_again_and_is_not_timed(self):
        game = dagor.JuegoD10(dagor.JugadorD10Interactivo("a"), dagor.JugadorD10Interactivo("b"))
        with mock.patch("builtins.input", side_effect=["3", " 2 ", "2", "2", "2", "2"]):
            result, printed = play(game, delta_max=1e-6)
        self.assertEqual(result, ("normal", 1, 0, 0))
        self.assertIn("'3' no es", printed)


if __name__ == "__main__":
    unittest.main()
