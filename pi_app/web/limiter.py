"""Counts connections as they are accepted, so that no crowd can use up the daemon's file descriptors."""

import asyncio
from collections.abc import Callable
from typing import cast

from pi_app.web import limits


class ConnectionLimiter:
    def __init__(self, new_handler: Callable[[], asyncio.Protocol]) -> None:
        self.new_handler = new_handler
        self.guests: set[Guest] = set()

    def __call__(self) -> "Guest":
        return Guest(self)

    def has_room_for(self, address: str) -> bool:
        same = sum(guest.address == address for guest in self.guests)
        return len(self.guests) < limits.CONNECTIONS and same < limits.CONNECTIONS_AN_ADDRESS

    def clear(self) -> None:
        for guest in list(self.guests):
            guest.transport.abort()


class Guest(asyncio.Protocol):
    """Passes a connection on to aiohttp, and drops it once nothing has come or gone for a while."""

    transport: asyncio.Transport
    address: str

    def __init__(self, door: ConnectionLimiter) -> None:
        self._door = door
        self._handler = asyncio.Protocol()
        self._timer: asyncio.TimerHandle | None = None
        self.is_active = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        if not self._door.has_room_for(self.address):
            self.transport.abort()
            return
        self._door.guests.add(self)
        self._handler = self._door.new_handler()
        self._handler.connection_made(transport)
        self._wait()

    def connection_lost(self, error: Exception | None) -> None:
        self._door.guests.discard(self)
        if self._timer:
            self._timer.cancel()
        self._handler.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        self.is_active = True
        self._handler.data_received(data)

    def eof_received(self) -> bool | None:
        return self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()

    def _wait(self) -> None:
        self.is_active = False
        self._timer = asyncio.get_running_loop().call_later(limits.IDLE_S, self._look)

    def _look(self) -> None:
        if self.is_active:
            self._wait()
        else:
            self.transport.abort()


def keep_open(transport: asyncio.BaseTransport | None) -> None:
    """For a client that is silent because it is waiting for an answer."""
    if transport and isinstance(guest := transport.get_protocol(), Guest):
        guest.is_active = True
