"""Positions and moves, of any game."""

from __future__ import annotations

from functools import total_ordering
from typing import TYPE_CHECKING, Any

from ._backend import DRAW, ONGOING, SPECTATOR, Board, Rules, State
from ._random import seed_bits

if TYPE_CHECKING:
    from ._game import Game

_new_object = object.__new__


class IllegalMove(ValueError):
    """What was given as a move is not one of the position's legal moves."""


def checked_seat(seat: int) -> int:
    if seat not in (0, 1):
        raise ValueError(f"a seat is 0 or 1, not {seat!r}")
    return int(seat)


@total_ordering
class Move:
    """One of a position's `moves`. `str(move)` is its text, as records have it.

    Moves compare and hash by `value`, the number that the game gives them. So the same move from
    two positions is equal, and a move can be a key of a dict.
    """

    __slots__ = ("_position", "_value")

    def __init__(self, value: int, position: Position) -> None:
        """The legal move that has this number. Raises IllegalMove if there is none."""
        if value not in position._values():
            raise position._illegal(f"number {value}")
        self._value = int(value)
        self._position = position

    @property
    def value(self) -> int:
        """The game's own number for it."""
        return self._value

    def __str__(self) -> str:
        position = self._position
        return position._rules.format_move(position._whole(), self._value)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __format__(self, style: str) -> str:
        return format(str(self), style)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._value == other._value

    def __lt__(self, other: Move) -> bool:
        return self._value < other._value if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value)

    def __deepcopy__(self, memo: object) -> Move:
        return self


class Position:
    """One moment of a game. It never changes: `after` gives a new one.

    `print(position)` draws it. Positions compare and hash, so one can be a key of a dict.

    In a game with secrets, such as a hand of cards, a player's position is a view: what its seat
    may not know is erased.
    """

    __slots__ = ("_game", "_legal", "_rules", "_state", "_viewer")

    def __init__(self, game: Game, state: State, viewer: int = SPECTATOR) -> None:
        """Do not call it: a position comes from a turn, from a game or from another position."""
        self._game = game
        self._rules: Rules = game._rules
        self._state = state
        self._viewer = viewer
        self._legal: tuple[int, ...] | None = None

    @property
    def game(self) -> Game:
        """The game that it belongs to."""
        return self._game

    @property
    def moves(self) -> list[Move]:
        """A new list of the legal moves, in the game's order. It is empty once the game is over."""
        moves = []
        for value in self._legal or self._values():
            move = _new_object(Move)  # Without the constructor's check, since searches live here.
            move._value = value
            move._position = self
            moves.append(move)
        return moves

    def move(self, text: str) -> Move:
        """The legal move that has this text. Raises IllegalMove if there is none."""
        for move in self.moves:
            if str(move) == text:
                return move
        raise self._illegal(repr(text))

    def after(self, move: Move | str) -> Position:
        """The position after a legal move, or its text. From a view it is a guess, as sample(0)."""
        if not isinstance(move, Move):
            if not isinstance(move, str):
                raise TypeError(f"after takes one of the position's moves, not {move!r}")
            move = self.move(move)
        elif move._position is not self and move._value not in self._values():
            raise self._illegal(repr(str(move)))
        state = self._state if self._viewer == SPECTATOR else self._whole()
        return Position(self._game, self._rules.apply(state, move._value))

    @property
    def to_move(self) -> int:
        """The seat that moves next, 0 or 1. In some games a seat moves several times in a row."""
        return self._rules.to_move(self._state)

    @property
    def over(self) -> bool:
        """Whether the game has ended by its rules, in a win or a draw."""
        return self._rules.outcome(self._state) != ONGOING

    @property
    def winner(self) -> int | None:
        """The seat that has won, 0 or 1. None for a draw, or a game that goes on."""
        outcome = self._rules.outcome(self._state)
        return None if outcome in (ONGOING, DRAW) else outcome

    @property
    def board(self) -> Board:
        """The rows, from the top: board[row][column] is a piece's symbol, or "." for no piece.

        In Kalah, board[seat] has the numbers of seeds in that seat's pits, and then in its store.

        Each use builds it again, so keep it in a variable. A game with no board gives no rows.
        """
        return self._rules.board(self._state) or _board_in(self.text)

    @property
    def text(self) -> str:
        """One line. `--position` and `Game.position` take it, unless it is a view's."""
        return self._rules.format_state(self._state)

    @property
    def is_view(self) -> bool:
        """Whether it has secrets erased."""
        return self._viewer != SPECTATOR

    def view(self, seat: int) -> Position:
        """What this seat may see. In a game without secrets, that is this position."""
        seat = checked_seat(seat)
        if not self._rules.has_secrets or seat == self._viewer:
            return self
        return Position(self._game, self._rules.observe(self._whole(), seat), seat)

    def sample(self, seed: int) -> Position:
        """A whole position that this one could be. It is this one, unless this one is a view."""
        if self._viewer == SPECTATOR:
            return self
        return Position(self._game, self._rules.sample(self._state, seed_bits(seed)))

    def __str__(self) -> str:
        return self._rules.draw(self._state, self._viewer).rstrip("\n")

    def __repr__(self) -> str:
        return f"<Position of {self._rules.name}: {self.text}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        rules = self._rules
        return (
            (rules is other._rules or self._game == other._game)
            and self._viewer == other._viewer
            and self._key() == other._key()
        )

    def __hash__(self) -> int:
        return hash(self._key())

    def __copy__(self) -> Position:
        return self

    def __deepcopy__(self, memo: object) -> Position:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # As text, so that what was pickled on a laptop opens on the grader. A view's is not read.
        return _unpickle_position, (self._game, self.sample(0).text, self._viewer)

    def _key(self) -> object:
        return self._rules.key(self._state) if self._viewer == SPECTATOR else self._state

    def _whole(self) -> State:
        return self._state if self._viewer == SPECTATOR else self._rules.sample(self._state, 0)

    def _values(self) -> tuple[int, ...]:
        if self._legal is None:
            self._legal = self._rules.legal_moves(self._whole())
        return self._legal

    def _illegal(self, move: str) -> IllegalMove:
        legal = " ".join(map(str, self.moves)) or "none, since the game is over"
        return IllegalMove(
            f"{move} is not a legal move here\nposition: {self.text}\nlegal moves: {legal}"
        )


def _board_in(text: str) -> Board:
    """Any game has a board if its positions begin as dagor::GridText writes them: `.X./.O. X`."""
    rows = text.partition(" ")[0].split("/")
    is_grid = len(rows) > 1 and all(len(row) == len(rows[0]) > 1 for row in rows)
    return tuple(map(tuple, rows)) if is_grid else ()


def _unpickle_position(game: Game, text: str, viewer: int) -> Position:
    position = game.position(text)
    return position if viewer == SPECTATOR else position.view(viewer)
