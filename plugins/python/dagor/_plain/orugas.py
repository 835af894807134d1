"""Orugas, as in games/orugas.

A state is (B's cells, N's cells, B's head, N's head, seat to move). The cells include the heads.
"""

from __future__ import annotations

from functools import cache, cached_property

from .._backend import ONGOING, State
from .._random import MASK
from .grid import MAX_SIDE, GridRules, cell_at, cells_on
from .hashing import hash_words

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


@cache
def neighbours_on(rows: int, columns: int) -> dict[int, list[int]]:
    """The cells above, below, left and right of each cell, round the edges."""
    return {
        cell: [
            cell_at((cell // MAX_SIDE + down) % rows, (cell % MAX_SIDE + right) % columns)
            for down, right in STEPS
        ]
        for cell in cells_on(rows, columns)
    }


class Orugas(GridRules):
    name = "orugas"
    summary = "Two caterpillars grow on a board that wraps round; the one with no move loses"
    layout = "dagor.orugas/1"
    seat_names = "BN"
    min_side = 4
    usual_size = (5, 8)

    def start(self, seed: int) -> State:
        first, second = self._random_cells(seed, 2)
        return (1 << first, 1 << second, first, second, 0)

    def legal_moves(self, state: State) -> tuple[int, ...]:
        taken, head = state[0] | state[1], state[2 + state[4]]
        return tuple([cell for cell in self._neighbours[head] if not taken >> cell & 1])

    def apply(self, state: State, move: int) -> State:
        if state[4] == 0:
            return (state[0] | 1 << move, state[1], move, state[3], 1)
        return (state[0], state[1] | 1 << move, state[2], move, 0)

    def outcome(self, state: State) -> int:
        return ONGOING if self.legal_moves(state) else 1 - self.to_move(state)

    def hash(self, state: State) -> int:
        first, second = state[:2]
        last = int.from_bytes(bytes(state[2:]), "little")
        return hash_words(first & MASK, first >> 64, second & MASK, second >> 64, last)

    def symbol(self, state: State, cell: int) -> str:
        if state[0] >> cell & 1:
            return "B" if cell == state[2] else "b"
        if state[1] >> cell & 1:
            return "N" if cell == state[3] else "n"
        return "."

    def parse_state(self, text: str) -> State:
        cells = self._cells_by_symbol(text, ".BbNn")
        for head in "BN":
            if (count := cells[head].bit_count()) != 1:
                raise ValueError(f"it needs exactly one head {head}, and has {count}")
        heads = [cells[head].bit_length() - 1 for head in "BN"]
        return (cells["B"] | cells["b"], cells["N"] | cells["n"], *heads, self._seat_in(text))

    @cached_property
    def _neighbours(self) -> dict[int, list[int]]:
        return neighbours_on(*self.size)
