"""Dagor's four games and the SDK's searches in plain Python, for where `_native` cannot run.

Each mirrors its C++ original, so that a seed gives the same games. tests/wheel compares them.
"""

from __future__ import annotations

from collections.abc import Collection
from difflib import get_close_matches
from typing import TYPE_CHECKING

from .caballos import Caballos
from .d10 import D10
from .orugas import Orugas
from .supergato import SuperGato

if TYPE_CHECKING:
    from .._backend import Rules
    from .rules import PlainRules

GAMES: tuple[type[PlainRules], ...] = (D10, SuperGato, Orugas, Caballos)

WHAT_TO_INSTALL = (
    "install the whole of Dagor, from its .deb or its tarball, on Linux or in WSL on Windows. "
    "Then put its folder lib/dagor/python on PYTHONPATH, and remove any dagor.py beside your script"
)


def load_rules(name: str, options: dict[str, str]) -> Rules:
    games = {known: game for game in GAMES for known in (game.name, *game.aliases)}
    if (game := games.get(name.lower())) is None:
        raise ValueError(
            _misspelling("game", name, games)
            or f"there is no game '{name}' in this plain-Python dagor, which has only d10, "
            f"supergato, orugas and caballos. For any other game, {WHAT_TO_INSTALL}."
        )
    try:
        rules = game({key.lower(): value for key, value in options.items()})
        for key in options:
            _require_option(key, rules.options)
    except ValueError as error:
        raise ValueError(f"{game.name}: {error}") from None
    return rules


def _require_option(key: str, known: Collection[str]) -> None:
    if key.lower() not in known:
        choices = f"choose from {', '.join(known)}" if known else "there are none"
        raise ValueError(_misspelling("option", key, known) or f"unknown option '{key}'; {choices}")


def _misspelling(kind: str, typed: str, known: Collection[str]) -> str | None:
    near = get_close_matches(typed.lower(), known, cutoff=0.75)
    return f"unknown {kind} '{typed}'; did you mean '{near[0]}'?" if near else None
