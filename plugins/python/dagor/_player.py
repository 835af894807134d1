"""The base class of a player for any game."""

from __future__ import annotations

from ._parameters import parameters_of
from ._position import IllegalMove, Move, Position
from ._turn import Turn

MAX_ANSWER_LENGTH = 1000


# Students' classes share this one's namespace, and may leave out super().__init__(). So it has no
# private name and no state.
class Player:
    """Derive a class from this one, and give it a method `choose`:

        class MyBot(dagor.Player):
            depth = dagor.Integer(4, 1, 12, "moves to look ahead")

            def choose(self, turn):
                return turn.random.pick(turn.moves)

    The host makes an object for each game, with no arguments. By then its parameters, such as
    `self.depth`, have their values. An exception that escapes from it loses that game.
    """

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        names = [name.lower() for name in parameters_of(cls)]
        for name in names:
            if not name.isascii() or names.count(name) > 1:
                raise ValueError(
                    f"rename the parameter {name!r}: a command line needs a name with no accents, "
                    "which differs from the others by more than its capitals"
                )

    def __init__(self, **values: object) -> None:
        """Sets parameters, for a test script: `MyBot(depth=2)`."""
        declared = parameters_of(type(self)) if values else {}
        for name, value in values.items():
            if name not in declared:
                known = ", ".join(declared) or "none"
                raise TypeError(f"{type(self).__name__} has no parameter {name!r}; it has {known}")
            setattr(self, name, declared[name]._checked(value, name))

    def __repr__(self) -> str:
        values = (f"{name}={getattr(self, name)!r}" for name in parameters_of(type(self)))
        return f"{type(self).__name__}({', '.join(values)})"

    def choose(self, turn: Turn) -> Move | str:
        """Yours to write: return one of `turn.moves`, or its text."""
        raise NotImplementedError(f"{type(self).__name__} has no method choose(self, turn)")

    def on_start(self, turn: Turn) -> None:
        """Write it if you need it. It comes before your first move, on that move's clock."""

    def on_end(self, turn: Turn) -> None:
        """Write it if you need it. The turn has the last position, the `winner` and no moves."""


class RandomPlayer(Player):
    """The host's `random`: it wins at once if it can, and otherwise moves at random."""

    def choose(self, turn: Turn) -> Move:
        position = turn.position
        for move in () if position.is_view else turn.moves:  # A view cannot tell what wins.
            if position.after(move).winner == turn.seat:
                return move
        return turn.random.pick(turn.moves)


def chosen_value(answer: object, position: Position) -> int:
    """The move that `choose` meant. Raises IllegalMove, which goes on from the player's name."""
    if isinstance(answer, Move) and answer._value in position._values():
        return answer._value
    texts = {str(move): move._value for move in position.moves}
    if isinstance(answer, str) and answer in texts:
        return texts[answer]
    raise IllegalMove(
        f"returned from choose a value that is not a legal move; {_advice_on(answer)}\n"
        f"returned: {repr(answer)[:MAX_ANSWER_LENGTH]}\n"
        f"position: {position.text}\nlegal moves: {' '.join(texts)}"
    )


def _advice_on(answer: object) -> str:
    if answer is None:
        return "is a `return` missing, or was no move better than your first best score?"
    if isinstance(answer, Move):
        return "it is a move of another position, perhaps from deeper in your search"
    if isinstance(answer, Position):
        return "return the move, not the position that it leads to"
    if isinstance(answer, tuple | list) and any(isinstance(item, Move) for item in answer):
        return f"return one move by itself, not in a {type(answer).__name__}"
    if isinstance(answer, int | float):
        return "return the move itself, not its score or its place in turn.moves"
    return "return one of turn.moves"
