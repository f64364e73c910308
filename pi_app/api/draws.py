"""Chance that undo and reboot cannot change: each draw follows from the match's seed and its own name.

They are hashes, because `random` does not promise the same numbers in every Python release.
"""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def draw(seed: int, name: str, sides: int) -> int:
    """A fair number from 0 to `sides` - 1."""
    return int.from_bytes(blake2b(f"{seed}/{name}".encode(), digest_size=16).digest()) % sides


def shuffled(seed: int, name: str, items: Sequence[T]) -> list[T]:
    order = sorted(range(len(items)), key=lambda place: draw(seed, f"{name}/{place}", 2**64))
    return [items[place] for place in order]
