"""What the games on a board share. A cell is its row times 10 plus its column, as its text is.

A set of cells is an int, with a bit for each.
"""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from .._backend import Board, State
from .._random import Random
from .rules import PlainRules

MAX_SIDE = 10

Size = tuple[int, int]


def cell_at(row: int, column: int) -> int:
    return row * MAX_SIDE + column


def cells_on(rows: int, columns: int) -> list[int]:
    """In reading order."""
    return [cell_at(row, column) for row in range(rows) for column in range(columns)]


def parse_size(text: str) -> Size | None:
    found = re.fullmatch(r"\s*(-?[0-9]+)\s*[xX\u00d7]\s*(-?[0-9]+)\s*", text)
    return (int(found[1]), int(found[2])) if found else None


def format_size(size: Size) -> str:
    return f"{size[0]}x{size[1]}"


class GridRules(PlainRules):
    """A game with the option `size`, whose moves are cells."""

    min_side: ClassVar[int]
    usual_size: ClassVar[Size]
    cell_width: ClassVar[int] = 1

    def __init__(self, options: Mapping[str, str]) -> None:
        text = options.get("size", format_size(self.usual_size))
        size = parse_size(text)
        if size is None:
            raise ValueError(f"size '{text}' is not rows x columns, as in 5x8")
        if min(size) < self.min_side or max(size) > MAX_SIDE:
            raise ValueError(
                f"size {format_size(size)} is out of range: "
                f"rows and columns run from {self.min_side} to {MAX_SIDE}"
            )
        self.size = size
        self.cells = cells_on(*size)
        super().__init__({"size": format_size(size)})

    @abstractmethod
    def symbol(self, state: State, cell: int) -> str:
        """What the drawing shows on a cell."""

    def board(self, state: State) -> Board:
        symbols, width = [self.symbol(state, cell) for cell in self.cells], self.size[1]
        return tuple(tuple(symbols[at : at + width]) for at in range(0, len(symbols), width))

    def format_move(self, state: State, move: int) -> str:
        return f"{move:02}"

    def format_state(self, state: State) -> str:
        board = "/".join(map("".join, self.board(state)))
        return f"{board} {self.seat_name(self.to_move(state))}"

    def draw(self, state: State, viewer: int) -> str:
        lines = [("   ", tuple(map(str, range(self.size[1]))))]
        lines += [(f" {number} ", row) for number, row in enumerate(self.board(state))]
        return "".join(
            margin + "".join(label.rjust(self.cell_width + 1) for label in labels) + "\n"
            for margin, labels in lines
        )

    def _random_cells(self, seed: int, count: int) -> list[int]:
        generator = Random(seed)
        chosen: list[int] = []
        while len(chosen) < count:
            if (cell := self.cells[generator.below(len(self.cells))]) not in chosen:
                chosen.append(cell)
        return chosen

    def _size_in(self, position: str) -> Size:
        rows = _rows_in(position)
        return len(rows), len(rows[0])

    def _require_size(self, position: str) -> None:
        if (size := self._size_in(position)) != self.size:
            given, wanted = format_size(size), format_size(self.size)
            raise ValueError(f"its board is {given}, but the game's is {wanted}")

    def _cells_by_symbol(self, position: str, allowed: str) -> dict[str, int]:
        """Reads a position that is written as rows of symbols."""
        self._require_size(position)
        rows = _rows_in(position)
        for row in rows:
            if not set(row) <= set(allowed):
                raise ValueError(f"row '{row}' may hold only the symbols '{allowed}'")
        sets = dict.fromkeys(allowed, 0)
        for cell, symbol in zip(self.cells, "".join(rows), strict=True):
            sets[symbol] |= 1 << cell
        return sets


def _rows_in(position: str) -> list[str]:
    words = position.split()
    if len(words) != 2:
        raise ValueError("a position is its rows, parted by '/', a space and the side to move")
    rows = words[0].split("/")
    for row in rows:
        if len(row) != len(rows[0]):
            raise ValueError(f"the position's rows '{rows[0]}' and '{row}' differ in length")
    return rows
