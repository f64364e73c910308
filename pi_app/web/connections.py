"""A phone's connection, by WebSocket or plain HTTP. A slow phone skips views and delays nobody."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from aiohttp import web

from pi_app.platform import monotonic
from pi_app.web import limits
from pi_app.web.guard import ticket_of
from pi_app.web.hub import Connection, PhoneHub
from pi_app.web.messages import Do, Echo, Message, Ping, read_message
from pi_app.web.parts import Fields, Parts, message_of
from pi_app.web.round_trips import RoundTrips

Work = Callable[[], object]
Send = Callable[[bytes], Awaitable[None]]

_PONG = b'{"type":"pong"}'
_TIMED_PONG = b'{"type":"pong","number":%d}'


def _ignore(_message: object) -> None:
    pass


class TooFast(Exception):
    pass


class Outgoing:
    """What is still to be sent: the newest view, then the replies."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._view: bytes | None = None
        self._parts: Fields = {}
        self._replies: deque[bytes] = deque()
        self._has_messages = asyncio.Event()

    def send_view(self, view: bytes) -> None:
        self._view = view
        self._has_messages.set()

    def send_parts(self, parts: Fields) -> None:
        self._parts |= parts
        self._has_messages.set()

    def send_reply(self, reply: bytes) -> None:
        if len(self._replies) >= limits.UNREAD_REPLIES:
            self._transport.abort()
            return
        self._replies.append(reply)
        self._has_messages.set()

    async def send_with(self, send: Send) -> None:
        with suppress(ConnectionError):
            while True:
                await self._has_messages.wait()
                self._has_messages.clear()
                while self._view or self._parts or self._replies:
                    if self._parts:
                        self._view, self._parts = message_of("parts", self._parts), {}
                    message, self._view = self._view or self._replies.popleft(), None
                    await send(message)


class Receiver:
    def __init__(self, reply: Callable[[bytes], None], forward: Callable[[Message], None]) -> None:
        self._reply, self._forward = reply, forward
        self._round_trips = RoundTrips()
        self._allowance = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)

    def receive(self, text: str | bytes) -> None:
        """Raises `TooFast` or `Malformed`. The caller must then close the connection."""
        if not self._allowance.take():
            raise TooFast(f"the limit is {limits.MESSAGES_A_SECOND} messages a second")
        self.handle(read_message(text), monotonic.now_ms())

    def handle(self, message: Message | Ping | Echo, now_ms: float) -> None:
        if isinstance(message, Ping):
            self._reply(_TIMED_PONG % self._round_trips.begin(now_ms) if message.is_timed else _PONG)
        elif isinstance(message, Echo):
            self._round_trips.end(message.number, now_ms)
        elif isinstance(message, Do):
            self._forward(message._replace(round_trip_ms=self._round_trips.longest_ms))
        else:
            self._forward(message)


class Connections:
    def __init__(self, hub: PhoneHub, post: Callable[[Work], None]) -> None:
        self._hub, self._post = hub, post
        self._loop = asyncio.get_running_loop()
        self._pending: deque[tuple[Callable[[Any], None], object]] = deque()
        self._is_delivery_scheduled = False

    @contextmanager
    def open(self, request: web.Request, send: Send) -> Iterator[Receiver]:
        if request.transport is None:
            raise ConnectionResetError
        outgoing = Outgoing(request.transport)
        is_board = "board" in request.query
        ticket = None if is_board or "public" in request.query else ticket_of(request)
        connection = Connection(
            ticket,
            partial(self._queue_for_web_thread, outgoing.send_view),
            partial(self._queue_for_web_thread, outgoing.send_reply),
            partial(self._queue_for_web_thread, outgoing.send_parts),
            Parts() if "parts" in request.query else None,
            board_ticket=ticket_of(request) if is_board else None,
        )
        with self._joined(connection, outgoing, send):
            yield Receiver(
                outgoing.send_reply,
                lambda message: self._post(partial(self._hub.receive, connection, message)),
            )

    @contextmanager
    def watch(self, request: web.Request, send: Send) -> Iterator[None]:
        """Sends a scoreboard's views, and nothing else."""
        if request.transport is None:
            raise ConnectionResetError
        outgoing = Outgoing(request.transport)
        send_view = partial(self._queue_for_web_thread, outgoing.send_view)
        connection = Connection(None, send_view, _ignore, _ignore, board_ticket=ticket_of(request))
        with self._joined(connection, outgoing, send):
            yield

    @contextmanager
    def _joined(self, connection: Connection, outgoing: Outgoing, send: Send) -> Iterator[None]:
        sending = asyncio.create_task(outgoing.send_with(send))
        self._post(partial(self._hub.join, connection))
        try:
            yield
        finally:
            self._post(partial(self._hub.leave, connection))
            sending.cancel()

    def _queue_for_web_thread(self, deliver: Callable[[Any], None], message: object) -> None:
        """Called on other threads. Messages are batched, so that many views wake the web thread once."""
        self._pending.append((deliver, message))
        if not self._is_delivery_scheduled:
            self._is_delivery_scheduled = True
            with suppress(RuntimeError):  # the server has stopped
                self._loop.call_soon_threadsafe(self._deliver)

    def _deliver(self) -> None:
        self._is_delivery_scheduled = False
        while self._pending:
            deliver, message = self._pending.popleft()
            deliver(message)
