"""A question file from the host's phone. One is kept at a time, and the daemon never looks inside it."""

import asyncio
import json
import re
import secrets
import shutil
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from pi_app.api.words import _
from pi_app.questions.naming import pack_id_from
from pi_app.questions.pack import unreserved
from pi_app.web import limits, reading
from pi_app.web.limiter import keep_open
from pi_app.web.messages import Malformed, read_object

_CHUNK_BYTES = 1 << 16


@dataclass
class _Upload:
    id: str
    folder: TemporaryDirectory[str]
    file: Path
    expiry: asyncio.TimerHandle | None = None


class Uploads:
    def __init__(self, state_dir: Path, is_host: Callable[[web.Request], Awaitable[bool]]) -> None:
        self._state_dir, self._is_host = state_dir, is_host
        self._upload: _Upload | None = None
        self._busy = asyncio.Lock()

    async def receive(self, request: web.Request) -> web.Response:
        await self._check_access(request)
        has_media = request.query.get("name", "").lower().endswith((".zip", ".xlsx", ".docx"))
        most_bytes = limits.UPLOAD_WITH_MEDIA_BYTES if has_media else limits.UPLOAD_BYTES
        if (size := request.content_length or 0) > most_bytes:
            raise _too_large(most_bytes)
        async with self._busy:
            self._discard()
            try:
                folder = self._new_folder(is_large=size > limits.UPLOAD_BYTES)
                file = Path(folder.name, plain_name(request.query.get("name", "")))
                upload = self._upload = _Upload(secrets.token_hex(8), folder, file)
                await store_body(request, file, most_bytes)
                self._keep(upload)
            except OSError as error:
                text = _("The file could not be stored: {cause}", cause=error.strerror)
                raise web.HTTPInsufficientStorage(text=text) from None
            finally:
                if self._upload and not self._upload.expiry:
                    self._discard()
        pack = unreserved(self._state_dir / "packs", pack_id_from(Path(request.query.get("name", "")).stem))
        return web.json_response({"upload": upload.id, "pack": pack})

    async def read(self, request: web.Request) -> web.StreamResponse:
        """Check or import the file.

        The response has a line of JSON for each progress report and the result.
        """
        action = request.match_info["action"]
        try:
            flags = reading.flags(action, read_object(await request.read() or b"{}"), self._state_dir)
        except Malformed as fault:
            raise web.HTTPBadRequest(text=str(fault)) from None
        await self._check_access(request)
        upload = self._upload
        if not upload or upload.id != request.match_info["id"]:
            raise web.HTTPNotFound(text=_("The file is no longer here. Choose it again"))
        async with self._busy, aclosing(reading.run(action, upload.file, self._state_dir, flags)) as lines:
            self._keep(upload)
            response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
            await response.prepare(request)
            async for report in lines:
                keep_open(request.transport)
                if action == "import" and "result" in report:
                    self._discard()
                await response.write(json.dumps(report).encode() + b"\n")
        return response

    async def close(self, _app: web.Application) -> None:
        self._discard()

    async def _check_access(self, request: web.Request) -> None:
        if not await self._is_host(request):
            raise web.HTTPForbidden(text=_("Only the host's phone can add questions"))
        if self._busy.locked():
            raise web.HTTPConflict(text=_("Another file is being read. Try again in a moment"))

    def _new_folder(self, is_large: bool) -> TemporaryDirectory[str]:
        """/tmp may be in memory, so a large file goes on the disk, in place of any that a power cut left."""
        if not is_large:
            return TemporaryDirectory(prefix="quizring-")
        for left in self._state_dir.glob("upload-*"):
            shutil.rmtree(left, ignore_errors=True)
        return TemporaryDirectory(prefix="upload-", dir=self._state_dir)

    def _keep(self, upload: _Upload) -> None:
        if upload.expiry:
            upload.expiry.cancel()
        upload.expiry = asyncio.get_running_loop().call_later(limits.UPLOAD_KEPT_S, self._discard)

    def _discard(self) -> None:
        upload, self._upload = self._upload, None
        if upload:
            if upload.expiry:
                upload.expiry.cancel()
            upload.folder.cleanup()


async def store_body(request: web.Request, file: Path, most_bytes: int) -> None:
    size = 0
    with file.open("wb") as sink:
        async for chunk in request.content.iter_chunked(_CHUNK_BYTES):
            size += len(chunk)
            if size > most_bytes:
                raise _too_large(most_bytes)
            # An SD card can stall, and this thread carries every phone's taps.
            await asyncio.to_thread(sink.write, chunk)


def plain_name(name: str) -> str:
    """The file's name, shortened and without any character that could form a path."""
    return re.sub(r"[^\w .-]", "_", name)[-60:].lstrip(". -") or "questions"


def _too_large(most_bytes: int) -> web.HTTPException:
    text = _("A file can have {limit} MB at most. Split it into smaller ones", limit=most_bytes >> 20)
    return web.HTTPRequestEntityTooLarge(most_bytes, 0, text=text)
