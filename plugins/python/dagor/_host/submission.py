"""Imports a submission, and finds its player class."""

from __future__ import annotations

import sys
from types import ModuleType

from .._base import Juego, Jugador
from .._game import HostImport
from .._player import Player
from .importer import Importer
from .messages import Refusal, explain_missing_method, is_out_of_memory

PlayerClass = type[Player] | type[Jugador]


def _can_move(player: PlayerClass) -> bool:
    if issubclass(player, Player):
        return player.choose is not Player.choose
    return player.tira is not Jugador.tira


def _players_in(module: ModuleType) -> list[PlayerClass]:
    classes = [one for one in vars(module).values() if issubclass(type(one), type)]
    players = [one for one in classes if issubclass(one, (Player, Jugador))]
    return list(dict.fromkeys(one for one in players if one.__module__ == module.__name__))


class Submission:
    """`fields` is as host/runtime/python/bridge.hpp describes."""

    def __init__(self, fields: bytes) -> None:
        self.name, top, packages, *files = fields.decode(errors="replace").split("\0")[:-1]
        paths, texts = files[0::2], files[1::2]
        self.sources = {
            path: text.replace("\r\n", "\n").replace("\r", "\n")
            for path, text in zip(paths, texts, strict=True)
        }
        self.classes: list[PlayerClass] = []
        self.failure: BaseException | None = None  # What its import raised.
        self._player_file = paths[0]
        self._importer = Importer(self.sources, top, self._player_file)
        sys.path.extend(packages.splitlines())
        # Anybody may have put a `heapq.py` beside a loose file, so there the standard one wins.
        sys.meta_path.insert(0 if top else len(sys.meta_path), self._importer)

    def load(self) -> None:
        """Imports the player's file. It raises nothing."""
        module = self._new_module(self._player_file)
        HostImport.running, HostImport.cut_short = True, False
        try:
            self._importer.run(module, self._player_file)
        except BaseException as error:
            self.failure = error
        HostImport.running = False
        is_excused = HostImport.cut_short and isinstance(self.failure, Exception | SystemExit)
        if self.failure is None or is_excused:
            self.classes = _players_in(module)
        if self.failure is not None and self.classes:
            cause = type(self.failure).__name__
            print(f"The test code in {self._player_file} stopped ({cause}). That is no fault.")
            self.failure = None

    def players_of(self, game: type[Juego] | None) -> list[PlayerClass]:
        """Those for one of Dagor's games or, with None, for any game."""
        base: type = Player
        if game is not None:
            base = game._player_class
        return [player for player in self.classes if issubclass(player, base)]

    def choose_class(self, game: type[Juego] | None, wanted: str) -> PlayerClass:
        """The class that `wanted` names, or else the only one. Raises a Refusal."""
        able = self.players_of(game) + self.players_of(None)
        players = [player for player in self.classes if player in able]
        named = [
            one for one in players if wanted in (one.__name__, f"{one.__module__}.{one.__name__}")
        ]
        if self.failure is not None and is_out_of_memory(self.failure):
            raise self.failure
        if self.failure is not None:
            raise Refusal("it cannot be imported") from self.failure
        if not players:
            bases = "Player" if game is None else f"Player or {game._player_class.__name__}"
            which = " for this game" if self.classes else ""
            raise Refusal(f"it has no player class{which}; derive one from dagor's {bases}")
        if wanted and not named:
            known = ", ".join(player.__name__ for player in players)
            raise Refusal(f"it has no player class '{wanted}'; it has {known}")
        candidates = named or players
        complete = [player for player in candidates if _can_move(player)]
        if not complete:
            raise Refusal(explain_missing_method(candidates[-1]))
        if len(complete) > 1:
            names = [player.__name__ for player in complete]
            raise Refusal(
                f"it has several player classes: {', '.join(names)}; keep one, or choose one by "
                f"adding :class={names[-1]} to the player's path"
            )
        return complete[0]

    def _new_module(self, file: str) -> ModuleType:
        """Unlike `import`, this takes any file's name: `equipo 7.py`, or even `random.py`."""
        name = file.rpartition("/")[2][: -len(".py")]
        if name in sys.modules or name in sys.stdlib_module_names:
            name = file
        module = sys.modules[name] = ModuleType(name)
        module.__package__ = self._importer.package_of_player()
        return module
