"""Stored games as arrays."""

from __future__ import annotations

import os
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .._game import Game
from . import _games
from ._positions import action_count, array_shape, rules_of


# It is no tuple, so that a later release can add a field.
@dataclass(frozen=True, eq=False)
class Records:
    """Each field has a row for every move of every game, in the order of the file."""

    arrays: NDArray[np.int8]
    """The position before the move, as the seat that made it saw it."""
    masks: NDArray[np.bool_]
    """The actions that were legal."""
    actions: NDArray[np.int64]
    """The action that was taken."""
    seats: NDArray[np.int8]
    """The seat that took it."""
    results: NDArray[np.float32]
    """1 if that seat went on to win, -1 if it lost, and otherwise 0."""
    finished: NDArray[np.bool_]
    """False if a fault decided the game, or the file gives no result."""
    games: NDArray[np.int64]
    """The game's place in the file, from 0."""


def read_records(
    path: str | os.PathLike[str], game: Game, *, skip_illegal: bool = False
) -> Records:
    """Reads a file that `--record` wrote, or one in the game's own format, such as PDN.

    Each game is verified as `dagor-host replay` does. Raises a ValueError for a file that cannot be
    read, for a game with other options than `game` has, and for a game that is not legal, unless
    `skip_illegal` leaves those out.
    """
    rules = rules_of(game)
    arrays, masks, actions, seats, results, finished, games = _games.read_records(
        os.fsencode(path), rules, list(rules.options.items()), skip_illegal
    )
    return Records(
        np.frombuffer(arrays, np.int8).reshape(-1, *array_shape(game)),
        np.frombuffer(masks, np.bool_).reshape(-1, action_count(game)),
        np.frombuffer(actions, np.int64),
        np.frombuffer(seats, np.int8),
        np.frombuffer(results, np.float32),
        np.frombuffer(finished, np.bool_),
        np.frombuffer(games, np.int64),
    )
