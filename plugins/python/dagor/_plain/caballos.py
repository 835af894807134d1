"""Caballos Bailadores, as in games/caballos.

A state is the cells of (B's king, N's king, B's knight, N's knight), and then the seat to move.
"""

from __future__ import annotations

from functools import cache, cached_property

from .._backend import ONGOING, State
from .grid import MAX_SIDE, GridRules, Size, cell_at, cells_on, format_size, parse_size
from .hashing import hash_words

PIECES = ("rB", "rN", "cB", "cN")
JUMPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))
SHAPE = (
    "a position is the size, the four pieces and the side to move, as in "
    "'5x8 rB13 rN36 cB20 cN07 B'"
)


@cache
def jumps_on(rows: int, columns: int) -> dict[int, list[int]]:
    """The cells that lie a knight's move from each cell, in reading order."""
    return {
        cell: [
            cell + down * MAX_SIDE + right
            for down, right in JUMPS
            if 0 <= cell // MAX_SIDE + down < rows and 0 <= cell % MAX_SIDE + right < columns
        ]
        for cell in cells_on(rows, columns)
    }


class Caballos(GridRules):
    name = "caballos"
    summary = "Two knights dance; the first to land on the other's king or knight wins"
    aliases = ("caballos-bailadores",)
    layout = "dagor.caballos/1"
    seat_names = "BN"
    min_side = 5
    usual_size = (5, 8)
    cell_width = 2

    def start(self, seed: int) -> State:
        return (*self._random_cells(seed, 4), 0)

    def legal_moves(self, state: State) -> tuple[int, ...]:
        if self.outcome(state) != ONGOING:
            return ()
        king, knight = state[state[4]], state[2 + state[4]]
        return tuple([cell for cell in self._jumps[knight] if cell != king])

    def apply(self, state: State, move: int) -> State:
        if state[4] == 0:
            return (state[0], state[1], move, state[3], 1)
        return (state[0], state[1], state[2], move, 0)

    def outcome(self, state: State) -> int:
        if state[2] == state[1]:
            return 0
        if state[3] == state[0]:
            return 1
        return 1 - self.to_move(state) if state[2] == state[3] else ONGOING

    def hash(self, state: State) -> int:
        return hash_words(int.from_bytes(bytes(state), "little"))

    def symbol(self, state: State, cell: int) -> str:
        # The knight that has just moved comes first, to cover what it took.
        order = (3 - state[4], 2 + state[4], 0, 1)
        return next((PIECES[piece] for piece in order if state[piece] == cell), ".")

    def format_state(self, state: State) -> str:
        pieces = [f"{piece}{cell:02}" for piece, cell in zip(PIECES, state[:4], strict=True)]
        return " ".join([format_size(self.size), *pieces, self.seat_name(state[4])])

    def parse_state(self, text: str) -> State:
        self._require_size(text)
        cells = [self._find_piece(text, piece) for piece in PIECES]
        seat = self._seat_in(text)
        if cells[0] in (cells[1], cells[2]) or cells[1] == cells[3]:
            raise ValueError("a king shares its cell with the other king or its own knight")
        if cells[2] == cells[1] and cells[3] == cells[0]:
            raise ValueError("both kings are taken")
        return (*cells, seat)

    @cached_property
    def _jumps(self) -> dict[int, list[int]]:
        return jumps_on(*self.size)

    def _size_in(self, position: str) -> Size:
        words = position.split()
        size = parse_size(words[0]) if len(words) == 6 else None
        if size is None:
            raise ValueError(SHAPE)
        return size

    def _find_piece(self, text: str, piece: str) -> int:
        for word in text.split():
            if len(word) == 4 and word[:2].lower() == piece.lower():
                row, column = (ord(digit) - ord("0") for digit in word[2:])
                if not (0 <= row < self.size[0] and 0 <= column < self.size[1]):
                    raise ValueError(f"'{word}' is not on the {format_size(self.size)} board")
                return cell_at(row, column)
        raise ValueError(f"it has no {piece}; {SHAPE}")
