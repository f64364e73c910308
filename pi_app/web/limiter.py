"""Limits the number of connections, so that clients cannot use up the daemon's file descriptors."""

import asyncio
from collections.abc import Callable
from typing import cast

from pi_app.web import limits


class ConnectionLimiter:
    def __init__(self, new_handler: Callable[[], asyncio.Protocol]) -> None:
        self.new_handler = new_handler
        self.connections: set[LimitedConnection] = set()

    def __call__(self) -> "LimitedConnection":
        return LimitedConnection(self)

    def has_room_for(self, address: str) -> bool:
        same = sum(connection.address == address for connection in self.connections)
        return len(self.connections) < limits.CONNECTIONS and same < limits.CONNECTIONS_AN_ADDRESS

    def clear(self) -> None:
        for connection in list(self.connections):
            connection.transport.abort()


class LimitedConnection(asyncio.Protocol):
    """Passes a connection on to aiohttp, and drops it once nothing has come or gone for a while."""

    transport: asyncio.Transport
    address: str

    def __init__(self, limiter: ConnectionLimiter) -> None:
        self._limiter = limiter
        self._handler = asyncio.Protocol()
        self._timer: asyncio.TimerHandle | None = None
        self.is_active = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        if not self._limiter.has_room_for(self.address):
            self.transport.abort()
            return
        self._limiter.connections.add(self)
        self._handler = self._limiter.new_handler()
        self._handler.connection_made(transport)
        self._restart_timer()

    def connection_lost(self, error: Exception | None) -> None:
        self._limiter.connections.discard(self)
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

    def _restart_timer(self) -> None:
        self.is_active = False
        self._timer = asyncio.get_running_loop().call_later(limits.IDLE_S, self._close_if_idle)

    def _close_if_idle(self) -> None:
        if self.is_active:
            self._restart_timer()
        else:
            self.transport.abort()


def keep_open(transport: asyncio.BaseTransport | None) -> None:
    """Postpone the idle timeout of a client that is waiting for a slow response."""
    if transport and isinstance(connection := transport.get_protocol(), LimitedConnection):
        connection.is_active = True
