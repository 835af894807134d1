"""All that a player is given when it is asked for a move."""

from __future__ import annotations

from collections.abc import Callable
from time import process_time

from ._backend import DRAW, ONGOING, Report, State
from ._drawing import NO_DRAWING, Drawing, Sink
from ._game import Game
from ._position import Move, Position
from ._random import Random, seed_bits

FOREVER = float("inf")


def countdown(seconds: float) -> Callable[[], float]:
    """Gives what is left of so many seconds of CPU, from now on. 0 is no limit."""
    deadline = process_time() + (seconds or FOREVER)
    return lambda: deadline - process_time()


class SeatContext:
    """What stays the same for one seat during one game, and the moves so far."""

    def __init__(self, seat: int, seed: int, start: State, move_limit: int) -> None:
        self.seat = seat
        self.seed = seed
        self.random = Random(seed)
        self.start = start  # None in a game with secrets, which has no history either.
        self.history: list[int] = []
        self.move_limit = move_limit
        self.names = ("", "")
        self.increment = 0.0
        self.sink: Sink | None = None


class Turn:
    """What `choose` is given. Return one of its `moves`.

    To try a player on one position, make a turn yourself:

        MyBot().choose(dagor.Turn(game.position("..../.B../..../..N. B")))
    """

    moves: list[Move]
    """The legal moves, in the game's order."""

    _context: SeatContext
    _position: Position
    _moves_played: int
    _time_left: Callable[[], float]
    _clock: float
    _outcome: int
    _report: Report | None = None

    def __init__(self, position: Position, *, seed: int = 0, seconds: float = 2) -> None:
        """The turn of the seat to move, which has so many `seconds`, or no limit for 0."""
        if not isinstance(position, Position):
            raise TypeError(f"a turn is made from a Position, not from {position!r}")
        game, seat = position.game, position.to_move
        start = None if game.has_secrets else position._state
        context = SeatContext(seat, seed_bits(seed), start, game.move_limit)
        outcome = game._rules.outcome(position._state)
        turn = Turn._of(context, position.view(seat), 0, countdown(seconds), FOREVER, outcome)
        vars(self).update(vars(turn))

    @classmethod
    def _of(
        cls,
        context: SeatContext,
        position: Position,
        moves_played: int,
        time_left: Callable[[], float],
        clock: float = FOREVER,
        outcome: int = ONGOING,
    ) -> Turn:
        """A turn of a game that is being played."""
        turn = cls.__new__(cls)
        turn._context = context
        turn._position = position
        turn._moves_played = moves_played
        turn._time_left = time_left
        turn._clock = clock
        turn._outcome = outcome
        turn.moves = position.moves if outcome == ONGOING else []
        return turn

    def __repr__(self) -> str:
        where = f"{self.game.name}, move {self.move_number}, seat {self.seat}"
        return f"<Turn of {where}: {self._position.text}>"

    @property
    def position(self) -> Position:
        """Where the game stands. In a game with secrets, it is what your seat may see."""
        return self._position

    @property
    def game(self) -> Game:
        """The game that is being played."""
        return self._position._game

    def sample(self) -> Position:
        """A whole position that `position` could be: the secrets, if any, are guessed afresh."""
        position = self._position
        return position.sample(self.random.next()) if position.is_view else position

    def after(self, move: Move | str) -> Position:
        """The position after one of `moves`, from a fresh `sample()`."""
        return self.sample().after(move)

    @property
    def seat(self) -> int:
        """Yours: 0 or 1."""
        return self._context.seat

    @property
    def opponent(self) -> int:
        """The other seat."""
        return 1 - self._context.seat

    @property
    def names(self) -> tuple[str, str]:
        """The players' names, by seat."""
        return self._context.names

    @property
    def move_number(self) -> int:
        """1 during the first move of the game. It counts the moves of both seats."""
        return self._moves_played + 1

    @property
    def move_limit(self) -> int:
        """The game is drawn after this many moves. 0 is never."""
        return self._context.move_limit

    @property
    def start(self) -> Position:
        """Where `history` starts: the game's start or, in a game with secrets, `position`."""
        start = self._context.start
        return self._position if start is None else Position(self.game, start)

    @property
    def history(self) -> list[Move]:
        """The moves since `start`. There are none in a game with secrets."""
        moves, position = [], self.start
        for value in self._context.history[: self._moves_played]:
            moves.append(Move(value, position))
            position = position.after(moves[-1])
        return moves

    @property
    def winner(self) -> int | None:
        """In `on_end`, the seat that won, with faults and limits counted. None is a draw."""
        return None if self._outcome in (ONGOING, DRAW) else self._outcome

    @property
    def time_left(self) -> float:
        """Seconds of CPU that are left for this move, right now. Infinity if there is no limit."""
        return self._time_left()

    @property
    def clock(self) -> float:
        """Seconds on your clock for the whole game when this move began, or infinity."""
        return self._clock

    @property
    def increment(self) -> float:
        """Seconds that are added to that clock after each move."""
        return self._context.increment

    @property
    def seed(self) -> int:
        """What `random` began this game with. It is the same all game."""
        return self._context.seed

    @property
    def random(self) -> Random:
        """A generator that is seeded for this game, so that a match can be played again."""
        return self._context.random

    @property
    def draw(self) -> Drawing:
        """Draws on the replay of this move: `turn.draw.label(move, score)`."""
        sink = self._context.sink
        return NO_DRAWING if sink is None else Drawing(sink)

    def report(
        self, *, depth: int = 0, nodes: int = 0, score: float = 0, exact: bool = False
    ) -> None:
        """Stores what your search found with this move, in the record. The last report counts."""
        depth, nodes = min(max(int(depth), 0), 2**16 - 1), min(max(int(nodes), 0), 2**64 - 1)
        self._report = Report(depth, nodes, float(score), bool(exact))
