"""What a search starts from and gives back, and the scale on which it scores positions."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ..._backend import DRAW, State

if TYPE_CHECKING:
    from ..rules import PlainRules

# A win in n moves scores WIN - n, so that the fastest win and the longest loss are the best.
WIN = 1e9
# A heuristic's value is cut off here, below every win.
MAX_ESTIMATE = WIN / 2

# The value of a state that is not over, for the seat that moves at the root.
Heuristic = Callable[[State], float]


class Root(NamedTuple):
    rules: PlainRules
    state: State
    moves_left: int  # The game is drawn after this many more moves.
    seed: int


class Result(NamedTuple):
    move: int
    depth: int
    nodes: int
    score: float
    exact: bool


def is_decisive(score: float) -> bool:
    return abs(score) > MAX_ESTIMATE


def moves_to_end(score: float) -> int:
    return int(WIN - abs(score))


def score_of(outcome: int, seat: int, ply: int) -> float:
    """The score for a seat of a game that ends `ply` moves from now."""
    if outcome == DRAW:
        return 0.0
    return WIN - ply if outcome == seat else ply - WIN


def estimate(heuristic: Heuristic, state: State) -> float:
    """A heuristic's value, as a score that no win can be mistaken for."""
    return max(-MAX_ESTIMATE, min(heuristic(state), MAX_ESTIMATE))
