"""How much a search may do, and the count and the clock that stop it in time."""

from __future__ import annotations

from math import inf
from time import perf_counter, process_time

from ..._backend import Search

DEFAULT_SECONDS = 0.1
FORCED_MOVE_SECONDS = 0.0005
# The CPU clock costs a system call, so it is read only this often.
SECONDS_BETWEEN_READINGS = 0.0005
# Windows' CPU clock ticks every 15.6 ms, and may tick twice before the answer is in.
TWO_TICKS = 0.032


def _allowed_seconds(search: Search, time_left: float, moves_left: int) -> float:
    spare = max(0.0, search.clock - 0.03)
    share = min(spare, spare / min(moves_left // 2 + 1, 30) + search.increment * 0.8)
    allowed = min(max(time_left / 2, time_left * 0.95 - TWO_TICKS), share, search.seconds or inf)
    if search.depth or search.nodes:
        return allowed
    if len(search.moves) == 1:
        return min(allowed, FORCED_MOVE_SECONDS)
    has_plan = allowed != inf and (search.seconds or share != inf)
    return allowed if has_plan else min(allowed, DEFAULT_SECONDS)


class Budget:
    """What one search has left. The search calls spend() at every node."""

    def __init__(self, search: Search, moves_left: int) -> None:
        self.nodes = 0
        self.exhausted = False
        self._most_depth = search.depth
        self._most_nodes = search.nodes or inf
        self._reading = process_time()
        self._deadline = self._reading + _allowed_seconds(search, search.time_left(), moves_left)
        self._next_reading = 0.0

    def depth(self, most: int) -> int:
        """The depth that was asked for, if it is less than `most`."""
        return min(self._most_depth or most, most)

    def spend(self) -> bool:
        """Counts a node. Gives False once the search has to stop; the first is always granted."""
        if self.exhausted or self.nodes >= self._most_nodes or (self.nodes and self._is_late()):
            self.exhausted = True
            return False
        self.nodes += 1
        return True

    def _is_late(self) -> bool:
        if (now := perf_counter()) < self._next_reading:
            return False
        self._next_reading = now + SECONDS_BETWEEN_READINGS
        before, self._reading = self._reading, process_time()
        return 2 * self._reading - before >= self._deadline  # The next step may be as long.
