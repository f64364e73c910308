"""Reads and writes a serial port without ever waiting long for the other end."""

import os
import select
import socket
import time
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from serial import Serial

# Windows cannot wait for a port and a socket at once, so there the port is looked at this often.
_POLL_S = 0.002
_WRITE_S = 0.1


def exchange(port: "Serial", unsent: bytes, wakeup: socket.socket, wait_s: float) -> tuple[bytes, bytes]:
    """Returns what was received and what is still unsent, as soon as anything happens.

    Raises OSError or EOFError once the port has gone.
    """
    return (_polled if os.name == "nt" else _selected)(port, unsent, wakeup, wait_s)


def _selected(port: "Serial", unsent: bytes, wakeup: socket.socket, wait_s: float) -> tuple[bytes, bytes]:
    # pyserial's own write either waits or spins when the other end stops reading.
    fd, received = port.fileno(), b""
    readable, writable, _ = select.select([fd, wakeup.fileno()], [fd] if unsent else [], [], wait_s)
    if wakeup.fileno() in readable:
        wakeup.recv(4096)
    with suppress(BlockingIOError):
        if fd in readable and not (received := os.read(fd, 4096)):
            raise EOFError
        if writable:
            unsent = unsent[os.write(fd, unsent) :]
    return received, unsent


def _polled(port: "Serial", unsent: bytes, wakeup: socket.socket, wait_s: float) -> tuple[bytes, bytes]:
    from serial import SerialTimeoutException

    if port.write_timeout != _WRITE_S:
        port.write_timeout = _WRITE_S
    if unsent:
        with suppress(SerialTimeoutException):  # A torn line fails its checksum, and is sent again.
            port.write(unsent)
    until_s = time.monotonic() + wait_s
    while not (received := port.read(4096)) and time.monotonic() < until_s:
        if select.select([wakeup], [], [], _POLL_S)[0]:
            wakeup.recv(4096)
            break
    return received, b""
