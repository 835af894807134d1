"""A game with its options settled, and the way to load one."""

from __future__ import annotations

import os
from typing import Any, ClassVar

from ._backend import Rules, load_rules
from ._position import Position, checked_seat
from ._random import seed_bits


class HostImport:
    """The host's import of a submission, which may have a test script at its top level."""

    running: ClassVar[bool] = False
    # That script was denied a match or a game, so it is not to blame if it fails.
    cut_short: ClassVar[bool] = False


class Game:
    """The rules of one game. `dagor.load` gives one, and so does `turn.game`."""

    def __init__(self, rules: Rules, target: str = "") -> None:
        """Do not call it: use `dagor.load`."""
        self._rules = rules
        self._target = target  # What it was loaded by. The host's own game has none.

    @property
    def name(self) -> str:
        """Its name: "orugas"."""
        return self._rules.name

    @property
    def summary(self) -> str:
        """One line about it."""
        return self._rules.summary

    @property
    def has_secrets(self) -> bool:
        """Whether it has hidden cards or luck, so that its players are shown views only."""
        return self._rules.has_secrets

    @property
    def move_limit(self) -> int:
        """By default a game is drawn after this many moves. 0 is never."""
        return self._rules.move_limit

    def seat_name(self, seat: int) -> str:
        """What the game calls seat 0 or 1: "X", "Black"."""
        return self._rules.seat_name(checked_seat(seat))

    def start(self, seed: int = 0) -> Position:
        """The first position. In a game that has random starts, the seed decides which."""
        return Position(self, self._rules.start(seed_bits(seed)))

    def position(self, text: str) -> Position:
        """The position that has this `text`. Raises a ValueError if there is none."""
        if not isinstance(text, str):
            raise TypeError(f"a position's text is a str, not {text!r}")
        try:
            return Position(self, self._rules.parse_state(text))
        except ValueError as error:
            raise ValueError(f"{text!r} is no position of {self.name}: {error}") from None

    def __repr__(self) -> str:
        options = [
            f" {name}={value if len(value) <= 24 else '...'}"
            for name, value in self._rules.options.items()
            if value
        ]
        return f"<Game {self.name}{''.join(options)}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._rules.identity == other._rules.identity

    def __hash__(self) -> int:
        return hash(self._rules.identity)

    def __copy__(self) -> Game:
        return self

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        if not self._target:
            raise TypeError("only a game from dagor.load, and its positions, can be pickled")
        return _open_game, (self._target, self._rules.options)


class _DeferredGame(Game):
    """Loads at its first use. So a test script that the host skips may name a game that the
    host's worker cannot read."""

    def __init__(self, target: str, options: dict[str, str]) -> None:
        self._target = target
        self._options = options

    def __getattr__(self, name: str) -> Rules:
        if name != "_rules":
            raise AttributeError(f"'Game' object has no attribute {name!r}", name=name, obj=self)
        try:
            self._rules = load_rules(self._target, self._options)
        except ValueError:
            HostImport.cut_short = True
            raise
        return self._rules


def _open_game(target: str, options: dict[str, str]) -> Game:
    if HostImport.running:
        return _DeferredGame(target, options)
    return Game(load_rules(target, options), target)


def _option_text(value: object) -> str:
    if isinstance(value, tuple | list):
        return "x".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def load(game: str | os.PathLike[str], /, **options: object) -> Game:
    """A game, by its name or by the path of its plugin, with options as `--option` takes them.

        dagor.load("orugas", size="6x6")
        dagor.load("checkers", variant="russian")

    Raises a ValueError for an unknown game or option.
    """
    texts = {name: _option_text(value) for name, value in options.items()}
    return _open_game(os.fspath(game), texts)
