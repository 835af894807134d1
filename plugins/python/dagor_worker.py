"""Makes this Python a worker of dagor-host. host/runtime/python/interpreter.cpp starts it.

With --describe it prints what the host needs in order to start and confine it: this program's
path and then the folders of its libraries, each ended by a zero byte. It prints nothing if this
Python cannot run players. Any Python 3 may be asked, so this file keeps to old syntax.
"""

import os
import sys


def describe() -> None:
    # The modules keep to the stable ABI of CPython 3.10, which a free-threaded build lacks.
    if sys.implementation.name != "cpython" or sys.hexversion < 0x030A0000 or "t" in sys.abiflags:
        return
    # A worker can write no file, so this is when the package is compiled for this Python.
    from importlib.machinery import SourceFileLoader

    for folder, _, names in os.walk(os.path.join(os.path.dirname(__file__), "dagor")):
        for name in names:
            if name.endswith(".py"):
                SourceFileLoader(name, os.path.join(folder, name)).get_code(name)

    paths = [sys.executable, os.path.join(sys.base_prefix, "lib"), *sys.path]
    sys.stdout.buffer.write(b"".join(os.fsencode(path) + b"\0" for path in paths))


def locate(package: str) -> None:
    """Prints the folder on this Python's path that holds a package, if one does."""
    from importlib.util import find_spec

    spec = find_spec(package.partition(".")[0])
    places = spec and (list(spec.submodule_search_locations or []) or [spec.origin or ""])
    if places and places[0]:
        sys.stdout.buffer.write(os.fsencode(os.path.dirname(places[0]) or "/nonexistent"))


def serve() -> None:
    import _dagor_worker  # type: ignore[import]

    os.environ.clear()
    _dagor_worker.serve()


if __name__ == "__main__":
    if sys.argv[1:] == ["--describe"]:
        describe()
    elif sys.argv[1:2] == ["--locate"]:
        locate(sys.argv[2])
    else:
        serve()
