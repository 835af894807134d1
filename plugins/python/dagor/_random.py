"""The SDK's generator, and the seeds that the host derives for a match."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from operator import index
from typing import Any, TypeVar

Item = TypeVar("Item")

MASK = (1 << 64) - 1


def seed_bits(seed: int) -> int:
    """Any whole number, NumPy's too, as the 64 bits that a seed has."""
    return index(seed) & MASK


class Random:
    """A generator that gives the same numbers as `dagor::Random` in C++, on every machine."""

    __slots__ = ("state",)

    def __init__(self, seed: int = 0) -> None:
        self.state = seed_bits(seed)

    def __repr__(self) -> str:
        return f"Random({self.state})"

    def next(self) -> int:
        """64 random bits."""
        bits = self.state = (self.state + 0x9E3779B97F4A7C15) & MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
        return bits ^ bits >> 31

    def below(self, count: int) -> int:
        """A whole number from 0 to count - 1."""
        if not 0 < count <= 1 << 32:
            raise ValueError(f"the count has to be from 1 to 2**32, and it is {count}")
        return (self.next() >> 32) * index(count) >> 32

    def between(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        if high < low:
            raise ValueError(f"there is no number from {low} to {high}")
        return low + self.below(high - low + 1)

    def real(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return (self.next() >> 11) / (1 << 53)

    def chance(self, probability: float) -> bool:
        """True with this probability."""
        return self.real() < probability

    def pick(self, items: Sequence[Item]) -> Item:
        """One of the items."""
        if len(items) == 0:
            raise IndexError("there is nothing to pick from")
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        """Puts a list in random order."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    # The names that Python's own generator has for the same jobs.
    choice = pick
    randint = between
    random = real


def keyed_hash(key: int, first: int, second: int) -> int:
    """SipHash-2-4 of two words, as keyed_hash in host/support/base/hash.hpp."""
    a, b = key ^ 0x736F6D6570736575, 0x646F72616E646F6D
    c, d = key ^ 0x6C7967656E657261, 0x7465646279746573

    def turned(word: int, bits: int) -> int:
        return (word << bits | word >> 64 - bits) & MASK

    def stir(rounds: int) -> None:
        nonlocal a, b, c, d
        for _ in range(rounds):
            a, c = (a + b) & MASK, (c + d) & MASK
            b, d = turned(b, 13) ^ a, turned(d, 16) ^ c
            a, c = (turned(a, 32) + d) & MASK, (c + b) & MASK
            b, d = turned(b, 17) ^ c, turned(d, 21) ^ a
            c = turned(c, 32)

    for word in (first, second, 16 << 56):  # The last word holds the length, in bytes.
        d ^= word
        stir(2)
        a ^= word
    c ^= 0xFF
    stir(4)
    return a ^ b ^ c ^ d
