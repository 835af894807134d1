"""The tree that MCTS grows: its statistics, its choice of a child, and its proofs.

A reward is seat 0's: 1 for a win, 1/2 for a draw and 0 for a loss. Where the native tree computes
in single precision, so does this one.
"""

from __future__ import annotations

import struct
import sys
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from ..._backend import DRAW, ONGOING
from ..._random import Random

REWARDS = {ONGOING: 0.5, 0: 1.0, 1: 0.0, DRAW: 0.5}
EVEN = REWARDS[DRAW]
EXPLORATION = 0.5
LOWEST = -sys.float_info.max

_FLOAT = struct.Struct("<f")


def _single(number: float) -> float:
    return float(_FLOAT.unpack(_FLOAT.pack(number))[0])


@lru_cache(maxsize=1 << 16)
def _doubt(visits: int) -> tuple[float, float]:
    """1 / sqrt(visits), and its square."""
    doubt = _single(1 / _single(sqrt(_single(visits))))
    return doubt, _single(doubt * doubt)


@lru_cache(maxsize=1 << 16)
def _exploration_weight(visits: int) -> float:
    """The logarithm in it is read off a float's bits, and so is the same on every platform."""
    bits = int.from_bytes(_FLOAT.pack(visits), "little") - 0x3F800000
    rough_log = _single(_single(bits) * _single(0.693147) / 2**23)
    return EXPLORATION * _single(sqrt(rough_log))


class Node:
    """A move, and the position after it."""

    __slots__ = ("can_draw", "children", "doubt", "mean", "move", "mover", "proof", "visits")

    def __init__(self, move: int, mover: int) -> None:
        self.move = move
        self.mover = mover
        self.mean = EVEN  # The mean reward, turned to be the mover's.
        self.doubt = 1.0
        self.visits = 0
        self.children: Sequence[Node] = ()
        self.can_draw = False  # A child is a proved draw.
        self.proof = ONGOING  # How the game ends from here with best play, once that is known.

    def worth(self) -> float:
        """What the move is worth to its mover, as a reward."""
        return self.mean if self.proof == ONGOING else abs(self.mover - REWARDS[self.proof])

    def prove(self, outcome: int) -> None:
        self.proof = outcome
        self.mean = LOWEST  # Never chosen again: nothing is left to learn.

    def record(self, reward: float) -> None:
        self.visits += 1
        self.doubt, step = _doubt(self.visits)
        if self.proof == ONGOING:
            self.mean += (abs(self.mover - reward) - self.mean) * step

    def select(self, generator: Random) -> Node:
        """Each child once, in a random order, and from then on by the UCB1 rule."""
        children, tried = self.children, self.visits - 1
        if tried < len(children):
            child, other = children[tried], children[tried + generator.below(len(children) - tried)]
            child.move, other.move = other.move, child.move
            return child
        weight = _exploration_weight(self.visits)
        return max(children, key=lambda child: child.mean + weight * child.doubt)

    def best_child(self) -> Node:
        """A proved win; else the most visited open move, unless a proved draw is worth more."""
        best = max(
            self.children,
            key=lambda one: (one.proof == one.mover, one.proof == ONGOING, one.visits, one.mean),
        )
        if self.can_draw and best.worth() < EVEN:
            return next(child for child in self.children if child.proof == DRAW)
        return best

    def take_proof(self, child: Node) -> None:
        """One winning move proves its parent. Short of that, it takes a proof of every move."""
        self.can_draw = self.can_draw or child.proof == DRAW
        if child.proof == child.mover:
            self.prove(child.proof)
        elif all(one.proof != ONGOING for one in self.children):
            self.prove(DRAW if self.can_draw else child.proof)


def back_up(path: Sequence[Node], reward: float) -> None:
    """Records a simulation along its path from the root, and passes proofs up."""
    for ply in range(len(path) - 1, 0, -1):
        node, parent = path[ply], path[ply - 1]
        node.record(reward)
        if node.proof != ONGOING:
            parent.take_proof(node)
        if parent.proof != ONGOING:
            reward = REWARDS[parent.proof]
        elif parent.can_draw and node.worth() < EVEN:
            reward = EVEN  # The mover would take the draw instead.
    path[0].record(reward)
