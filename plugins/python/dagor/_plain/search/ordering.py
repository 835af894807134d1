"""Move ordering that knows nothing of the game: what refuted other lines is tried first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..._random import MASK

MOST = 1 << 30
SLOT_BITS = 9
GOLDEN = 0x9E3779B97F4A7C15


def _slot(seat: int, move: int) -> int:
    return ((move * GOLDEN & MASK) >> (64 - SLOT_BITS)) * 2 + seat


class Ordering:
    def __init__(self) -> None:
        self._history = [0] * (2 << SLOT_BITS)  # Moves that share a slot share a count.
        self._killers: dict[int, int] = {}  # By ply, the last refutation.

    def credit(self, seat: int, move: int, ply: int, depth: int) -> None:
        """Notes that a move has cut a search short."""
        self._killers[ply] = move
        slot = _slot(seat, move)
        self._history[slot] = min(self._history[slot] + depth * depth, MOST)

    def best_first(
        self, moves: Sequence[int], seat: int, ply: int, hint: int | None
    ) -> Iterator[int]:
        """Ties fall as in the native selection sort, which is not stable."""
        killer, history, left = self._killers.get(ply), self._history, list(moves)
        ranks = [
            MOST + 2 if move == hint else MOST + 1 if move == killer else history[_slot(seat, move)]
            for move in left
        ]
        for place in range(len(left)):
            best = ranks.index(max(ranks[place:]), place)
            yield left[best]
            left[best], ranks[best] = left[place], ranks[place]
