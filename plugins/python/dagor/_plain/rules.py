"""What the four games share. None has secrets or draws of the referee's, and seats take turns."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import ClassVar

from .._backend import Board, Search, State
from .search import run_search


class PlainRules(ABC):
    """The Rules of _backend.py. A state is a tuple of numbers, and ends with the seat to move."""

    name: str
    summary: str
    layout: str
    aliases: ClassVar[tuple[str, ...]] = ()
    seat_names: ClassVar[str]
    move_limit = 200
    has_secrets = False
    repetitions = 0

    def __init__(self, options: Mapping[str, str]) -> None:
        """`options` has all that the game has read, as records keep them."""
        self.options = dict(options)
        self.identity: Hashable = (self.name, *options.items())

    @abstractmethod
    def start(self, seed: int) -> State: ...

    @abstractmethod
    def legal_moves(self, state: State) -> tuple[int, ...]: ...

    @abstractmethod
    def apply(self, state: State, move: int) -> State: ...

    @abstractmethod
    def outcome(self, state: State) -> int: ...

    @abstractmethod
    def hash(self, state: State) -> int:
        """That of the bytes of the same state in C++."""

    @abstractmethod
    def format_move(self, state: State, move: int) -> str: ...

    @abstractmethod
    def format_state(self, state: State) -> str: ...

    @abstractmethod
    def parse_state(self, text: str) -> State: ...

    @abstractmethod
    def draw(self, state: State, viewer: int) -> str: ...

    def to_move(self, state: State) -> int:
        seat: int = state[-1]
        return seat

    def seat_name(self, seat: int) -> str:
        return self.seat_names[seat]

    def board(self, state: State) -> Board | None:
        return None

    def key(self, state: State) -> State:
        return state

    def observe(self, state: State, seat: int) -> State:
        return state

    def sample(self, view: State, seed: int) -> State:
        return view

    def reversible_moves(self, state: State) -> int:
        return 0

    def stalled(self, state: State) -> bool:
        return False

    def search(self, search: Search) -> tuple[int, int, int, float, bool]:
        return run_search(self, search)

    def _seat_in(self, position: str) -> int:
        """The seat whose name ends a position's text."""
        word = position.split()[-1]
        for seat, name in enumerate(self.seat_names):
            if word.upper() == name:
                return seat
        names = " or ".join(self.seat_names)
        raise ValueError(f"it must end with the side to move, {names}, not '{word}'")
