"""Many games, stepped in one call."""

from __future__ import annotations

import os
from operator import index
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._backend import SPECTATOR
from .._game import Game
from .._position import Position, checked_seat
from .._random import seed_bits
from . import _games
from ._positions import array_shape, rules_of

_SHIPPED_PLAYERS = Path(__file__).resolve().parents[3] / "players"
_MOST_GAMES = 1_000_000
_MOST_MOVES = 100_000_000


def start_games(
    game: Game,
    size: int,
    seed: int,
    max_moves: int | None,
    opponent: str | None = None,
    seat: int | None = None,
    restarts: bool = True,
) -> _games.Handle:
    rules = rules_of(game)
    move_limit = rules.move_limit if max_moves is None else index(max_moves)
    if not 1 <= index(size) <= _MOST_GAMES:
        raise ValueError(f"a batch has 1 to {_MOST_GAMES} games, not {size}")
    if not 0 <= move_limit <= _MOST_MOVES:
        raise ValueError(f"max_moves is from 0, for no limit, to {_MOST_MOVES}, not {max_moves}")
    if not isinstance(opponent, str | None):
        raise TypeError(f"an opponent is a shipped player's name, as in 'random', not {opponent!r}")
    if seat is not None and opponent is None:
        raise ValueError("a seat needs an opponent; without one, you move for both seats")
    return _games.new_batch(
        rules,
        size,
        seed_bits(seed),
        move_limit,
        opponent,
        os.fsencode(_SHIPPED_PLAYERS),
        SPECTATOR if seat is None else checked_seat(seat),
        restarts,
    )


class Batch:
    """`size` games, in each of which you make one move at every step.

        batch = learn.Batch(game, 256, opponent="random", seed=1)
        while training:
            rewards, done = batch.step(policy(batch.arrays, batch.masks))

    `opponent` is a shipped player or a level: "alphabeta:depth=3", "easy". Against one, you have
    `seat`, or else each seat by turns. Without one, you move for both seats. The host's referee
    ends the games, with its draws, and after `max_moves`, which by default is the game's limit.

    Each step makes new arrays, so you can keep the old ones without copying them.
    """

    arrays: NDArray[np.int8]
    """For each game, what the seat to move sees, as `learn.array` gives it."""
    masks: NDArray[np.bool_]
    """For each game, which actions are legal."""
    seats: NDArray[np.int8]
    """For each game, the seat to move."""

    def __init__(
        self,
        game: Game,
        size: int,
        *,
        opponent: str | None = None,
        seat: int | None = None,
        seed: int = 0,
        max_moves: int | None = None,
    ) -> None:
        self._handle = start_games(game, size, seed, max_moves, opponent, seat)
        self._game = game
        self._opponent = opponent
        self._shape = (index(size), *array_shape(game))
        self._observe()

    def __len__(self) -> int:
        return self._shape[0]

    def __repr__(self) -> str:
        against = f" against {self._opponent}" if self._opponent else ""
        return f"<Batch of {len(self)} games of {self._game.name}{against}>"

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Makes a move in each game, and the opponent's replies. Gives `rewards` and `done`.

        A reward is for the seat that made the move: 1 if it has now won, -1 if it has lost, and
        otherwise 0. Where a game is done, a new one has taken its place.

        Raises a ValueError if a mask forbids an action. No game has then changed.
        """
        chosen = np.asarray(actions)
        if chosen.shape != (len(self),):
            raise ValueError(
                f"step takes {len(self)} actions, one for each game, not the shape {chosen.shape}"
            )
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"actions are whole numbers, not {chosen.dtype}")
        rewards, done = _games.step(self._handle, chosen.astype(np.int64, copy=False).tobytes())
        self._observe()
        return np.frombuffer(rewards, np.float32), np.frombuffer(done, np.bool_)

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, each as likely as any other. The seed decides which."""
        return np.frombuffer(_games.random_actions(self._handle), np.int64)

    def position(self, number: int) -> Position:
        """The position in one game, counted from 0, as the seat to move sees it."""
        if not 0 <= index(number) < len(self):
            raise IndexError(f"the games are numbered from 0 to {len(self) - 1}, not {number}")
        position = Position(self._game, _games.game(self._handle, number)[0])
        return position.view(position.to_move)

    def _observe(self) -> None:
        arrays, masks, seats = _games.observe(self._handle)
        self.arrays = np.frombuffer(arrays, np.int8).reshape(self._shape)
        self.masks = np.frombuffer(masks, np.bool_).reshape(len(self), -1)
        self.seats = np.frombuffer(seats, np.int8)
