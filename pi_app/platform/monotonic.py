"""The one clock that edges, the loop and the screens' messages are stamped with. The date cannot move it."""

import sys
import time

if sys.platform == "win32":
    import ctypes

    # Otherwise every wait is rounded up to 15.6 ms, which is also how often `time.monotonic` ticks there.
    ctypes.WinDLL("winmm").timeBeginPeriod(1)
    _seconds = time.perf_counter
else:
    _seconds = time.monotonic


def now_ms() -> float:
    return _seconds() * 1000
