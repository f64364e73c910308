"""The two transports: a WebSocket, or plain HTTP for a browser whose WebSockets hang."""

import asyncio
import json
import secrets
from contextlib import suppress
from typing import NamedTuple

from aiohttp import WSCloseCode, WSMsgType, web

from pi_app.web import limits
from pi_app.web.connections import Connections, Receiver, TooFast
from pi_app.web.guard import ticket_of
from pi_app.web.limiter import keep_open
from pi_app.web.messages import Malformed

_HEARTBEAT_S = 6
_GOODBYE_S = 1


class Sockets:
    def __init__(self, connections: Connections) -> None:
        self._connections = connections

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=_GOODBYE_S, heartbeat=_HEARTBEAT_S, compress=False, max_msg_size=limits.MESSAGE_BYTES + 1
        )
        await socket.prepare(request)
        with self._connections.open(request, lambda message: socket.send_str(message.decode())) as receiver:
            code, cause = await self._listen(socket, receiver)
        await socket.close(code=code, message=cause.encode())
        return socket

    async def _listen(self, socket: web.WebSocketResponse, receiver: Receiver) -> tuple[int, str]:
        """Read messages until the socket must close. Returns the close code and the reason."""
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                return WSCloseCode.UNSUPPORTED_DATA, "messages are text"
            try:
                receiver.receive(frame.data)
            except TooFast as fault:
                return WSCloseCode.POLICY_VIOLATION, str(fault)
            except Malformed as fault:
                return WSCloseCode.INVALID_TEXT, str(fault)
        return WSCloseCode.OK, ""


class _Stream(NamedTuple):
    receiver: Receiver
    ticket: str | None
    transport: asyncio.Transport | None
    silence: asyncio.Timeout

    def end_in(self, span_s: float) -> None:
        self.silence.reschedule(asyncio.get_running_loop().time() + span_s)


class Streams:
    """Server-sent events to the phone, and a POST for each message from it."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._open: dict[str, _Stream] = {}

    async def serve(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)

        async def send(message: bytes) -> None:
            await response.write(b"data: " + message + b"\n\n")

        path = f"/events/{secrets.token_urlsafe(16)}"
        await send(json.dumps({"type": "line", "path": path}).encode())
        with suppress(TimeoutError), self._connections.open(request, send) as receiver:
            async with asyncio.timeout(limits.STREAM_SILENT_S) as silence:
                self._open[path] = _Stream(receiver, ticket_of(request), request.transport, silence)
                try:
                    await asyncio.Event().wait()
                finally:
                    self._open.pop(path, None)
        return response

    async def receive(self, request: web.Request) -> web.Response:
        text = await request.read()
        stream = self._open.get(request.path)
        if not stream or stream.ticket != ticket_of(request) or stream.silence.expired():
            raise web.HTTPNotFound(text="This phone has no such line. Open /events again.")
        try:
            stream.receiver.receive(text)
        except (TooFast, Malformed) as fault:
            self._open.pop(request.path).end_in(0)
            refusal = web.HTTPTooManyRequests if isinstance(fault, TooFast) else web.HTTPBadRequest
            raise refusal(text=str(fault)) from None
        stream.end_in(limits.STREAM_SILENT_S)
        keep_open(stream.transport)
        return web.Response(status=204)
