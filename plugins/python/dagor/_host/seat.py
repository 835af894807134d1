"""Runs a dagor.Player."""

from __future__ import annotations

import sys
from collections.abc import Callable

from .._backend import SPECTATOR, Report, State
from .._game import Game
from .._player import Player, chosen_value
from .._position import IllegalMove, Position
from .._turn import SeatContext, Turn
from .messages import NoMove

# What changes from one dagor_turn to the next: the state, the legal moves, the moves that are new
# in the history, moves_played, the clock and the outcome.
HostTurn = tuple[State, tuple[int, ...], tuple[int, ...], int, float, int]


def flush_prints() -> None:
    try:
        sys.stdout.flush()
    except (AttributeError, ValueError):  # A player may silence itself by replacing or closing it.
        return


class Seat:
    _context: SeatContext

    def __init__(
        self,
        player_class: type[Player],
        values: dict[str, object],
        game: Game,
        time_left: Callable[[], float],
    ) -> None:
        self._game = game
        self._time_left = time_left
        # Its constructor can read the parameters, whether or not it calls ours.
        self._player = player_class.__new__(player_class)
        vars(self._player).update(values)
        # That of a dataclass would set them back to their defaults.
        fields = getattr(player_class, "__dataclass_fields__", ())
        player_class.__init__(self._player, **{key: values[key] for key in values if key in fields})

    def begin(self, context: SeatContext, turn: HostTurn) -> None:
        self._context = context
        self._player.on_start(self._turn(turn))

    def choose(self, turn: HostTurn) -> tuple[int, Report | None]:
        given = self._turn(turn)
        position = given.position
        answer = self._player.choose(given)
        flush_prints()
        try:
            return chosen_value(answer, position), given._report
        except IllegalMove as error:
            raise NoMove(str(error)) from None

    def end(self, turn: HostTurn) -> None:
        self._player.on_end(self._turn(turn))
        flush_prints()

    def release(self) -> None:
        """Nothing here refers back to the player."""

    def _turn(self, turn: HostTurn) -> Turn:
        state, moves, new_history, moves_played, clock, outcome = turn
        context = self._context
        context.history += new_history
        position = Position(self._game, state, context.seat if context.start is None else SPECTATOR)
        position._legal = moves or None
        return Turn._of(context, position, moves_played, self._time_left, clock, outcome)
