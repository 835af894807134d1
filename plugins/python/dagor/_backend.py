"""What the public classes need from a game, and the module that supplies it.

That module is `_native`, which loads the host's game plugins. Where there is none it is `_plain`,
which has Dagor's four games in plain Python. Each has a function `load_rules`:

    load_rules(name: str, options: dict[str, str]) -> Rules

It raises a ValueError for a game or an option that it does not know.
"""

from collections.abc import Callable, Hashable, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol

# One moment of play. It is hashable, never changes, and means something only to its Rules.
State = Any
Board = tuple[tuple[Any, ...], ...]  # Of symbols; in Kalah, of numbers.

# As in dagor/abi/base.h. Any other outcome is the winning seat.
ONGOING, DRAW = -1, 2
SPECTATOR = -1


class Report(NamedTuple):
    """What a search found. The score is for the seat that searched."""

    depth: int
    nodes: int
    score: float
    exact: bool


class Search(NamedTuple):
    """A search of one turn, as in dagor/search.hpp. The position is not over."""

    algorithm: str  # "minimax", "alphabeta" or "mcts".
    # Of a whole state, for the seat to move at the root. Only "mcts" may have none.
    heuristic: Callable[[State], float] | None
    depth: int  # For these three limits, 0 is none.
    nodes: int
    seconds: float
    seed: int  # That of search::Root.
    state: State  # In a game with secrets, the view of the seat to move.
    moves: Sequence[int]
    start: State  # `history` leads from here to `state`. With secrets: None, and no history.
    history: Sequence[int]
    moves_played: int
    move_limit: int
    time_left: Callable[[], float]
    clock: float
    increment: float


class Rules(Protocol):
    """A game with its options settled. It mirrors dagor_game_table, in dagor/abi/game.h.

    It trusts its caller: a move has to be legal, and a view goes only where the table allows one.
    """

    name: str
    summary: str
    layout: str
    # Every option, as records keep it. In a worker, where they are not known, there are none.
    options: dict[str, str]
    # Equal for two Rules exactly when they are the same game with the same options.
    identity: Hashable
    move_limit: int
    has_secrets: bool
    repetitions: int  # A position that stands for so many times is a draw. 0 is never.

    def start(self, seed: int, /) -> State: ...
    def to_move(self, state: State, /) -> int: ...
    def legal_moves(self, state: State, /) -> tuple[int, ...]: ...
    def apply(self, state: State, move: int, /) -> State: ...
    def outcome(self, state: State, /) -> int: ...

    def seat_name(self, seat: int, /) -> str: ...
    def format_move(self, state: State, move: int, /) -> str: ...
    def format_state(self, state: State, /) -> str: ...
    def draw(self, state: State, viewer: int, /) -> str: ...

    def parse_state(self, text: str, /) -> State:
        """Raises a ValueError that says what is wrong with the text."""

    def board(self, state: State, /) -> Board | None:
        """Each cell as the C++ `cell(row, column)` gives it. None for an unknown game."""

    def key(self, state: State, /) -> Hashable:
        """What tells positions apart: the state itself, unless it holds counters too."""

    # Called only in a game with secrets.
    def observe(self, state: State, seat: int, /) -> State: ...
    def sample(self, view: State, seed: int, /) -> State: ...

    # The referee's draws, as in dagor/abi/referee.h: 0 and False in a game that has none.
    def reversible_moves(self, state: State, /) -> int: ...
    def stalled(self, state: State, /) -> bool: ...

    def search(self, search: Search, /) -> tuple[int, int, int, float, bool]:
        """The move, and then the fields of a Report. What the heuristic raises passes through."""


def load_rules(name: str, options: dict[str, str]) -> Rules:
    try:
        backend = import_module("._native", __package__)
    except ModuleNotFoundError:
        backend = import_module("._plain", __package__)
    rules: Rules = backend.load_rules(name, options)
    return rules
