"""One position as an array, and its moves as actions."""

from __future__ import annotations

from operator import index
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .._backend import Rules
from .._game import Game
from .._position import IllegalMove, Move, Position, checked_seat
from . import _arrays


def rules_of(game: Game) -> Rules:
    if not isinstance(game, Game):
        raise TypeError(f"this takes a game, as dagor.load gives it, not {game!r}")
    return game._rules


def _view(position: Position, seat: int | None = None) -> tuple[Position, int]:
    if not isinstance(position, Position):
        raise TypeError(f"this takes a position, such as turn.position, not {position!r}")
    if seat is None:
        seat = position._viewer if position.is_view else position.to_move
    elif position.is_view and checked_seat(seat) != position._viewer:
        raise ValueError(
            f"this position is the view of seat {position._viewer}, so what seat {seat} sees is "
            "not known; use position.sample(seed) for a guess"
        )
    return position.view(seat), checked_seat(seat)


def array_shape(game: Game) -> tuple[int, ...]:
    """The shape of every array of this game: (planes, rows, columns) for a board."""
    return tuple(length for length in _arrays.shape(rules_of(game))[:3] if length)


def action_count(game: Game) -> int:
    """How many actions this game has. An action is a move's index, from 0 to one less than this."""
    return _arrays.shape(rules_of(game))[3]


def array(position: Position, seat: int | None = None) -> NDArray[np.int8]:
    """The position as a seat sees it, with no secret that it may not know.

    By default that is the seat to move or, if the position is a view, the seat whose view it is.
    """
    view, seat = _view(position, seat)
    numbers = _arrays.array(view._rules, view._state, seat)
    return np.frombuffer(numbers, np.int8).reshape(array_shape(view.game))


def actions(position: Position) -> NDArray[np.int64]:
    """The action of each of `position.moves`, in their order. No two are the same."""
    view, seat = _view(position)
    if seat != position.to_move and not position.over:
        raise ValueError(f"this is the view of seat {seat}, which cannot know the other's moves")
    indices = _arrays.indices(view._rules, view._state, position._values())
    return np.frombuffer(indices, np.uint32).astype(np.int64)


def mask(position: Position) -> NDArray[np.bool_]:
    """For each of the game's actions, whether it is legal here."""
    legal = actions(position)
    allowed = np.zeros(action_count(position.game), np.bool_)
    allowed[legal] = True
    return allowed


def action(position: Position, move: Move | str) -> int:
    """The action of a legal move, or of its text. Raises IllegalMove for any other."""
    legal = actions(position)
    if isinstance(move, str):
        move = position.move(move)
    elif not isinstance(move, Move):
        raise TypeError(f"this takes one of the position's moves, not {move!r}")
    elif move.value not in position._values():
        raise position._illegal(str(move))
    return int(legal[position._values().index(move.value)])


def move(position: Position, action: SupportsIndex) -> Move:
    """The move that an action stands for. Raises IllegalMove unless the mask allows it."""
    legal = actions(position).tolist()
    if index(action) not in legal:
        allowed = " ".join(map(str, legal)) or "none, since the game is over"
        raise IllegalMove(f"the action {action} is not legal; the mask allows {allowed}")
    return Move(position._values()[legal.index(index(action))], position)
