"""Lets the host's phone list the owner's question packs, and remove one."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from aiohttp import web

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions import store
from pi_app.questions.built_in import BUILT_IN
from pi_app.questions.pack import owned_ids


class Packs:
    def __init__(self, state_dir: Path, is_host: Callable[[web.Request], Awaitable[bool]]) -> None:
        self._folder, self._is_host = state_dir / "packs", is_host

    async def send(self, request: web.Request) -> web.Response:
        await self._check_access(request)
        return await self._listing()

    async def remove(self, request: web.Request) -> web.Response:
        await self._check_access(request)
        pack_id = request.match_info["id"]
        if pack_id not in owned_ids(self._folder):
            raise web.HTTPNotFound(text=_("You have no pack called {pack}", pack=pack_id))
        try:
            await asyncio.to_thread(store.remove_pack, self._folder, pack_id)
        except InputError as error:
            text = _("The pack could not be removed: {cause}", cause=error)
            raise web.HTTPInternalServerError(text=text) from None
        return await self._listing()

    async def _check_access(self, request: web.Request) -> None:
        if not await self._is_host(request):
            raise web.HTTPForbidden(text=_("Only the host's phone can see and remove packs"))

    async def _listing(self) -> web.Response:
        # An SD card can stall, and this thread carries every phone's taps.
        packs = await asyncio.to_thread(lambda: [self._about(pack) for pack in owned_ids(self._folder)])
        return web.json_response({"packs": packs})

    def _about(self, pack_id: str) -> dict[str, Any]:
        """A damaged pack has no count, and can still be removed."""
        try:
            with store.opened(self._folder, pack_id) as pack:
                count = sum(pack.counts().values())
        except InputError:
            count = None
        return {"pack": pack_id, "count": count, "has_built_in": pack_id in BUILT_IN}
