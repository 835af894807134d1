"""The SDK's hash of a state, on which alpha-beta's choice between equal moves depends."""

from __future__ import annotations

from .._random import MASK


def mix(bits: int) -> int:
    """Scrambles 64 bits, as dagor_mix does."""
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
    return bits ^ bits >> 31


def hash_words(*words: int) -> int:
    """What hash_bytes gives for these 64-bit words."""
    bits = 8 * len(words)
    for word in words:
        bits = mix(bits ^ word)
    return bits
