"""Says what went wrong, to the student. Each message goes on from the player's name.

What only a message needs is imported late, so that a worker starts sooner.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping

from .._base import Jugador, Posicion
from .._player import Player

# The statuses of dagor/abi/base.h.
REFUSED, FAILED, OUT_OF_MEMORY, NO_MOVE = 1, 2, 3, 4

# The host keeps 8 KiB of a message.
MAX_BYTES = 8000
MAX_VALUE_LENGTH = 1000
MAX_HEADLINE_LENGTH = 200


class Refusal(Exception):
    """The submission cannot play this game. Its cause, if it has one, is the student's error."""


class NoMove(Exception):
    """What `tira` or `choose` returned is no legal move."""


def is_out_of_memory(error: BaseException) -> bool:
    # With no room even for a frame, CPython may lose the MemoryError (python/cpython 131173).
    was_lost = type(error) is SystemError and error.args == ("error return without exception set",)
    return was_lost or isinstance(error, MemoryError)


def explain(
    error: BaseException, sources: Mapping[str, str], player: type | None
) -> tuple[int, str]:
    """`player` is the class that plays, once that is known."""
    if is_out_of_memory(error):
        return OUT_OF_MEMORY, "MemoryError" + _last_place(error, sources)
    if isinstance(error, NoMove):
        return NO_MOVE, _fitted(str(error))
    if not isinstance(error, Refusal):
        return FAILED, _fitted(_report(error, sources, player))
    cause = f": {_report(error.__cause__, sources, player)}" if error.__cause__ else ""
    return REFUSED, _fitted(f"{error}{cause}")


def explain_answer(answer: object, position: Posicion, options: tuple[Posicion, ...]) -> str:
    if answer is None:
        hint = "is a `return` missing?"
    elif answer == position:
        hint = "it is the position that tira was given"
    elif any(answer == option[1] for option in options):
        hint = "return the whole position, with the symbol to move in front"
    elif _frozen(answer) in options:
        hint = "it has a list where a position has a tuple"
    elif isinstance(answer, tuple) and any(answer[1:] == option[1:] for option in options):
        hint = f"the symbol to move in it should be {options[0][0]!r}"
    else:
        hint = "return one of self.posiciones_siguientes(posicion)"
    return (
        f"returned from tira a value that is not a next position; {hint}\n"
        f"returned: {repr(answer)[:MAX_VALUE_LENGTH]}\nposition: {position!r}"
    )


def explain_missing_method(player: type) -> str:
    method, argument = ("tira", "posicion") if issubclass(player, Jugador) else ("choose", "turn")
    message = f"its class {player.__name__} has no method {method}(self, {argument})"
    near = _nearest(method, vars(player))
    return f"{message}; is '{near}' a misspelling?" if near else f"{message}; add one"


def _frozen(value: object, depth: int = 3) -> object:
    if depth > 0 and isinstance(value, list | tuple):
        return tuple(_frozen(item, depth - 1) for item in value)
    return value


def _nearest(typed: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    names = {name.lower(): name for name in known}
    return next((names[near] for near in get_close_matches(typed.lower(), names)), None)


def _last_place(error: BaseException, sources: Mapping[str, str]) -> str:
    """Where in the submission it was raised. This needs next to no memory."""
    place, step = "", error.__traceback__
    while step is not None:
        code = step.tb_frame.f_code
        if code.co_filename in sources:
            place = f" in {code.co_name}, at {code.co_filename}:{step.tb_lineno}"
        step = step.tb_next
    return place


def _report(error: BaseException, sources: Mapping[str, str], player: type | None) -> str:
    """Its first line names the cause, since a summary may show no more."""
    import linecache
    from traceback import format_exception_only

    from .._traceback import own_traceback

    for file, text in sources.items():
        linecache.cache[file] = (len(text), None, [f"{line}\n" for line in text.split("\n")], file)
    lines = "".join(format_exception_only(type(error), error)).splitlines()
    headline = next(line for line in lines if not line.startswith(" "))[:MAX_HEADLINE_LENGTH]
    hint = _hint(error) or (_hint_on_call(str(error), player) if type(error) is TypeError else "")
    return f"{headline}\n{own_traceback(error)}\n{hint}".rstrip()


def _hint(error: BaseException) -> str:
    import dagor

    name = getattr(error, "name", None) or ""
    if isinstance(error, ModuleNotFoundError):
        return (
            f"'{name}' is not in Python's standard library, and was not handed in with the player. "
            "A module beside a loose file counts only if it has no player class."
        )
    if isinstance(error, NameError) and (name in sys.stdlib_module_names or name == "dagor"):
        return f"An import is missing: add `import {name}`."
    if isinstance(error, NameError) and name[:1] != "_" and name in vars(dagor):
        return f"An import is missing: add `from dagor import {name}`."
    if isinstance(error, AttributeError) and (near := _nearest(name, dir(error.obj))):
        return f"Did you mean '{near}'?"
    if isinstance(error, PermissionError | FileNotFoundError):
        return (
            "A player can read only the files that are handed in with it, in one folder or zip. "
            "It cannot write files, start programs or use the network."
        )
    return ""


def _hint_on_call(message: str, player: type | None) -> str:
    """For a TypeError."""
    if player is None:
        return ""
    if not issubclass(player, Player):
        hint = "A player is built with its name alone: def __init__(self, nombre)."
        return hint if "__init__()" in message else ""
    function = message.partition("() ")[0].rpartition(".")
    if function[0].rpartition(".")[2] in (base.__name__ for base in player.__mro__):
        if function[2] == "__init__":
            return "A player is built with no arguments: def __init__(self)."
        if function[2] in ("choose", "on_start", "on_end"):
            return f"The host calls it with the turn alone: def {function[2]}(self, turn)."
    if message.endswith("object is not callable"):
        return "Write turn.moves, position.over and other attributes with no () after them."
    return ""


def _fitted(message: str) -> str:
    """Valid UTF-8 with no zero byte, and with its middle cut if it is too long."""
    data = message.replace("\0", "\\0").encode(errors="backslashreplace")
    if len(data) > MAX_BYTES:
        data = data[: MAX_BYTES // 2] + b"\n[...]\n" + data[-MAX_BYTES // 2 :]
    return data.decode(errors="ignore")
