"""Dagor in one file: games for two players, and the classes to write a player with.

Put this file beside your own, and `import dagor`. There is nothing in it to edit.

    python dagor.py check mybot.py
    python dagor.py match --game orugas --p1 mybot.py --p2 random

It is made from the modules of the dagor package, whose text it holds.
"""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    raise SystemExit("Dagor needs Python 3.10 or later. Get it from https://www.python.org")

import os
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # This never runs. It tells an editor the names, and a grader that this file is Dagor itself.
    pass  # DECLARATIONS

_SOURCES: dict[str, str] = {}  # SOURCES


class _Modules:
    """Finds and loads the package's modules, as if this file were the folder that held them."""

    def __init__(self, folder: str, sources: dict[str, str]) -> None:
        self._folder = folder
        self._sources = sources

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        file = self._file_of(name)
        if file is None:
            return None
        origin = os.path.join(self._folder, *file.split("/")[1:])
        spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
        spec.has_location = True
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = []
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Leaves that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        source, file = self.get_source(module.__name__), str(module.__file__)
        exec(compile(source, file, "exec", dont_inherit=True), vars(module))

    def get_source(self, name: str) -> str:
        return self._sources[str(self._file_of(name))]

    def _file_of(self, name: str) -> str | None:
        stem = name.replace(".", "/")
        files = (f"{stem}/__init__.py", f"{stem}.py")
        return next((file for file in files if file in self._sources), None)


def _package() -> ModuleType:
    """A package that is already imported is kept, as on a grader that has its own."""
    if not hasattr(sys.modules.get("dagor"), "__path__"):
        modules = _Modules(os.path.abspath(globals().get("__file__", "dagor.py")), _SOURCES)
        sys.meta_path.insert(0, modules)
        spec = modules.find_spec("dagor")
        assert spec is not None
        sys.modules["dagor"] = module_from_spec(spec)
        modules.exec_module(sys.modules["dagor"])
    return sys.modules["dagor"]


# This is for a copy under another name. `import dagor` gives the package itself.
globals().update({name: value for name, value in vars(_package()).items() if name[0] != "_"})

if __name__ == "__main__":
    sys.exit(import_module("dagor.__main__").main())
