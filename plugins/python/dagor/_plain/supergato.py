"""SuperGato, as in games/supergato. A state is (X's cells, O's cells, outcome, seat to move)."""

from __future__ import annotations

from functools import cached_property

from .._backend import DRAW, ONGOING, State
from .._random import MASK
from .grid import MAX_SIDE, GridRules, cells_on
from .hashing import hash_words

# A row of three starts no further right than column 7, or it would run into the next row.
ROW_STARTS = sum(1 << cell for cell in cells_on(MAX_SIDE, MAX_SIDE - 2))


def has_line(marks: int) -> bool:
    across = marks & marks >> 1 & marks >> 2 & ROW_STARTS
    return bool(across or marks & marks >> MAX_SIDE & marks >> 2 * MAX_SIDE)


class SuperGato(GridRules):
    name = "supergato"
    summary = "Three marks in a row or a column win; diagonals do not count"
    layout = "dagor.supergato/1"
    seat_names = "XO"
    min_side = 3
    usual_size = (4, 4)

    def start(self, seed: int) -> State:
        return (0, 0, ONGOING, 0)

    def legal_moves(self, state: State) -> tuple[int, ...]:
        if state[2] != ONGOING:
            return ()
        marked = state[0] | state[1]
        return tuple([cell for cell in self.cells if not marked >> cell & 1])

    def apply(self, state: State, move: int) -> State:
        marks, mover = [state[0], state[1]], state[3]
        marks[mover] |= 1 << move
        return (*marks, self._judge(marks, mover), 1 - mover)

    def outcome(self, state: State) -> int:
        return int(state[2])

    def hash(self, state: State) -> int:
        first, second, outcome, seat = state
        last = seat | outcome << 32 & MASK
        return hash_words(first & MASK, first >> 64, second & MASK, second >> 64, last)

    def symbol(self, state: State, cell: int) -> str:
        return "X" if state[0] >> cell & 1 else "O" if state[1] >> cell & 1 else "."

    def parse_state(self, text: str) -> State:
        cells = self._cells_by_symbol(text, ".XOxo")
        marks, seat = [cells["X"] | cells["x"], cells["O"] | cells["o"]], self._seat_in(text)
        if all(map(has_line, marks)):
            raise ValueError("both sides have a line")
        return (*marks, self._judge(marks, 0 if has_line(marks[0]) else 1), seat)

    @cached_property
    def _all_cells(self) -> int:
        return sum(1 << cell for cell in self.cells)

    def _judge(self, marks: list[int], seat: int) -> int:
        """The outcome where only `seat` may have a line."""
        if has_line(marks[seat]):
            return seat
        return DRAW if marks[0] | marks[1] == self._all_cells else ONGOING
