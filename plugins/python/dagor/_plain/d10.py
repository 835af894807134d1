"""D10, as in games/d10. A state is (total, seat to move), and a move is what it adds."""

from __future__ import annotations

import re
from collections.abc import Mapping

from .._backend import ONGOING, State
from .hashing import hash_words
from .rules import PlainRules

GOAL = 10


class D10(PlainRules):
    name = "d10"
    summary = "Add 1 or 2 to a total; whoever reaches 10 wins"
    layout = "dagor.d10/1"
    seat_names = "AB"

    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__({})

    def start(self, seed: int) -> State:
        return (0, 0)

    def legal_moves(self, state: State) -> tuple[int, ...]:
        return (1, 2)[: GOAL - state[0]]

    def apply(self, state: State, move: int) -> State:
        return (state[0] + move, 1 - state[1])

    def outcome(self, state: State) -> int:
        return 1 - self.to_move(state) if state[0] == GOAL else ONGOING

    def hash(self, state: State) -> int:
        return hash_words(state[0] | state[1] << 32)

    def format_move(self, state: State, move: int) -> str:
        return str(move)

    def format_state(self, state: State) -> str:
        return f"{state[0]} {self.seat_name(state[1])}"

    def parse_state(self, text: str) -> State:
        words = text.split()
        if len(words) != 2 or not re.fullmatch("0*(10|[0-9])", words[0]):
            raise ValueError("a position is a total from 0 to 10 and the side to move, as in '4 A'")
        return (int(words[0]), self._seat_in(text))

    def draw(self, state: State, viewer: int) -> str:
        return f" 0 1 2 3 4 5 6 7 8 9 10\n {'--' * state[0]}^\n"
