"""Alpha-beta's transposition table.

A dict would do the job, but would never forget. Which entries are lost decides between moves of
equal value, so this table has the native one's buckets, and grows when that one does.
"""

from __future__ import annotations

from typing import NamedTuple

AT_LEAST, AT_MOST, EXACTLY = range(3)

FEWEST_BUCKETS = 64
MOST_BUCKETS = 1 << 19  # The native table's 32 MiB.


class Entry(NamedTuple):
    key: int
    score: float  # For the seat to move. A win counts its moves from this position.
    move: int
    depth: int
    bound: int  # What the score says about the true value.
    proved: bool  # No estimate went into the score, so it holds at any depth.


class Table:
    """A bucket holds the entry that cost the most to find, and the latest."""

    def __init__(self) -> None:
        self._deepest: list[Entry | None] = []
        self._latest: list[Entry | None] = []
        self._used = 0

    def make_room(self) -> None:
        """For the next, deeper search."""
        wanted = min(1 << (FEWEST_BUCKETS + 2 * self._used - 1).bit_length(), MOST_BUCKETS)
        if wanted <= len(self._deepest):
            return
        old = zip(self._deepest, self._latest, strict=True)
        self._deepest, self._latest, self._used = [None] * wanted, [None] * wanted, 0
        for bucket in old:
            for entry in filter(None, bucket):
                self.store(entry)

    def find(self, key: int) -> Entry | None:
        bucket = key % len(self._deepest)
        for entry in self._deepest[bucket], self._latest[bucket]:
            if entry is not None and entry.key == key:
                return entry
        return None

    def store(self, entry: Entry) -> None:
        bucket = entry.key % len(self._deepest)
        deepest = self._deepest[bucket]
        if deepest is not None and deepest.key == entry.key:
            self._deepest[bucket] = entry
            return
        self._used += self._latest[bucket] is None
        if deepest is None or entry.depth >= deepest.depth:
            self._deepest[bucket], self._latest[bucket] = entry, deepest
        else:
            self._latest[bucket] = entry
