"""Imports a submission, and finds its player class."""

from __future__ import annotations

import sys
from types import ModuleType

from .._base import Juego, Jugador
from .importer import Importer
from .messages import Refusal, explain_missing_tira


def _has_tira(player: type[Jugador]) -> bool:
    return player.tira is not Jugador.tira


class Submission:
    """`fields` is as host/runtime/python/bridge.hpp describes."""

    def __init__(self, fields: bytes) -> None:
        self.name, top, packages, *files = fields.decode(errors="replace").split("\0")[:-1]
        paths, texts = files[0::2], files[1::2]
        self.sources = {
            path: text.replace("\r\n", "\n").replace("\r", "\n")
            for path, text in zip(paths, texts, strict=True)
        }
        self.classes: list[type[Jugador]] = []
        self.failure: BaseException | None = None  # What its import raised.
        self._player_file = paths[0]
        self._importer = Importer(self.sources, top, self._player_file)
        sys.path.extend(packages.splitlines())
        # Anybody may have put a `heapq.py` beside a loose file, so there the standard one wins.
        sys.meta_path.insert(0 if top else len(sys.meta_path), self._importer)

    def load(self) -> None:
        """Imports the player's file. It raises nothing."""
        Juego._plays_matches = False
        try:
            module = self._import(self._player_file)
            for value in vars(module).values():
                if isinstance(value, type) and issubclass(value, Jugador):
                    if value.__module__ == module.__name__ and value not in self.classes:
                        self.classes.append(value)
        except BaseException as error:
            self.failure = error
        Juego._plays_matches = True

    def players_of(self, game: type[Juego]) -> list[type[Jugador]]:
        return [player for player in self.classes if issubclass(player, game._player_class)]

    def choose_class(self, game: type[Juego], wanted: str) -> type[Jugador]:
        """The class that `wanted` names, or else the only one. Raises a Refusal."""
        players = self.players_of(game)
        named = [
            one for one in players if wanted in (one.__name__, f"{one.__module__}.{one.__name__}")
        ]
        if isinstance(self.failure, MemoryError):
            raise self.failure
        if self.failure is not None:
            raise Refusal("it cannot be imported") from self.failure
        if not players:
            base = game._player_class.__name__
            raise Refusal(f"it has no player class; derive one from dagor's {base}")
        if wanted and not named:
            known = ", ".join(player.__name__ for player in players)
            raise Refusal(f"it has no player class '{wanted}'; it has {known}")
        candidates = named or players
        complete = [player for player in candidates if _has_tira(player)]
        if not complete:
            raise Refusal(explain_missing_tira(candidates[-1]))
        if len(complete) > 1:
            names = [player.__name__ for player in complete]
            raise Refusal(
                f"it has several player classes: {', '.join(names)}; keep one, or choose one by "
                f"adding :class={names[-1]} to the player's path"
            )
        return complete[0]

    def _import(self, file: str) -> ModuleType:
        """Unlike `import`, this takes any file's name: `equipo 7.py`, or even `random.py`."""
        name = file.rpartition("/")[2][: -len(".py")]
        if name in sys.modules or name in sys.stdlib_module_names:
            name = file
        module = sys.modules[name] = ModuleType(name)
        module.__package__ = self._importer.package_of_player()
        self._importer.run(module, file)
        return module
