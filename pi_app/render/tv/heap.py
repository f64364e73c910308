"""Memory for the pictures, taken from the kernel once.

Left to itself glibc maps each picture afresh, and the page faults cost more than the drawing.
"""

import ctypes
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGEST_PICTURE_BYTES = 3 << 20
_PIECE_BYTES = 1 << 18


def reserve(size: tuple[int, int]) -> None:
    """As much as the pictures of a screen of this size can take."""
    reserved_bytes = size[0] * size[1] * 5
    with suppress(AttributeError, OSError):
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, _LARGEST_PICTURE_BYTES)
        mallopt(_M_TRIM_THRESHOLD, reserved_bytes + _LARGEST_PICTURE_BYTES)
        _touched = [bytearray(b"x") * _PIECE_BYTES for _ in range(reserved_bytes // _PIECE_BYTES)]
