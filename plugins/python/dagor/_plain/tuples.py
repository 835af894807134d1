"""The rules on the Spanish classes' own tuples: what rules.cpp is in the native package.

A position that was built by hand may be one that no state can hold, such as a caterpillar with no
head. So these take the geometry and the order of moves from the games, and not their states.
"""

from __future__ import annotations

from operator import index
from typing import Any

from .._base import Posicion
from .caballos import jumps_on
from .grid import MAX_SIDE, cell_at
from .orugas import neighbours_on
from .supergato import has_line

Rows = tuple[tuple[Any, ...], ...]


def supergato_next(position: Posicion, /) -> tuple[Posicion, ...]:
    mark, rows = _board(position)
    other = "O" if mark == "X" else "X"
    return tuple((other, _with(rows, cell, mark)) for cell in _cells_with(rows, " "))


def supergato_lines(position: Posicion, /) -> str:
    """The marks that have a line, as one text."""
    _, rows = _board(position)
    return "".join(
        mark for mark in "XO" if has_line(sum(1 << cell for cell in _cells_with(rows, mark)))
    )


def orugas_next(position: Posicion, /) -> tuple[Posicion, ...]:
    colour, rows = _board(position)
    other = _other_colour(colour)
    positions: list[Posicion] = []
    for head in _cells_with(rows, colour):
        moved = _with(rows, head, colour.lower())
        positions += [(other, _with(moved, cell, colour)) for cell in _exits(rows, head)]
    return tuple(positions)


def orugas_winner(position: Posicion, /) -> str | None:
    colour, rows = _board(position)
    if any(_exits(rows, head) for head in _cells_with(rows, colour)):
        return None
    return _other_colour(colour)


def caballos_next(position: Posicion, /) -> tuple[Posicion, ...]:
    fields = tuple(position)
    if len(fields) != 7:
        raise ValueError("una posición es (símbolo en turno, renglones, columnas, rB, rN, cB, cN)")
    size = index(fields[1]), index(fields[2])
    _require_size(*size)
    seat = 0 if fields[0] == "B" else 1
    knight, king = _cell_of(fields[5 + seat], *size), _cell_of(fields[3 + seat], *size)
    before, behind = (_other_colour(fields[0]), *fields[1 : 5 + seat]), fields[6 + seat :]
    targets = () if knight is None else jumps_on(*size)[knight]
    return tuple((*before, divmod(cell, MAX_SIDE), *behind) for cell in targets if cell != king)


def _other_colour(colour: object) -> str:
    return "N" if colour == "B" else "B"


def _require_size(rows: int, columns: int) -> None:
    if not (1 <= rows <= MAX_SIDE and 1 <= columns <= MAX_SIDE):
        raise ValueError("un tablero tiene de 1 a 10 renglones y de 1 a 10 columnas")


def _board(position: Posicion) -> tuple[str, Rows]:
    """The letter to move and the rows. It asks nothing of a position but its shape."""
    pair = tuple(position)
    if len(pair) != 2:
        raise ValueError("una posición es el par (símbolo en turno, tablero)")
    letter, rows = pair[0], tuple(map(tuple, pair[1]))
    _require_size(len(rows), 1)
    if len(set(map(len, rows))) != 1:
        raise ValueError("los renglones del tablero no miden lo mismo")
    _require_size(1, len(rows[0]))
    is_letter = isinstance(letter, str) and len(letter) == 1 and letter.isascii()
    return letter if is_letter else "?", rows


def _cells_with(rows: Rows, letter: str) -> list[int]:
    return [
        row * MAX_SIDE + column
        for row, letters in enumerate(rows)
        if letter in letters
        for column, found in enumerate(letters)
        if found == letter
    ]


def _with(rows: Rows, cell: int, letter: str) -> Rows:
    row, column = divmod(cell, MAX_SIDE)
    changed = rows[row][:column] + (letter,) + rows[row][column + 1 :]
    return rows[:row] + (changed,) + rows[row + 1 :]


def _exits(rows: Rows, head: int) -> list[int]:
    around = neighbours_on(len(rows), len(rows[0]))[head]
    return [cell for cell in around if rows[cell // MAX_SIDE][cell % MAX_SIDE] == " "]


def _cell_of(piece: Any, rows: int, columns: int) -> int | None:
    """None for a piece that is off the board."""
    pair = tuple(piece)
    if len(pair) != 2:
        raise ValueError("una pieza es el par (renglón, columna)")
    row, column = index(pair[0]), index(pair[1])
    return cell_at(row, column) if 0 <= row < rows and 0 <= column < columns else None
