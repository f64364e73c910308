"""The routes, and one run of the server on the web thread."""

import asyncio
import logging
import socket
from collections.abc import Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

from pi_app.render.web.pages import Pages, qr_code
from pi_app.web import address, guard, limits
from pi_app.web.backups import Backups
from pi_app.web.board import Board
from pi_app.web.connections import Connections
from pi_app.web.editor.routes import Editor
from pi_app.web.hub import PhoneHub
from pi_app.web.joining import Joining, on_loop
from pi_app.web.limiter import ConnectionLimiter
from pi_app.web.media import Media
from pi_app.web.packs import Packs
from pi_app.web.runtime import Runtime
from pi_app.web.sockets import Sockets, Streams
from pi_app.web.uploads import Uploads

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"

_SHUTDOWN_S = 0.2

log = logging.getLogger(__name__)
# A client's bad request or lost connection is not the daemon's fault, and must not fill its log.
log.addFilter(
    lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | OSError))
)


class Site:
    def __init__(
        self, runtime: Runtime, hub: PhoneHub, on_address: Callable[[str | None], None], is_on_lan: bool
    ) -> None:
        self._is_on_lan = is_on_lan
        self._runtime, self._hub, self._on_address = runtime, hub, on_address
        self._config = runtime.config.phones
        self._address: str | None = None
        self._loop = asyncio.new_event_loop()
        self._stopped = asyncio.Event()

    def run(self, is_closing: Callable[[], bool]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.get_loop()
            if not is_closing():
                runner.run(self._serve())

    def stop(self) -> None:
        """From any thread."""
        self._loop.call_soon_threadsafe(self._stopped.set)

    async def _serve(self) -> None:
        with socket.create_server((EVERYWHERE if self._is_on_lan else LOOPBACK, self._config.port)) as port:
            runner = web.AppRunner(
                self._app(),
                access_log=None,
                logger=log,
                handler_cancellation=True,
                shutdown_timeout=_SHUTDOWN_S,
            )
            await runner.setup()
            assert runner.server
            limiter = ConnectionLimiter(runner.server)
            server = await self._loop.create_server(limiter, sock=port, backlog=limits.CONNECTIONS)
            try:
                await self._stay_open()
            finally:
                server.close()
                limiter.clear()
                await runner.cleanup()

    async def _stay_open(self) -> None:
        jobs = [asyncio.create_task(self._stopped.wait()), asyncio.create_task(self._keep_address())]
        done, _rest = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()

    async def _keep_address(self) -> None:
        def tell(host: str | None) -> None:
            self._address = host and f"http://{host}:{self._config.port}/"
            self._on_address(self._address)

        if self._is_on_lan:
            await address.follow_lan_host(tell)
        else:
            tell(LOOPBACK)
            await self._stopped.wait()

    def _app(self) -> web.Application:
        connections = Connections(self._hub, self._runtime.post)
        pages, sockets, streams = Pages(), Sockets(connections), Streams(connections)
        uploads = Uploads(self._runtime.parts.state_dir, self._is_host)
        backups = Backups(self._runtime.parts.state_dir, self._is_host, self._language)
        packs = Packs(self._runtime.parts.state_dir, self._is_host)
        joining, board = Joining(self._runtime), Board(self._runtime, connections)
        app = web.Application(
            middlewares=[guard.request_checks(self._config.names)], client_max_size=limits.MESSAGE_BYTES
        )
        app.on_response_prepare.append(guard.add_headers)
        app.on_cleanup.append(uploads.close)
        app.add_routes(
            [
                web.get("/", pages.page),
                web.get("/board", pages.page),
                web.get("/board/picture", board.picture, allow_head=False),
                web.get("/board/sounds/{name}", board.sound),
                web.get("/media/{name}", Media(self._runtime, self._hub.viewer).send),
                web.get("/static/{name:.+}", pages.file),
                web.get("/words/{code}.json", pages.words),
                web.get("/address.svg", self._qr_code),
                web.post("/hello", guard.hello),
                web.post("/join", joining.join),
                web.post("/join/names", joining.names),
                web.post("/join/qr", joining.qr_code),
                web.post("/join/seat", joining.ask_for_seat),
                web.post("/join/host", joining.ask_to_host),
                web.post("/join/screen", joining.ask_to_show_code),
                web.post("/join/key", joining.spare_key),
                web.post("/join/back", joining.come_back),
                web.get("/ws", sockets.serve),
                web.get("/events", streams.serve, allow_head=False),
                web.post("/events/{line}", streams.receive),
                web.post("/uploads", uploads.receive),
                web.post("/uploads/{id}/{action:check|import}", uploads.read),
                web.get("/packs", packs.send, allow_head=False),
                web.post("/packs/{id}/remove", packs.remove),
                *Editor(self._runtime.parts.state_dir, self._is_host).routes(),
                web.get("/backup", backups.send, allow_head=False),
                web.post("/restore", backups.receive),
            ]
        )
        return app

    def _language(self) -> str:
        return self._runtime.table.preferences.language

    async def _qr_code(self, request: web.Request) -> web.Response:
        if not self._address:
            raise web.HTTPNotFound
        return qr_code(self._address)

    async def _is_host(self, request: web.Request) -> bool:
        ticket = guard.ticket_of(request)
        return await on_loop(self._runtime, lambda: self._hub.viewer(ticket).host)
