"""The editor's routes, all for the host alone. Whatever is slow happens in a thread or a process."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from pi_app.api.deck import BUILT_IN as ALL_BUILT_IN
from pi_app.api.deck import CARDS
from pi_app.api.words import _, language
from pi_app.platform.errors import InputError
from pi_app.questions import store
from pi_app.questions.built_in import BUILT_IN, SECOND_IDS
from pi_app.questions.media import preparing, stored
from pi_app.questions.naming import pack_id_from, title_of
from pi_app.questions.pack import is_owned, latest_quiz
from pi_app.store import files
from pi_app.web import limits
from pi_app.web.backups import send_file
from pi_app.web.editor.drafts import Draft, quiz_ids
from pi_app.web.editor.edits import checked
from pi_app.web.media import in_parts
from pi_app.web.messages import Malformed, read_object
from pi_app.web.reading import outcome
from pi_app.web.uploads import plain_name, store_body

log = logging.getLogger(__name__)

_PAUSE_S = 10  # in the typing, after which the pack is rewritten
_RESERVED = {*BUILT_IN, *SECOND_IDS, ALL_BUILT_IN, CARDS, "none"}


class Editor:
    def __init__(self, state_dir: Path, is_host: Callable[[web.Request], Awaitable[bool]]) -> None:
        self._state_dir, self._folder, self._is_host = state_dir, state_dir / "packs", is_host
        self._saving, self._decoding = asyncio.Lock(), asyncio.Lock()
        self._later = asyncio.create_task(self._save_all(0))  # A power cut may have left edits waiting.

    def routes(self) -> list[web.RouteDef]:
        handlers: dict[tuple[str, str], Handler] = {
            ("GET", ""): self._list,
            ("POST", ""): self._create,
            ("GET", "/{id}"): self._open,
            ("POST", "/{id}/edits"): self._edit,
            ("POST", "/{id}/save"): self._save_now,
            ("POST", "/{id}/remove"): self._remove,
            ("POST", "/{id}/media"): self._add_media,
            ("GET", "/{id}/media/{name}"): self._send_media,
            ("GET", "/{id}/export"): self._export,
        }
        return [
            web.route(method, f"/quizzes{path}", self._guarded(handler))
            for (method, path), handler in handlers.items()
        ]

    def _guarded(self, handler: Handler) -> Handler:
        async def handle(request: web.Request) -> web.StreamResponse:
            if not await self._is_host(request):
                raise web.HTTPForbidden(text=_("Only the host can write a quiz"))
            pack_id = request.match_info.get("id")
            if pack_id and pack_id not in await asyncio.to_thread(quiz_ids, self._folder):
                raise web.HTTPNotFound(text=_("You have no pack called {pack}", pack=pack_id))
            try:
                return await handler(request)
            except Malformed as fault:
                raise web.HTTPBadRequest(text=str(fault)) from None
            except ConnectionError:
                raise
            except (OSError, sqlite3.Error, InputError) as error:
                text = _("The quiz could not be saved: {cause}", cause=error)
                raise web.HTTPInsufficientStorage(text=text) from None

        return handle

    async def _list(self, request: web.Request) -> web.Response:
        def listing() -> dict[str, Any]:
            quizzes = [self._about(pack_id) for pack_id in quiz_ids(self._folder)]
            return {"quizzes": quizzes, "latest": latest_quiz(self._folder)}

        return web.json_response(await asyncio.to_thread(listing))

    def _about(self, pack_id: str) -> dict[str, Any]:
        """A damaged one has no count."""
        about = {"pack": pack_id, "title": title_of(pack_id, is_own=True), "count": None}
        with suppress(InputError, sqlite3.Error, ValueError):
            about["title"] = Draft(self._folder, pack_id).title() or about["title"]
            if not is_owned(self._folder, pack_id):
                return about | {"count": 0}
            with store.opened(self._folder, pack_id) as pack:
                return about | {"count": sum(pack.counts().values())}
        return about

    async def _create(self, request: web.Request) -> web.Response:
        edits = checked([{"title": read_object(await request.read()).get("title")}])
        async with self._saving:
            pack_id = await asyncio.to_thread(self._unused_id, edits[0]["title"])
            await asyncio.to_thread(Draft(self._folder, pack_id).add, edits)
        return web.json_response({"pack": pack_id})

    def _unused_id(self, title: str) -> str:
        stem = pack_id_from(title.replace("'", ""))[:35].rstrip("-") or "my-quiz"
        taken = {*quiz_ids(self._folder), *_RESERVED}
        ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(pack_id for pack_id in ids if pack_id not in taken)

    async def _open(self, request: web.Request) -> web.StreamResponse:
        with files.scratch(self._state_dir) as folder:
            await self._save(request.match_info["id"], request, str(folder / "quiz.json"))
            return await send_file(request, folder / "quiz.json", "quiz.json", "application/json")

    async def _edit(self, request: web.Request) -> web.Response:
        body = await request.clone(client_max_size=limits.EDITS_BYTES).read()
        await asyncio.to_thread(self._draft(request).add, checked(read_object(body).get("edits")))
        self._later.cancel()
        self._later = asyncio.create_task(self._save_all(_PAUSE_S))
        return web.json_response({})

    async def _save_now(self, request: web.Request) -> web.Response:
        await self._save_waiting(request.match_info["id"], request)
        return web.json_response({})

    async def _remove(self, request: web.Request) -> web.Response:
        async with self._saving:
            if is_owned(self._folder, request.match_info["id"]):
                await asyncio.to_thread(store.remove_pack, self._folder, request.match_info["id"])
            await asyncio.to_thread(partial(self._draft(request).path.unlink, missing_ok=True))
        return web.json_response({})

    async def _add_media(self, request: web.Request) -> web.Response:
        name, most_bytes = plain_name(request.query.get("name", "")), preparing.MOST_FILE_MB << 20
        if (request.content_length or 0) > most_bytes:
            raise web.HTTPRequestEntityTooLarge(most_bytes, 0, text=f"{name}: {preparing.too_large()}")
        if not (excerpt := request.query.get("excerpt", "")[:40]).isprintable():
            raise Malformed("excerpt must be such as 0:45-1:05")
        with files.scratch(self._state_dir) as folder:
            await store_body(request, folder / name, most_bytes)
            words = ["media", str(folder / name), str(folder), f"--excerpt={excerpt}"]
            async with self._decoding:
                made = await _run(["pi_app", "questions", *words, f"--language={language()}"], request)
            data = await asyncio.to_thread((folder / made).read_bytes)
        await asyncio.to_thread(self._draft(request).add_media, made, data)
        return web.json_response({"name": made})

    async def _send_media(self, request: web.Request) -> web.Response:
        name, draft = request.match_info["name"], self._draft(request)
        if not (
            data := await asyncio.to_thread(lambda: draft.media(name) or stored.read(self._folder, name))
        ):
            raise web.HTTPNotFound
        return in_parts(request, name, data)

    async def _export(self, request: web.Request) -> web.StreamResponse:
        pack_id = request.match_info["id"]
        await self._save_waiting(pack_id, request)
        if not is_owned(self._folder, pack_id):
            raise web.HTTPUnprocessableEntity(text=_("Finish a question first"))
        with files.scratch(self._state_dir) as folder:
            file = folder / f"{pack_id}.zip"
            words = ["export", pack_id, str(file), f"--state-dir={self._state_dir}"]
            await _run(["pi_app", "questions", *words], request)
            return await send_file(request, file, file.name)

    def _draft(self, request: web.Request) -> Draft:
        return Draft(self._folder, request.match_info["id"])

    async def _save(self, pack_id: str, request: web.Request | None, *file: str) -> None:
        async with self._saving:
            await _run(
                ["pi_app.web.editor.saving", str(self._state_dir), pack_id, language(), *file], request
            )

    async def _save_waiting(self, pack_id: str, request: web.Request | None) -> None:
        if await asyncio.to_thread(Draft(self._folder, pack_id).waiting):
            await self._save(pack_id, request)

    async def _save_all(self, pause_s: float) -> None:
        await asyncio.sleep(pause_s)
        for pack_id in await asyncio.to_thread(quiz_ids, self._folder):
            try:
                await self._save_waiting(pack_id, None)
            except (web.HTTPException, OSError, sqlite3.Error, ValueError) as error:
                log.warning("The edits of %s go on waiting: %s", pack_id, getattr(error, "text", error))


async def _run(words: list[str], request: web.Request | None) -> str:
    """What the module printed."""
    printed, failure = await outcome(["-m", *words], None if request is None else request.transport)
    if failure is None:
        return printed
    _details, is_explained, cause = failure.rpartition("quizring: ")
    if not is_explained:
        log.warning("%s failed: %s", words[0], failure)
    raise web.HTTPUnprocessableEntity(text=cause if is_explained else _("That did not work"))
