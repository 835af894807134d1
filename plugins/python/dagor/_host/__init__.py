"""The Python half of the bridge, which runs one submission in a worker. bridge.cpp calls it."""

from __future__ import annotations

import builtins
import random
import sys
from collections.abc import Callable
from io import TextIOWrapper

from .._backend import Report, State
from .._drawing import Sink
from .._game import Game
from .._native import Rules
from .._parameters import Declaration, parameters_of
from .._player import Player
from .._turn import SeatContext
from .dagor_seat import GAMES, DagorSeat
from .messages import explain
from .seat import HostTurn, Seat
from .submission import PlayerClass, Submission

# Given up when memory runs out, so that there is room to say where that happened.
RESERVE_BYTES = 4 << 20


def _prepare_interpreter() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # So that a player's last lines are not lost in a buffer when it is ended.
            stream.reconfigure(line_buffering=True, errors="backslashreplace")
    vars(builtins).update(exit=sys.exit, quit=sys.exit)  # The site module would add them.


class Bridge:
    """A game is select, create, begin, choose for each move, and end.

    With kept state, the first two come only once.
    """

    _game: Game | None = None
    _class: PlayerClass | None = None
    _seat: Seat | DagorSeat

    def __init__(self, fields: bytes) -> None:
        _prepare_interpreter()
        self._reserve = bytes(RESERVE_BYTES)
        random.seed(0)
        self._submission = Submission(fields)
        self._submission.load()

    def summary(self) -> str:
        """The first line of the player's docstring."""
        classes = self._submission.classes
        text = classes[0].__doc__ if len(classes) == 1 else None
        return str(text or "").strip().partition("\n")[0].encode(errors="replace").decode()

    def layout(self) -> str:
        """That of the game that it plays, unless it has players for several, or for none."""
        submission = self._submission
        layouts = [name for name, game in GAMES.items() if submission.players_of(game)]
        is_typed = len(layouts) == 1 and not submission.players_of(None)
        return layouts[0] if is_typed and submission.failure is None else ""

    def select(self, table: object, game: bytes, wanted: str) -> tuple[Declaration, ...]:
        """Settles the game and the player's class, and gives that class's parameters."""
        self._game = self._game or Game(Rules(table, game, {}))  # A worker has one game.
        self._class = self._submission.choose_class(GAMES.get(self._game._rules.layout), wanted)
        self._parameters = parameters_of(self._class) if issubclass(self._class, Player) else {}
        return tuple(one._declaration(name.lower()) for name, one in self._parameters.items())

    def create(
        self,
        values: tuple[tuple[float, str], ...],
        time_left: Callable[[], float],
        sink: Sink | None,
    ) -> None:
        """`values` has a dagor_value for each parameter."""
        assert self._game is not None and self._class is not None
        if hasattr(self, "_seat"):  # The last game's tables are freed now, on no move's clock.
            self._seat.release()
            del self._seat
        self._sink = sink
        random.seed(0)  # A game's seed comes only with its first turn.
        if issubclass(self._class, Player):
            pairs = zip(self._parameters.items(), values, strict=True)
            named = {name: one._from_host(*value) for (name, one), value in pairs}
            self._seat = Seat(self._class, named, self._game, time_left)
        else:
            self._seat = DagorSeat(self._class, self._game._rules, self._submission.name)

    def begin(
        self,
        seat: int,
        seed: int,
        start: State,
        move_limit: int,
        names: tuple[str, str],
        increment: float,
        turn: HostTurn,
    ) -> None:
        random.seed(seed)
        context = SeatContext(seat, seed, start, move_limit)
        context.names, context.increment = names, increment
        context.sink = self._sink
        self._seat.begin(context, turn)

    def choose(self, turn: HostTurn) -> tuple[int, Report | None]:
        return self._seat.choose(turn)

    def end(self, turn: HostTurn) -> None:
        self._seat.end(turn)

    def explain(self, error: BaseException) -> tuple[int, str]:
        """The status and the message for what one of the other methods raised."""
        self._reserve = b""
        return explain(error, self._submission.sources, self._class)
