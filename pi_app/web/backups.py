"""Backup and restore from the host's phone. The commands do the work, in a process of their own."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import gettempdir

from aiohttp import web

from pi_app.api.words import _
from pi_app.store import files
from pi_app.store.backup import causes
from pi_app.web import limits
from pi_app.web.limiter import keep_open
from pi_app.web.reading import outcome

log = logging.getLogger(__name__)

_FILE = "backup.zip"
_DOWNLOAD = "quizring-%Y-%m-%d.zip"
_CHUNK_BYTES = 1 << 16


class Backups:
    def __init__(
        self, state_dir: Path, is_host: Callable[[web.Request], Awaitable[bool]], language: Callable[[], str]
    ) -> None:
        self._state_dir, self._is_host, self._language = state_dir, is_host, language
        self._busy = asyncio.Lock()

    async def send(self, request: web.Request) -> web.StreamResponse:
        async with self._host_only(request):
            # A backup is wanted most when the state folder's disk is full or failing.
            for place in (self._state_dir, Path(gettempdir())):
                try:
                    with files.scratch(place) as folder:
                        if not (failure := await self._run(request, "backup", folder / _FILE)):
                            return await send_file(request, folder / _FILE, time.strftime(_DOWNLOAD))
                except ConnectionError:
                    raise
                except OSError as error:
                    failure = causes.not_made(error)
        raise web.HTTPInternalServerError(text=failure)

    async def receive(self, request: web.Request) -> web.Response:
        async with self._host_only(request):
            try:
                with files.scratch(self._state_dir) as folder:
                    await _receive_file(request, folder / _FILE)
                    if failure := await self._run(request, "restore", folder / _FILE):
                        raise web.HTTPUnprocessableEntity(text=failure)
            except ConnectionError:
                raise
            except OSError as error:
                raise web.HTTPInsufficientStorage(text=causes.not_restored(error)) from None
        return web.json_response({"restored": True})

    @asynccontextmanager
    async def _host_only(self, request: web.Request) -> AsyncIterator[None]:
        """For the host alone, and one request at a time."""
        if not await self._is_host(request):
            raise web.HTTPForbidden(text=_("Only the host's phone can back up and restore"))
        if self._busy.locked():
            raise web.HTTPConflict(text=_("Another file is being read. Try again in a moment"))
        async with self._busy:
            yield

    async def _run(self, request: web.Request, command: str, file: Path) -> str | None:
        """Why the command failed, or None."""
        flags = [f"--state-dir={self._state_dir}", f"--language={self._language()}"]
        _printed, said = await outcome(["-m", "pi_app", command, str(file), *flags], request.transport)
        if said is None:
            return None
        log.warning("The %s from a phone failed: %s", command, said)
        _details, is_explained, explanation = said.rpartition(f"quizring: {_FILE}: ")
        return explanation if is_explained else _("That did not work")


async def send_file(
    request: web.Request, file: Path, name: str, kind: str = "application/zip"
) -> web.StreamResponse:
    response = web.StreamResponse(headers={"Content-Disposition": f'attachment; filename="{name}"'})
    response.content_type, response.content_length = kind, file.stat().st_size
    await response.prepare(request)
    with file.open("rb") as source:
        while chunk := await asyncio.to_thread(source.read, _CHUNK_BYTES):
            keep_open(request.transport)
            await response.write(chunk)
    return response


async def _receive_file(request: web.Request, file: Path) -> None:
    size = 0
    with file.open("wb") as sink:
        async for chunk in request.content.iter_chunked(_CHUNK_BYTES):
            size += len(chunk)
            if max(size, request.content_length or 0) > limits.BACKUP_BYTES:
                text = _("A backup can have {limit} MB at most", limit=limits.BACKUP_BYTES >> 20)
                raise web.HTTPRequestEntityTooLarge(limits.BACKUP_BYTES, 0, text=text)
            await asyncio.to_thread(sink.write, chunk)
