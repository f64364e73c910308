"""The one clock that edges, the loop and the screens' messages are stamped with. The date cannot move it."""

import time


def now_ms() -> float:
    return time.monotonic() * 1000
