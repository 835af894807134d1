"""Imports a submission, and finds its player class."""

from __future__ import annotations

import sys
from types import ModuleType

from .._base import Juego, Jugador
from .importer import Importer
from .messages import Refusal, explain_missing_tira


def _has_tira(player: type[Jugador]) -> bool:
    return player.tira is not Jugador.tira


def _full_name(player: type[Jugador]) -> str:
    return f"{player.__module__}.{player.__name__}"


def _names(players: list[type[Jugador]]) -> list[str]:
    """What `class=` takes for each: its name, with its module's in front if that is needed."""
    short = [player.__name__ for player in players]
    return short if len(set(short)) == len(short) else [_full_name(one) for one in players]


class Submission:
    """`fields` is as host/runtime/python/bridge.hpp describes."""

    def __init__(self, fields: bytes) -> None:
        self.name, kind, packages, *files = fields.decode(errors="replace").split("\0")[:-1]
        paths, roles, texts = files[0::3], files[1::3], files[2::3]
        self.sources = {
            path: text.replace("\r\n", "\n").replace("\r", "\n")
            for path, text in zip(paths, texts, strict=True)
        }
        self.classes: list[type[Jugador]] = []
        self.failure: BaseException | None = None  # The first that an import raised.
        self._player_files = [p for p, role in zip(paths, roles, strict=True) if role == "player"]
        self._importer = Importer(self.sources)
        sys.path.extend(packages.splitlines())
        # Anybody may have put a `heapq.py` beside a loose file, so there the standard one wins.
        sys.meta_path.insert(0 if kind == "folder" else len(sys.meta_path), self._importer)

    def load(self) -> None:
        """Imports each file that may have a player class. It raises nothing."""
        Juego._plays_matches = False
        for file in self._player_files:
            try:
                module = self._import(file)
            except BaseException as error:
                self.failure = self.failure or error
                continue
            for value in vars(module).values():
                if isinstance(value, type) and issubclass(value, Jugador):
                    if value.__module__ == module.__name__ and value not in self.classes:
                        self.classes.append(value)
        Juego._plays_matches = True

    def players_of(self, game: type[Juego]) -> list[type[Jugador]]:
        return [player for player in self.classes if issubclass(player, game._player_class)]

    def choose_class(self, game: type[Juego], wanted: str) -> type[Jugador]:
        """The class that `wanted` names, or else the only one. Raises a Refusal."""
        players = self.players_of(game)
        named = [player for player in players if wanted in (player.__name__, _full_name(player))]
        if isinstance(self.failure, MemoryError):
            raise self.failure
        if self.failure is not None and not named:
            raise Refusal("it cannot be imported") from self.failure
        if not players:
            base = game._player_class.__name__
            raise Refusal(f"it has no player class; derive one from dagor's {base}")
        if wanted and not named:
            known = ", ".join(_names(players))
            raise Refusal(f"it has no player class '{wanted}'; it has {known}")
        candidates = named or players
        complete = [player for player in candidates if _has_tira(player)]
        if not complete:
            raise Refusal(explain_missing_tira(candidates[-1]))
        if len(complete) > 1:
            names = _names(complete)
            raise Refusal(
                f"it has several player classes: {', '.join(names)}; keep one, or choose one by "
                f"adding :class={names[-1]} to the player's path"
            )
        return complete[0]

    def _import(self, file: str) -> ModuleType:
        """Unlike `import`, this takes any file's name: `equipo 7.py`, or even `random.py`."""
        name = file[: -len(".py")]
        known = sys.modules.get(name)
        if known is not None and getattr(known, "__file__", None) == file:
            return known
        if known is not None or name in sys.stdlib_module_names:
            name = file
        module = sys.modules[name] = ModuleType(name)
        self._importer.run(module, file)
        return module
