"""Sockets between Quizring's own processes, which other users of the computer cannot connect to.

They are Unix sockets. Python on Windows has none, so there the path is a file in the user's own folder,
with a port on loopback and two random passwords: one that the client says, and one that the server answers.
"""

import os
import socket
import sys
import threading
from collections import deque
from contextlib import ExitStack, suppress
from pathlib import Path

_PASSWORD_BYTES = 32
_GREETING_S = 2.0
# Windows takes two seconds to refuse a connection, and no time to accept one.
_CONNECT_S = 0.25
# On macOS all users share a group. On Linux the group is how a login reaches the service.
_MODE = 0o660 if sys.platform == "linux" else 0o600


def wakeup_pair() -> tuple[socket.socket, socket.socket]:
    """An end to wait on, and an end that wakes it and never blocks."""
    reading, writing = socket.socketpair()
    writing.setblocking(False)
    if writing.family == socket.AF_INET:
        _send_at_once(writing)
    return reading, writing


def listen(path: Path) -> "socket.socket | LoopbackListener":
    """It can be given to `select`. Whatever was at the path is replaced. Raises OSError."""
    path.unlink(missing_ok=True)
    if not hasattr(socket, "AF_UNIX"):
        return LoopbackListener(path)
    with ExitStack() as on_failure:
        listener = on_failure.enter_context(socket.socket(socket.AF_UNIX))
        listener.bind(str(path))
        path.chmod(_MODE)
        listener.listen()
        listener.setblocking(False)
        on_failure.pop_all()
    return listener


def connect(paths: list[Path], timeout_s: float) -> socket.socket | None:
    """To the first path at which somebody listens. Raises OSError only if one does, and cannot be reached."""
    failure = None
    for path in paths:
        try:
            connection = _unix(path, timeout_s) if hasattr(socket, "AF_UNIX") else _loopback(path)
        except (FileNotFoundError, NotADirectoryError, ConnectionRefusedError):
            continue
        except OSError as error:
            failure = error
        else:
            connection.settimeout(timeout_s)
            return connection
    if failure:
        raise failure
    return None


class LoopbackListener:
    """Passwords are checked on other threads, so a silent stranger cannot hold up the game."""

    def __init__(self, path: Path) -> None:
        self._server = socket.create_server(("127.0.0.1", 0))
        self._password, self._answer = os.urandom(_PASSWORD_BYTES), os.urandom(_PASSWORD_BYTES)
        self._admitted: deque[socket.socket] = deque()
        self._waiting, self._wake = wakeup_pair()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self._password + self._answer + self._server.getsockname()[1].to_bytes(2))
        threading.Thread(target=self._serve, name="listener", daemon=True).start()

    def fileno(self) -> int:
        return self._waiting.fileno()

    def accept(self) -> tuple[socket.socket, None]:
        self._waiting.recv(1)
        return self._admitted.popleft(), None

    def close(self) -> None:
        for each in (self._server, self._waiting, self._wake, *self._admitted):
            each.close()

    def _serve(self) -> None:
        while self._server.fileno() != -1:
            with suppress(OSError, RuntimeError):  # It was closed, or no more threads can be had.
                threading.Thread(target=self._admit, args=(self._server.accept()[0],), daemon=True).start()

    def _admit(self, connection: socket.socket) -> None:
        with suppress(OSError):
            if _hears(connection, self._password):
                _send_at_once(connection)
                connection.sendall(self._answer)
                self._admitted.append(connection)
                self._wake.send(b".")
                return
        connection.close()


def _unix(path: Path, timeout_s: float) -> socket.socket:
    with ExitStack() as on_failure:
        connection = on_failure.enter_context(socket.socket(socket.AF_UNIX))
        connection.settimeout(timeout_s)
        connection.connect(str(path))
        on_failure.pop_all()
    return connection


def _loopback(path: Path) -> socket.socket:
    told = path.read_bytes()
    password, answer, port = told[:_PASSWORD_BYTES], told[_PASSWORD_BYTES:-2], int.from_bytes(told[-2:])
    with ExitStack() as on_failure, suppress(OSError):
        connection = on_failure.enter_context(socket.create_connection(("127.0.0.1", port), _CONNECT_S))
        _send_at_once(connection)
        connection.sendall(password)
        if _hears(connection, answer):
            on_failure.pop_all()
            return connection
    # A daemon that was killed leaves its file, and another program may have the port since.
    raise ConnectionRefusedError


def _hears(connection: socket.socket, password: bytes) -> bool:
    from hmac import compare_digest

    connection.settimeout(_GREETING_S)
    heard = b""
    while len(heard) < _PASSWORD_BYTES and (more := connection.recv(_PASSWORD_BYTES - len(heard))):
        heard += more
    return bool(heard) and compare_digest(heard, password)


def _send_at_once(connection: socket.socket) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
