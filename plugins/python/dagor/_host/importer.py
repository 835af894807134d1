"""Imports a submission's modules from memory."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

from .dagor_seat import GAMES


def _run(source: str, file: str, module: ModuleType) -> None:
    """Where Dagor itself was pasted into a file, our classes take the place of its own."""
    if "class Juego" not in source:
        exec(compile(source, file, "exec", dont_inherit=True), vars(module))
        return
    import ast

    import dagor

    tree = ast.parse(source, file)
    classes = {node.name for node in tree.body if isinstance(node, ast.ClassDef)}
    # A student may have a Juego and a Jugador too. A copy also has the player of one of the games.
    players = {game._player_class.__name__ for game in GAMES.values()}
    is_copy = {"Juego", "Jugador"} <= classes and not classes.isdisjoint(players)
    for place, node in enumerate(tree.body if is_copy else []):
        if isinstance(node, ast.ClassDef) and node.name in dagor.__all__:
            tree.body[place] = ast.parse(f"from dagor import {node.name}").body[0]
    exec(compile(tree, file, "exec", dont_inherit=True), vars(module))


class Importer:
    """A finder for sys.meta_path, and its loader.

    `sources` has each file's text, by its path from `top`. A module is looked for beside the
    player, and then in each folder above it, since the player may have been run from any of them.
    """

    def __init__(self, sources: Mapping[str, str], top: str, player: str) -> None:
        self._sources = sources
        self._top = top
        self._files = {os.path.join(top, path[: -len(".py")]): path for path in sources}
        names = player.split("/")
        self._roots = [os.path.join(top, *names[:end]) for end in reversed(range(len(names)))]

    def find_spec(
        self, fullname: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        is_standard = fullname in sys.stdlib_module_names
        if fullname == "dagor.dagor":  # A copy of it in a folder of its own name.
            path = [os.path.join(root, "dagor") for root in self._roots]
        elif path is None:
            path = self._roots[:1] if is_standard else self._roots
        places = [os.path.join(folder, fullname.rpartition(".")[2]) for folder in path]
        for place in places:
            if f"{place}/__init__" in self._files:
                return self._spec(fullname, self._files[f"{place}/__init__"], [place])
            if place in self._files:
                return self._spec(fullname, self._files[place], None)
        folders = [one for one in places if any(name.startswith(f"{one}/") for name in self._files)]
        # As in Python, a folder with no __init__.py hides no module.
        return self._spec(fullname, None, folders) if folders and not is_standard else None

    def create_module(self, spec: ModuleSpec) -> None:
        """Leaves that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        if module.__spec__ is not None and module.__spec__.origin is not None:
            self.run(module, module.__spec__.origin)

    def run(self, module: ModuleType, file: str) -> None:
        module.__file__ = os.path.join(self._top, file)
        _run(self._sources[file], file, module)

    def package_of_player(self) -> str:
        """Makes a package of each folder down to the player's, so that relative imports work."""
        name = ""
        for root in reversed(self._roots):
            name = f"{name}._folder" if name else "_submission"
            package = sys.modules[name] = ModuleType(name)
            package.__path__ = [root]
        return name

    def _spec(self, name: str, file: str | None, folders: list[str] | None) -> ModuleSpec:
        # Deriving from importlib.abc.Loader would double the time that a worker takes to start.
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.submodule_search_locations = folders
        return spec
