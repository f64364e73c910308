"""The socket that the TV and the terminal connect to: lines of JSON each way.

A screen gets only the public view. One that stops reading misses frames, and is sent the newest later.
"""

import json
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from pi_app.platform import local_socket
from pi_app.runtime.loop import Loop

log = logging.getLogger(__name__)

MOST_SCREENS = 16
LINE_LIMIT = 4096


class _Screen:
    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self.received = b""
        self.sending = b""
        self.queued = b""


class Screens:
    def __init__(
        self,
        loop: Loop,
        on_message: Callable[[object, dict[str, Any]], None],
        on_leave: Callable[[object], None],
    ) -> None:
        self.has_new_client = False
        self._loop, self._on_message, self._on_leave = loop, on_message, on_leave
        self._screens: list[_Screen] = []
        self._listener: socket.socket | local_socket.LoopbackListener | None = None
        self._path: Path | None = None

    def __bool__(self) -> bool:
        return bool(self._screens)

    def listen(self, paths: list[Path]) -> None:
        """Listen at the first usable path.

        The caller holds the folder's lock, so an existing socket is stale.
        """
        for path in paths:
            try:
                self._listener = local_socket.listen(path)
            except OSError as error:
                log.warning("Screens cannot connect at %s: %s", path, error)
                continue
            self._path = path
            self._loop.readers[self._listener] = self._accept
            return

    def send(self, message: str) -> None:
        self.has_new_client = False
        line = message.encode() + b"\n"
        for screen in list(self._screens):
            screen.queued = line
            self._write(screen)

    def close(self) -> None:
        for screen in list(self._screens):
            self._drop(screen)
        if self._listener and self._path:
            self._listener.close()
            with suppress(OSError):
                self._path.unlink()

    def _accept(self) -> None:
        assert self._listener
        with suppress(OSError):
            connection, _address = self._listener.accept()
            if len(self._screens) >= MOST_SCREENS:
                connection.close()
                return
            connection.setblocking(False)
            self._screens.append(screen := _Screen(connection))
            self._loop.readers[connection] = partial(self._read, screen)
            self.has_new_client = True

    def _read(self, screen: _Screen) -> None:
        try:
            data = screen.connection.recv(LINE_LIMIT)
            *lines, screen.received = (screen.received + data).split(b"\n")
            messages = [json.loads(line) for line in lines]
        except (OSError, ValueError, RecursionError):
            data, messages = b"", []
        for message in messages:
            if isinstance(message, dict):
                self._on_message(screen, message)
        if not data or len(screen.received) > LINE_LIMIT:
            self._drop(screen)

    def _write(self, screen: _Screen) -> None:
        try:
            while screen.sending or screen.queued:
                if not screen.sending:
                    screen.sending, screen.queued = screen.queued, b""
                screen.sending = screen.sending[screen.connection.send(screen.sending) :]
        except BlockingIOError:
            self._loop.writers[screen.connection] = partial(self._write, screen)
        except OSError:
            self._drop(screen)
        else:
            self._loop.writers.pop(screen.connection, None)

    def _drop(self, screen: _Screen) -> None:
        self._screens.remove(screen)
        self._loop.readers.pop(screen.connection, None)
        self._loop.writers.pop(screen.connection, None)
        screen.connection.close()
        self._on_leave(screen)
