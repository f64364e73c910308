"""Signals, priorities and parents, on each system."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from pi_app.platform.errors import InputError

# A venv on Windows starts each Python through another program, so the parent has to name itself.
PARENT_VARIABLE = "QUIZRING_PARENT"

if sys.platform == "win32":
    import _winapi
    import ctypes

    STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGBREAK)
    HAS_TERMINAL = False  # in which the game can be played

    def watch_parent() -> Callable[[], bool]:
        """Returns a function that tells whether the parent has ended."""
        try:
            pid = int(os.environ.get(PARENT_VARIABLE) or os.getppid())
            parent = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, pid)
        except OSError:
            return lambda: True
        return lambda: _winapi.WaitForSingleObject(parent, 0) == _winapi.WAIT_OBJECT_0

    def lower_priority(pid: int) -> None:
        with suppress(OSError):
            process = _winapi.OpenProcess(_winapi.PROCESS_ALL_ACCESS, False, pid)
            ctypes.windll.kernel32.SetPriorityClass(process, _winapi.IDLE_PRIORITY_CLASS)
            _winapi.CloseHandle(process)

    def peak_mb() -> float:
        counters = (ctypes.c_size_t * 10)()  # PROCESS_MEMORY_COUNTERS, which begins with two 32-bit fields
        ctypes.windll.psapi.GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return counters[8 // ctypes.sizeof(ctypes.c_size_t)] / (1 << 20)

else:
    import resource

    STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
    HAS_TERMINAL = True

    def watch_parent() -> Callable[[], bool]:
        """Returns a function that tells whether the parent has ended."""
        parent = os.getppid()
        return lambda: os.getppid() != parent

    def lower_priority(pid: int) -> None:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, 19)

    def peak_mb() -> float:
        per_mb = 1 << (20 if sys.platform == "darwin" else 10)
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / per_mb


def need_terminal() -> None:
    if not HAS_TERMINAL:
        raise InputError("On Windows the game plays in a window. Leave out --terminal")
