"""The routes by which a phone gets in. Each takes a JSON object of strings, and refuses with a sentence."""

import asyncio
import hashlib
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from aiohttp import web

from pi_app.api.refusal import Refused
from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.engine.door import Door, DoorShut, NameSeated, WrongCode
from pi_app.render.web.pages import qr_drawing
from pi_app.web import guard, limits
from pi_app.web.messages import Malformed, read_object
from pi_app.web.runtime import Runtime

T = TypeVar("T")

_REFUSALS: dict[type[Refused], type[web.HTTPClientError]] = {
    WrongCode: web.HTTPForbidden,
    DoorShut: web.HTTPForbidden,
    NameSeated: web.HTTPConflict,
}


async def on_loop(runtime: Runtime, work: Callable[[], T]) -> T:
    """Do this on the daemon's loop, which alone may touch the table."""
    answer: Future[T] = Future()

    def run() -> None:
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(work())
            except Exception as error:  # It is raised again in the request's handler.
                answer.set_exception(error)

    runtime.post(run)
    return await asyncio.wrap_future(answer)


class Joining:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._wrong_ms: dict[str | None, deque[float]] = {}  # when each address last gave wrong codes

    async def join(self, request: web.Request) -> web.Response:
        code, name = await _fields(request, "code", "name")
        ticket = _ticket(request)
        return await self._answer(request, code, lambda door: {"name": door.join(ticket, name)})

    async def names(self, request: web.Request) -> web.Response:
        (code,) = await _fields(request, "code")
        return await self._answer(request, code, lambda door: {"names": door.known_names()})

    async def qr_code(self, request: web.Request) -> web.Response:
        (code,) = await _fields(request, "code")
        await self._answer(request, code, lambda door: None)
        if not (address := self._runtime.table.device.address):
            raise web.HTTPNotFound
        return web.json_response(qr_drawing(f"{address}#{code.strip().upper()}"))

    async def ask_for_seat(self, request: web.Request) -> web.Response:
        code, name = await _fields(request, "code", "name")
        ticket = _ticket(request)
        return await self._answer(request, code, lambda door: door.ask_for_seat(ticket, name), 202)

    async def ask_to_host(self, request: web.Request) -> web.Response:
        code, name = await _fields(request, "code", "name")
        ticket = _ticket(request)

        def ask(door: Door) -> None:
            # While the door is shut, a phone that is in has no code to give.
            if not self._runtime.table.viewer(ticket).person:
                self._check(request.remote, code)
            door.ask_to_host(ticket, name)

        return await self._answer(request, None, ask, 202)

    async def ask_to_show_code(self, request: web.Request) -> web.Response:
        ticket = _ticket(request)
        return await self._answer(request, None, lambda door: door.ask_to_show_code(ticket), 202)

    async def spare_key(self, request: web.Request) -> web.Response:
        """A cookie is for one address. With this key a phone can prove at another who it is."""
        ticket, key = _ticket(request), guard.spare_key_of(request)

        def note(door: Door) -> Record:
            door.note_spare_key(ticket, _hashed(key))
            return {"key": key}

        return await self._answer(request, None, note)

    async def come_back(self, request: web.Request) -> web.Response:
        (key,) = await _fields(request, "key")
        ticket = _ticket(request)
        return await self._answer(request, None, lambda door: door.come_back(ticket, _hashed(key)))

    async def _answer(
        self, request: web.Request, code: str | None, work: Callable[[Door], Record | None], status: int = 200
    ) -> web.Response:
        """`code` is None where none is needed."""
        runtime = self._runtime

        def run() -> Record | None:
            runtime.update(runtime.parts.now_ms())
            if code is not None:
                self._check(request.remote, code)
            return work(runtime.table.door)

        try:
            return web.json_response(await on_loop(runtime, run) or {}, status=status)
        except Refused as refusal:
            raise _REFUSALS.get(type(refusal), web.HTTPUnprocessableEntity)(text=str(refusal)) from None

    def _check(self, address: str | None, code: str) -> None:
        """On the loop, so that guesses sent side by side are counted one by one."""
        now_ms = self._runtime.parts.now_ms()
        since_ms = now_ms - limits.WRONG_CODES_MS
        self._wrong_ms = {known: times for known, times in self._wrong_ms.items() if times[-1] > since_ms}
        if sum(at_ms > since_ms for at_ms in self._wrong_ms.get(address, ())) >= limits.WRONG_CODES:
            raise web.HTTPTooManyRequests(text=_("Too many wrong codes. Try again in a minute"))
        try:
            self._runtime.table.door.check(code)
        except WrongCode:
            self._wrong_ms.setdefault(address, deque(maxlen=limits.WRONG_CODES)).append(now_ms)
            raise


async def _fields(request: web.Request, *names: str) -> list[str]:
    try:
        fields: dict[str, Any] = read_object(await request.read())
    except Malformed as fault:
        raise web.HTTPBadRequest(text=str(fault)) from None
    if wrong := [name for name in names if not isinstance(fields.get(name), str)]:
        raise web.HTTPBadRequest(text=f"{wrong[0]} must be text")
    return [fields[name] for name in names]


def _ticket(request: web.Request) -> str:
    if not (ticket := guard.ticket_of(request)):
        raise web.HTTPForbidden(text=_("Allow cookies for this page, and load it again"))
    return ticket


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
