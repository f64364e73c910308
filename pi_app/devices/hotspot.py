"""Holds the hotspot on. It lasts as long as a connection to systemd/hotspot.sh, which is privileged."""

import select
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

RETRY_S = 30.0


class Network(NamedTuple):
    name: str
    password: str
    limit: int = 0  # how many phones the radio holds, if that is known


class Hotspot:
    """On from `start` until `close`. `tell` runs on its thread, with the network or else what is wrong."""

    def __init__(self, path: str, tell: Callable[[Network | str], None]) -> None:
        self._path, self._tell = path, tell
        self._bell, self._bell_push = socket.socketpair()

    def start(self) -> None:
        threading.Thread(target=self._run, name="hotspot", daemon=True).start()

    def close(self) -> None:
        self._bell_push.close()

    def _run(self) -> None:
        with self._bell:
            while cause := self._hold():
                self._tell(cause)
                if select.select([self._bell], [], [], RETRY_S)[0]:
                    return

    def _hold(self) -> str | None:
        """Stay connected to the hotspot's script. Returns the cause if the connection ends before `close`."""
        with socket.socket(socket.AF_UNIX) as switch:
            try:
                switch.connect(self._path)
            except OSError as error:
                return f"{self._path}: {error.strerror}. Install Quizring again"
            with switch.makefile("rb", buffering=0) as lines, suppress(OSError):
                while self._bell not in select.select([self._bell, switch], [], [])[0]:
                    match lines.readline(1000).decode(errors="replace").split():
                        case ["on", name, password]:
                            self._tell(Network(name, password))
                        case ["on", name, password, limit] if limit.isdecimal():
                            self._tell(Network(name, password, int(limit)))
                        case ["failed", *words] if words:
                            return " ".join(words)
                        case _:
                            break
                else:
                    return None
        return "its service has stopped"
