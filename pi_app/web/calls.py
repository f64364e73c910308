"""A phone's call, whatever carries it. A phone that reads slowly misses views, and holds nobody up."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from aiohttp import web

from pi_app.web import limits
from pi_app.web.guard import ticket_of
from pi_app.web.hub import Line, PhoneHub
from pi_app.web.messages import Message, Ping, read_message

Work = Callable[[], object]
Send = Callable[[bytes], Awaitable[None]]

_PONG = b'{"type":"pong"}'


class TooFast(Exception):
    pass


class Outgoing:
    """What is still to be sent: the newest view, then the replies."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._view: bytes | None = None
        self._replies: deque[bytes] = deque()
        self._has_news = asyncio.Event()

    def show(self, view: bytes) -> None:
        self._view = view
        self._has_news.set()

    def tell(self, reply: bytes) -> None:
        if len(self._replies) >= limits.UNREAD_REPLIES:
            self._transport.abort()
            return
        self._replies.append(reply)
        self._has_news.set()

    async def send_with(self, send: Send) -> None:
        with suppress(ConnectionError):
            while True:
                await self._has_news.wait()
                self._has_news.clear()
                while self._view or self._replies:
                    message, self._view = self._view or self._replies.popleft(), None
                    await send(message)


class Call:
    def __init__(self, outgoing: Outgoing, pass_on: Callable[[Message], None]) -> None:
        self._outgoing, self._pass_on = outgoing, pass_on
        self._allowance = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)

    def hear(self, text: str | bytes) -> None:
        """Raises `TooFast` or `Malformed`, after which the call is to be ended."""
        if not self._allowance.take():
            raise TooFast(f"the limit is {limits.MESSAGES_A_SECOND} messages a second")
        message = read_message(text)
        if isinstance(message, Ping):
            self._outgoing.tell(_PONG)
        else:
            self._pass_on(message)


class Calls:
    def __init__(self, hub: PhoneHub, post: Callable[[Work], None]) -> None:
        self._hub, self._post = hub, post
        self._loop = asyncio.get_running_loop()
        self._parcels: deque[tuple[Callable[[bytes], None], bytes]] = deque()
        self._is_rung = False

    @contextmanager
    def put_through(self, request: web.Request, send: Send) -> Iterator[Call]:
        if request.transport is None:
            raise ConnectionResetError
        outgoing = Outgoing(request.transport)
        ticket = None if "public" in request.query else ticket_of(request)
        line = Line(ticket, partial(self._hand_over, outgoing.show), partial(self._hand_over, outgoing.tell))
        sending = asyncio.create_task(outgoing.send_with(send))
        self._post(partial(self._hub.join, line))
        try:
            yield Call(outgoing, lambda message: self._post(partial(self._hub.hear, line, message)))
        finally:
            self._post(partial(self._hub.leave, line))
            sending.cancel()

    def _hand_over(self, take: Callable[[bytes], None], message: bytes) -> None:
        """From the daemon's loop. Fifty views cost it one system call, not fifty."""
        self._parcels.append((take, message))
        if not self._is_rung:
            self._is_rung = True
            with suppress(RuntimeError):  # the server has stopped
                self._loop.call_soon_threadsafe(self._deliver)

    def _deliver(self) -> None:
        self._is_rung = False
        while self._parcels:
            take, message = self._parcels.popleft()
            take(message)
