"""Ends the program when a player's code never returns. It needs no signals, which Windows lacks."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter, process_time
from traceback import extract_stack

from .._traceback import FRAMES_AT_EACH_END, own_frames

LOAD_SECONDS = 5  # What the host allows for an import, and for a constructor.
# A call that is only a little late returns by itself, and gets the usual message.
GRACE_SECONDS = 0.5
# A call that uses no CPU is given so many times its limit.
WAITING_FACTOR = 10


class Watchdog:
    """`move_seconds` of 0 turns it off, as a debugger needs."""

    def __init__(self, move_seconds: float) -> None:
        self.move_seconds = move_seconds
        self._call: tuple[str, float, float, float] | None = None
        self._finished = threading.Event()
        self._output = sys.stdout
        self._watched = threading.get_ident()

    def __enter__(self) -> Watchdog:
        if self.move_seconds:
            threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()

    @contextmanager
    def timing(self, name: str, seconds: float) -> Iterator[None]:
        """Watches one call of the player with this name. 0 seconds is no limit."""
        self._call = (name, seconds, process_time(), perf_counter()) if seconds else None
        try:
            yield
        finally:
            self._call = None

    def _watch(self) -> None:
        while not self._finished.wait(0.1):
            if (call := self._call) is not None:
                name, seconds, cpu, wall = call
                used = max(process_time() - cpu, (perf_counter() - wall) / WAITING_FACTOR)
                if used > seconds + GRACE_SECONDS:
                    self._stop(name, seconds)

    def _stop(self, name: str, seconds: float) -> None:
        stack = own_frames(extract_stack(sys._current_frames()[self._watched]))
        stack[:] = [frame for frame in stack if not _starts_the_program(frame.filename)]
        del stack[:-FRAMES_AT_EACH_END]
        self._output.write(f"{name} did not answer within {seconds:g} s, and was stopped here:\n")
        self._output.writelines(stack.format())
        self._output.flush()
        os._exit(1)


def _starts_the_program(file: str) -> bool:
    return file.endswith(("runpy>", "runpy.py", os.path.basename(sys.argv[0])))
