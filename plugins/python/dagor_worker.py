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
    import dagor._host  # noqa: F401

    paths = [sys.executable, os.path.join(sys.base_prefix, "lib"), *sys.path]
    sys.stdout.buffer.write(b"".join(os.fsencode(path) + b"\0" for path in paths))


def serve() -> None:
    import _dagor_worker  # type: ignore[import]

    os.environ.clear()
    _dagor_worker.serve()


if __name__ == "__main__":
    if sys.argv[1:] == ["--describe"]:
        describe()
    else:
        serve()
