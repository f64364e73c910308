"""Starts and restarts the phones' server. aiohttp runs on its own thread, so a failure spares the game."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from pi_app.web.hub import PhoneHub
from pi_app.web.runtime import Runtime

log = logging.getLogger(__name__)

RETRY_S = 2.0
_CLOSE_S = 2.0


class PhoneServer:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._hub = PhoneHub(runtime)
        runtime.sound_listeners.append(self._hub.send_sound)
        self._report = runtime.reporter("phones")
        self._thread = threading.Thread(target=self._keep_serving, name="phones", daemon=True)
        self._closing = threading.Event()
        self._stop_site: Callable[[], None] = lambda: None
        self._is_on_lan = self._wants_lan()
        runtime.table.set_device(serves_phones=True, can_open_network=not runtime.config.phones.lan)

    def start(self) -> None:
        self._thread.start()

    def tick(self, now_ms: float) -> float:
        """Send the phones what has changed. Returns when to be called next."""
        if self._is_on_lan != self._wants_lan():
            self._is_on_lan = not self._is_on_lan
            with suppress(RuntimeError):  # its event loop has ended already
                self._stop_site()  # The thread then starts it again, on the other address.
        revision = self._runtime.revision
        due_ms = self._hub.publish(now_ms)
        # A phone that came or went may have changed the table, and the TV has to hear of it.
        return due_ms if revision == self._runtime.revision else now_ms

    def close(self) -> None:
        self._closing.set()
        with suppress(RuntimeError):  # its event loop has ended already
            self._stop_site()
        if self._thread.is_alive():
            self._thread.join(_CLOSE_S)

    def _wants_lan(self) -> bool:
        return self._runtime.config.phones.lan or self._runtime.table.preferences.lan

    def _keep_serving(self) -> None:
        last_cause = None
        while not self._closing.is_set():
            try:
                self._serve()
            except Exception as error:  # No failure may stop the game. The server is restarted.
                cause = self._explain(error)
                if cause != last_cause and not isinstance(error, OSError):
                    log.exception("The phones' server stopped")
                last_cause = cause
                self._report(cause)
                self._announce(None)
                self._closing.wait(RETRY_S)

    def _serve(self) -> None:
        from pi_app.web.site import Site

        is_on_lan = self._is_on_lan
        site = Site(self._runtime, self._hub, self._listening, is_on_lan)
        self._stop_site = site.stop
        site.run(lambda: self._closing.is_set() or is_on_lan != self._is_on_lan)

    def _explain(self, error: Exception) -> str:
        if isinstance(error, OSError) and error.strerror:
            return f"port {self._runtime.config.phones.port}: {error.strerror}"
        return f"{type(error).__name__}: {error}"

    def _listening(self, address: str | None) -> None:
        self._report(None)
        self._announce(address)

    def _announce(self, address: str | None) -> None:
        from pi_app.web.address import by_name

        named = by_name(address)

        def show() -> None:
            table = self._runtime.table
            if address != table.device.address:
                table.set_device(address=address, named_address=named)
                if address:
                    log.info("Phones: %s", address)

        self._runtime.post(show)
