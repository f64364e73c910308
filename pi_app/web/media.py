"""Serves a question's picture or sound, but only to a client whose own view has it."""

import asyncio
from collections.abc import Callable
from pathlib import PurePosixPath

from aiohttp import web

from pi_app.api.viewer import Viewer
from pi_app.engine import media
from pi_app.questions.media import stored
from pi_app.web.guard import ticket_of
from pi_app.web.joining import on_loop
from pi_app.web.runtime import Runtime


class Media:
    def __init__(self, runtime: Runtime, viewer_of: Callable[[str | None], Viewer]) -> None:
        self._runtime, self._viewer_of = runtime, viewer_of
        self._public: tuple[object, set[str]] = (None, set())  # a hall's phones all ask at once
        self._last: tuple[str, bytes | None] = ("", None)

    async def send(self, request: web.Request) -> web.Response:
        name, ticket = request.match_info["name"], ticket_of(request)
        if not await on_loop(self._runtime, lambda: self._is_up(name, ticket)):
            raise web.HTTPNotFound
        if not (data := self._last[1] if self._last[0] == name else None):
            data = await asyncio.to_thread(stored.read, self._runtime.parts.state_dir / "packs", name)
            self._last = name, data
        if not data:
            raise web.HTTPNotFound
        return in_parts(request, name, data)

    def _is_up(self, name: str, ticket: str | None) -> bool:
        runtime = self._runtime
        if name not in media.dealt(runtime.table):
            return False
        if self._public[0] == runtime.open_revision and name in self._public[1]:
            return True
        shared = runtime.shared_view(runtime.parts.now_ms())
        self._public = runtime.open_revision, _names(shared)
        return name in _names(runtime.table.view_for(self._viewer_of(ticket), shared))


def _names(view: object) -> set[str]:
    return {media.name_in(found["url"]) for found in media.shown_in(view)}


def in_parts(request: web.Request, name: str, data: bytes) -> web.Response:
    kind = stored.TYPES[PurePosixPath(name).suffix]
    try:
        start, end, _step = request.http_range.indices(len(data))
    except ValueError:
        start = end = 0
    if start >= end:
        raise web.HTTPRequestRangeNotSatisfiable
    if "Range" not in request.headers:
        return web.Response(body=data, content_type=kind)
    # Safari plays a sound only from a server that gives parts of it.
    headers = {"Content-Range": f"bytes {start}-{end - 1}/{len(data)}"}
    return web.Response(status=206, body=data[start:end], content_type=kind, headers=headers)
