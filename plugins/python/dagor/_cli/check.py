"""A quick check of a player: short matches against `random`, on the smallest and largest boards."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from io import StringIO
from time import perf_counter, process_time

from .._game import Game, load
from .._grid import MAX_SIDE
from .._host.dagor_seat import GAMES
from .._local import match
from .._player import Player
from .._position import Move
from .._turn import Turn
from .entrant import Entrant, Fault
from .watchdog import Watchdog

GAMES_ON_EACH_BOARD = 4
# It goes over by a move from each seat on each board, at most.
SECONDS_IN_ALL = 10
NAMES = ("d10", "supergato", "orugas", "caballos")


@dataclass
class Findings:
    facts: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    problem: str | None = None
    failed_match: str = ""  # The options of a match that ends in the problem.


def check_player(
    text: str, game: Game | None, other_sizes: bool, seed: int, move_seconds: float
) -> Findings:
    """With no game, it tries each of Dagor's games that the file has a player for."""
    if ".py" not in text.lower():
        raise ValueError(f"'{text}' is not a .py file; name the one that has your player class")
    findings, tally, known_modules = Findings(), _Tally(), set(sys.modules)
    with Watchdog(move_seconds) as watchdog, _without_terminal():
        entrant = Entrant(text, watchdog)
        games = [game] if game is not None else _games_for(entrant)
        boards = _boards_of(games[0]) if len(games) == 1 and other_sizes else games
        for board in boards:
            trial = _Trial(tally, SECONDS_IN_ALL / len(boards))
            try:
                trial.play(entrant, board, seed, move_seconds)
            except (Fault, TimeoutError) as fault:
                findings.problem = str(fault)
                if trial.games:
                    findings.problem = f"In {_title(board)}, game {trial.games}: {fault}"
                    findings.failed_match = f"{_options(board)} --games {trial.games}"
                if trial.games and len(games) > 1:
                    findings.warnings.append("If it is meant for one game, name that with --game.")
                return findings
    limit = f", of the {move_seconds:g} s allowed" if move_seconds else ""
    findings.facts = [
        f"Against random, from both seats: {', '.join(map(_title, boards))}.",
        f"{tally.moves} moves; {tally.finished} games played to the end, "
        f"and {GAMES_ON_EACH_BOARD * len(boards) - tally.finished} cut short to save time.",
        f"Slowest move: {tally.slowest:.3f} s{limit}.",
    ]
    if move_seconds and tally.slowest > 0.9 * move_seconds:
        findings.warnings.append(
            "Its slowest move came within a tenth of the limit; a slower machine may time it out."
        )
    if tally.finished < len(boards):
        findings.warnings.append("It is slow, so few games were finished. Play a whole match too.")
    if tally.missed_win:
        findings.warnings.append(f"It misses a win in one: {tally.missed_win}")
    if packages := _installed_packages(set(sys.modules) - known_modules):
        findings.warnings.append(
            f"It imports {', '.join(packages)}. A grader has only Python's standard library, "
            "unless your course adds packages."
        )
    return findings


@contextmanager
def _without_terminal() -> Iterator[None]:
    """As on a grader, the player's prints are not shown, and it can read no input."""
    keyboard, sys.stdin = sys.stdin, StringIO()
    try:
        with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            yield
    finally:
        sys.stdin = keyboard


def _games_for(entrant: Entrant) -> list[Game]:
    games, submission = list(map(load, NAMES)), entrant.submission
    typed = [game for game in games if submission.players_of(GAMES[game._rules.layout])]
    return typed if typed and not submission.players_of(None) else games


def _boards_of(game: Game) -> list[Game]:
    least = getattr(GAMES.get(game._rules.layout), "_min_side", None)
    sizes = [(least, least), (MAX_SIDE, MAX_SIDE), (least, MAX_SIDE), (MAX_SIDE, least)]
    return [game, *(load(game.name, size=size) for size in sizes if least)]


def _title(game: Game) -> str:
    size = game._rules.options.get("size")
    return f"{game.name} (size={size})" if size else game.name


def _options(game: Game) -> str:
    size = game._rules.options.get("size")
    return f"--game {game.name} --size {size}" if size else f"--game {game.name}"


def _installed_packages(modules: set[str]) -> list[str]:
    return sorted(
        name
        for name in modules
        if name.isidentifier()
        and not name.startswith("_")
        and "-packages" in str(getattr(sys.modules[name], "__file__", ""))
    )


@dataclass
class _Tally:
    moves: int = 0
    finished: int = 0
    slowest: float = 0
    missed_win: str = ""


class _Trial(Player):
    """Stands in for the player on one board, and finishes a game itself if time runs short."""

    _player: Player | None = None

    def __init__(self, tally: _Tally, seconds: float) -> None:
        self._tally = tally
        self._seconds = seconds
        self._began = perf_counter()
        self.games = 0

    def play(self, entrant: Entrant, game: Game, seed: int, move_seconds: float) -> None:
        make_player = entrant.for_game(game)

        def next_game() -> Player:
            self.games += 1
            self._player = make_player() if self.games <= 2 or not self._is_late() else None
            return self

        next_game.__name__ = entrant.name
        match(game, next_game, games=GAMES_ON_EACH_BOARD, seed=seed, move_time=move_seconds)

    def on_start(self, turn: Turn) -> None:
        if self._player is not None:
            self._player.on_start(turn)

    def choose(self, turn: Turn) -> Move | str:
        if self._player is None:
            return turn.moves[0]
        began = process_time()
        move = self._player.choose(turn)
        self._note(turn, move, process_time() - began)
        if self._is_late():
            self._player = None
        return move

    def on_end(self, turn: Turn) -> None:
        if self._player is not None:
            self._player.on_end(turn)
            self._tally.finished += 1

    def _is_late(self) -> bool:
        return perf_counter() - self._began > self._seconds * self.games / GAMES_ON_EACH_BOARD

    def _note(self, turn: Turn, move: Move | str, seconds: float) -> None:
        tally, position = self._tally, turn.position
        tally.moves += 1
        tally.slowest = max(tally.slowest, seconds)
        if not tally.missed_win and not position.is_view:
            wins = [one for one in position.moves if position.after(one).winner == turn.seat]
            if wins and move not in wins:
                tally.missed_win = f"at '{position.text}' it plays {move}, where {wins[0]} wins."
