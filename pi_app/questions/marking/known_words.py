"""A language's real words and names, as a Bloom filter: a thirtieth of the memory that a set would take.

It may take a slip for a real word, about once in 300. That only makes an answer `close`.
"""

from collections.abc import Collection, Iterator
from hashlib import blake2b

_BITS_A_WORD, _PROBES = 12, 8


def pack(words: Collection[str]) -> bytes:
    bits = bytearray(len(words) * _BITS_A_WORD // 8 + 1)
    for word in words:
        for at in _places(word, 8 * len(bits)):
            bits[at // 8] |= 1 << at % 8
    return bytes(bits)


def has(bits: bytes, word: str) -> bool:
    return bool(bits) and all(bits[at // 8] >> at % 8 & 1 for at in _places(word, 8 * len(bits)))


def _places(word: str, size: int) -> Iterator[int]:
    digest = blake2b(word.encode(), digest_size=4 * _PROBES).digest()
    return (int.from_bytes(digest[at : at + 4]) % size for at in range(0, len(digest), 4))
