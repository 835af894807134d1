"""What a player draws on its replay. dagor/abi/drawing.h has the items."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice

from ._position import Move

# Takes an item, unless that is empty, and says whether there is room for more.
Sink = Callable[[bytes], bool]

Place = Move | str | int | tuple[int, int]

LONGEST_LINE = 32


class Drawing:
    """What `turn.draw` gives. Its calls do nothing unless `dagor-host` records the game.

    A place is a legal move, `(row, column)`, or the game's name for a cell. A colour is "red",
    "green", "blue" or "gold". No value makes a call raise. `if turn.draw:` skips work that is only
    for the drawing.
    """

    def __init__(self, sink: Sink | None = None) -> None:
        """Do not call it: use `turn.draw`."""
        self._sink = sink

    def __bool__(self) -> bool:
        return self._sink is not None and self._sink(b"")

    def mark(self, place: Place, colour: str = "") -> None:
        """Puts a frame on a cell."""
        if self._sink:
            self._add(lambda: f"mark {_place_text(place)} {colour}")

    def arrow(self, start: Place, end: Place = "", colour: str = "") -> None:
        """Goes from one place to another. With a legal move alone, it shows that move's way."""
        if self._sink:
            self._add(lambda: f"arrow {_place_text(start)} {_place_text(end)} {colour}")

    def label(self, place: Place, value: object) -> None:
        """Writes a number or a short word on a cell."""
        if self._sink:
            self._add(lambda: f"label {_place_text(place)} {_value_text(value)}")

    def line(self, moves: Iterable[Move | str] | str) -> None:
        """The moves that you expect, from this one on."""
        if self._sink:
            listed = moves.split() if isinstance(moves, str) else moves
            self._add(lambda: " ".join(["line", *map(str, islice(listed, LONGEST_LINE))]))

    def note(self, *parts: object) -> None:
        """A remark on this move, from parts as `print` takes them."""
        if self._sink:
            self._add(lambda: " ".join(["note", *map(_value_text, parts)]))

    def _add(self, write: Callable[[], str]) -> None:
        if self._sink is None or not self:
            return
        try:
            item = write()
        except Exception as error:  # It would lose a game only when that is recorded.
            item = f"note ({type(error).__name__} was raised while drawing)"
        self._sink(item.encode(errors="backslashreplace"))


NO_DRAWING = Drawing()


def _place_text(place: object) -> str:
    return ",".join(map(str, place)) if isinstance(place, tuple | list) else str(place)


def _value_text(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)
