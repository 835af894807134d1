"""A player's parameters, which a command line sets and `tune` searches."""

from collections.abc import Iterable
from operator import index
from typing import ClassVar, Generic, NamedTuple, TypeVar

Value = TypeVar("Value")


class Declaration(NamedTuple):
    """A dagor_parameter, of dagor/abi/base.h."""

    name: str
    summary: str
    type: int
    budget: bool = False
    default_number: float = 0
    min: float = 0
    max: float = 0
    default_text: str = ""
    choices: str = ""


class Parameter(Generic[Value]):
    """An attribute of a player's class that reads as its value."""

    _type: ClassVar[int]

    def __init__(self, default: Value, summary: str) -> None:
        self.summary = str(summary)
        self.default = self._checked(default, "the default")

    def __get__(self, player: object, owner: object = None) -> Value:
        return self.default  # A value that was set is in the player's own dict, which comes first.

    def __repr__(self) -> str:
        return f"<{type(self).__name__} parameter, default {self.default!r}>"

    def _checked(self, value: object, name: str) -> Value:
        """Raises a ValueError, about `name`, for a value that does not fit."""
        raise NotImplementedError

    def _declaration(self, name: str) -> Declaration:
        raise NotImplementedError

    def _from_host(self, number: float, text: str) -> Value:
        """What a dagor_value stands for."""
        return self._checked(text, "it")


class _Number(Parameter[Value]):
    def __init__(
        self, default: Value, min: float, max: float, summary: str = "", *, budget: bool = False
    ) -> None:
        self.min, self.max, self.budget = min, max, budget
        if not -float("inf") < min <= max < float("inf"):
            raise ValueError(f"a parameter needs a finite range, and {min} to {max} is none")
        super().__init__(default, summary)

    def _declaration(self, name: str) -> Declaration:
        default = float(self.default)  # type: ignore[arg-type]
        return Declaration(name, self.summary, self._type, self.budget, default, self.min, self.max)

    def _misfit(self, value: object, name: str, kind: str) -> ValueError:
        return ValueError(f"{name} cannot be {value!r}; it is {kind} from {self.min} to {self.max}")


class Integer(_Number[int]):
    """A whole number: `depth = dagor.Integer(4, 1, 12, "moves to look ahead")`.

    The numbers are the default, the least and the most. `budget=True` marks one that bounds work,
    so that more is always better. `tune` leaves it alone.
    """

    _type = 0

    def _checked(self, value: object, name: str) -> int:
        if hasattr(value, "__index__") and self.min <= index(value) <= self.max:
            return index(value)
        raise self._misfit(value, name, "a whole number")

    def _from_host(self, number: float, text: str) -> int:
        return int(number)


class Real(_Number[float]):
    """A number: `king = dagor.Real(1.5, 1, 3, "what a king is worth")`. It is like Integer."""

    _type = 1

    def _checked(self, value: object, name: str) -> float:
        if hasattr(value, "__float__") and self.min <= float(value) <= self.max:
            return float(value)
        raise self._misfit(value, name, "a number")

    def _from_host(self, number: float, text: str) -> float:
        return number


class Boolean(Parameter[bool]):
    """True or False: `verbose = dagor.Boolean(False, "print each move's value")`."""

    _type = 2

    def __init__(self, default: bool, summary: str = "") -> None:
        super().__init__(default, summary)

    def _checked(self, value: object, name: str) -> bool:
        if value not in (True, False):
            raise ValueError(f"{name} cannot be {value!r}; it is True or False")
        return bool(value)

    def _declaration(self, name: str) -> Declaration:
        return Declaration(name, self.summary, self._type, False, self.default, 0, 1)

    def _from_host(self, number: float, text: str) -> bool:
        return number != 0


class Choice(Parameter[str]):
    """One of some words: `style = dagor.Choice("bold", ["bold", "shy"])`."""

    _type = 3

    def __init__(self, default: str, choices: Iterable[str], summary: str = "") -> None:
        self.choices = tuple(choices.split() if isinstance(choices, str) else choices)
        if any(not isinstance(word, str) or word.split() != [word] for word in self.choices):
            raise ValueError(f"each choice has to be one word, and they are {self.choices}")
        super().__init__(default, summary)

    def _checked(self, value: object, name: str) -> str:
        if value not in self.choices:
            raise ValueError(f"{name} cannot be {value!r}; it is one of {'|'.join(self.choices)}")
        return str(value)

    def _declaration(self, name: str) -> Declaration:
        words = " ".join(self.choices)
        return Declaration(name, self.summary, self._type, default_text=self.default, choices=words)


class Text(Parameter[str]):
    """Any text, which is never tuned: `weights = dagor.Text("weights.json")`."""

    _type = 4

    def __init__(self, default: str, summary: str = "") -> None:
        super().__init__(default, summary)

    def _checked(self, value: object, name: str) -> str:
        if not isinstance(value, str):
            raise ValueError(f"{name} cannot be {value!r}; it is a text")
        return value

    def _declaration(self, name: str) -> Declaration:
        return Declaration(name, self.summary, self._type, default_text=self.default)


def parameters_of(player: type) -> dict[str, Parameter[object]]:
    """By attribute, in the order of their declaration, a base class's first."""
    attributes = {name: one for base in player.__mro__[::-1] for name, one in vars(base).items()}
    return {name: one for name, one in attributes.items() if isinstance(one, Parameter)}
