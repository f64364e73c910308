"""hashlib's own BLAKE2. hashlib itself loads OpenSSL, 3.5 MB that a daemon with no phones never needs."""

from _blake2 import blake2b

__all__ = ["blake2b"]
