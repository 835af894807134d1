"""Prints what the dagor package answers to many questions. Each build of it has to print the same.

Usage: transcript.py [GAMES_ON_EACH_BOARD]
"""

import sys
import zlib

import dagor
from dagor._host.dagor_seat import GAMES

BOARDS = {
    "d10": [None],
    "supergato": ["3x3", "4x4", "10x10"],
    "orugas": ["4x4", "5x8", "10x9"],
    "caballos": ["5x5", "5x8", "9x10"],
}
OPTIONS = [{"size": size} for size in ("2x5", "5x11", "big", " 6 X 7")] + [{"sise": 5}, {"q": 1}]


def answer(function, *arguments, **options):
    try:
        return repr(function(*arguments, **options))
    except (TypeError, ValueError) as error:
        return ascii(error)


def rough(position, seat):
    """With few values, moves tie, and the order of the search decides."""
    return zlib.crc32(position.text.encode()) % 3 - seat


def fine(position):
    return zlib.crc32(position.text.encode()) / 7e8 - 3


SEARCHES = [
    lambda turn: dagor.minimax(turn, rough, 3 if len(turn.moves) < 9 else 1),
    lambda turn: dagor.alphabeta(turn, rough, nodes=1500),
    lambda turn: dagor.alphabeta(turn, fine, 6, nodes=1000),
    lambda turn: dagor.mcts(turn, nodes=300 if len(turn.moves) < 20 else 20),
    lambda turn: dagor.mcts(turn, fine, nodes=120),
]


def misspelled(text, generator):
    place = generator.below(len(text))
    letter = generator.pick(["", *" ./01579xXoObBnNrA"])
    return text[:place] + letter + text[place + generator.below(2) :]


class Examiner(dagor.Player):
    """Plays at random, and prints all about each position on the way."""

    def choose(self, turn):
        position = turn.position
        self.describe(turn)
        if turn.random.chance(2 / (len(position.text) ** 0.5 + len(turn.moves))):
            for search in SEARCHES:
                print(search(turn), turn._report)
        return turn.random.pick(turn.moves)

    def on_end(self, turn):
        self.describe(turn)

    def describe(self, turn):
        position, game = turn.position, turn.game
        print(position, position.board, position.moves, position.to_move, position.winner)
        for text in position.text, misspelled(position.text, turn.random):
            print(answer(lambda text=text: (read := game.position(text), read.moves, read.winner)))
        kind = GAMES[game._rules.layout]
        players = kind._player_class("a"), kind._player_class("b")
        tuples = kind._for_text(*players, position.text)._parse(position.text)
        following = players[0].posiciones_siguientes(tuples)
        print(zlib.crc32(repr(following).encode()), [one.triunfo(tuples) for one in players])


def main(games):
    for name, sizes in BOARDS.items():
        print(dagor.load(name).summary, dagor.load(name).move_limit)
        print(answer(dagor.load, name.upper()), answer(dagor.load, f"{name}x"))
        for options in OPTIONS:
            print(answer(dagor.load, name, **options))
        for size in sizes:
            game = dagor.load(name, size=size) if size else dagor.load(name)
            print(dagor.match(game, Examiner, Examiner, games=games, seed=1, move_time=0))
            print(dagor.match(game, Examiner, games=games, seed=2, move_time=0, max_moves=7))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2)
