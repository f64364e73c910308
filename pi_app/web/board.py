"""The TV's own picture and sounds, for a browser at /board. The drawing is done in a process of its own."""

import asyncio
from asyncio.subprocess import PIPE
from contextlib import suppress

from aiohttp import web

from pi_app.devices.sound.cues import FILES
from pi_app.web import limits
from pi_app.web.connections import Connections
from pi_app.web.guard import ticket_of
from pi_app.web.joining import on_loop
from pi_app.web.limiter import keep_open
from pi_app.web.reading import python
from pi_app.web.runtime import Runtime

_HEIGHTS = ("720", "1080")
_CHUNK_BYTES = 1 << 16
_KEEP_ALIVE_S = 2


class Board:
    def __init__(self, runtime: Runtime, connections: Connections) -> None:
        self._runtime, self._connections = runtime, connections
        self._open: dict[asyncio.Transport, bool] = {}  # whether each has been let in, oldest first

    async def sound(self, request: web.Request) -> web.FileResponse:
        if not (path := FILES.get(request.match_info["name"])):
            raise web.HTTPNotFound
        return web.FileResponse(path, headers={"Content-Type": "audio/ogg", "Cache-Control": "no-cache"})

    async def picture(self, request: web.Request) -> web.StreamResponse:
        """Frames as lines of JSON. An empty line says that nothing has changed."""
        if (height := request.query.get("height")) not in _HEIGHTS:
            raise web.HTTPBadRequest(text=f"height must be {' or '.join(_HEIGHTS)}")
        ticket = ticket_of(request)
        is_let_in = await on_loop(self._runtime, lambda: self._runtime.table.door.is_screen(ticket))
        self._make_room(is_let_in)
        if not (transport := request.transport):
            raise ConnectionResetError
        self._open[transport] = is_let_in
        try:
            return await self._stream(request, height)
        finally:
            self._open.pop(transport, None)

    def _make_room(self, is_let_in: bool) -> None:
        """A screen that the table has let in comes before one that it has not."""
        if len(self._open) < limits.BOARD_PICTURES:
            return
        other = next((transport for transport, was_let_in in self._open.items() if not was_let_in), None)
        if not (is_let_in and other):
            raise web.HTTPServiceUnavailable(text=f"The limit is {limits.BOARD_PICTURES} screens.")
        del self._open[other]
        other.abort()

    async def _stream(self, request: web.Request, height: str) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
        await response.prepare(request)
        packs = str(self._runtime.parts.state_dir / "packs")
        async with python(["-m", "pi_app.render.tv.for_browser", height, packs], PIPE, PIPE) as drawing:
            views, frames = drawing.stdin, drawing.stdout
            assert views
            assert frames

            async def send(message: bytes) -> None:
                views.write(message + b"\n")
                await views.drain()

            with self._connections.watch(request, send):
                while not frames.at_eof():
                    chunk = b"\n"
                    with suppress(TimeoutError):
                        chunk = await asyncio.wait_for(frames.read(_CHUNK_BYTES), _KEEP_ALIVE_S)
                    await response.write(chunk)
                    keep_open(request.transport)
        return response
