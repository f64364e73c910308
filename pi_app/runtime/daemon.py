"""The runtime in real time, with its threads and screens."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from math import inf

from pi_app.devices import pins
from pi_app.engine.match.codec import encode
from pi_app.platform import languages, places, processes
from pi_app.runtime.keyboard import Keyboard
from pi_app.runtime.loop import Loop
from pi_app.runtime.notify import Notifier
from pi_app.runtime.parts import Parts
from pi_app.runtime.runtime import Runtime
from pi_app.runtime.screens import Screens
from pi_app.store import unsaved
from pi_app.store.backup import swap

# How long another thread may keep the loop waiting for the interpreter. Python's own is 5 ms.
_SWITCH_S = 0.0002
_GATHER_MS = 100  # answers that pour in reach the screens together


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


class Daemon:
    def __init__(self, parts: Parts, new_seed: Callable[[], int] = fresh_seed) -> None:
        self.loop = Loop()
        self.runtime = Runtime(parts, new_seed, self.loop.post)
        self._keyboard = Keyboard(self.runtime)
        self._screens = Screens(self.loop, self._keyboard.receive, self._keyboard.forget)
        self._screens.listen(places.socket_paths(parts.state_dir))
        self._backups = Screens(self.loop, lambda _asker, _message: None, lambda _asker: None)
        self._backups.listen(unsaved.socket_paths(parts.state_dir))
        self._notifier = Notifier(self.runtime.view)
        # Each is called after the runtime's update, and returns the time of its next call.
        self.after_update: list[Callable[[float], float]] = [
            self._keyboard.tick,
            self._notifier.tick,
            self._show,
            self._tell_unsaved,
        ]
        self.closers: list[Callable[[], None]] = [
            self._screens.close,
            self._backups.close,
            self.runtime.close,
        ]
        self._shown: tuple[object, ...] = ()
        self._shown_openly: object = None
        self._shown_ms = -inf
        self._was_asleep, self._had_screens = True, False

    def stop_on_signals(self) -> None:
        """From the main thread, before SDL can take the signals for itself."""
        signal.set_wakeup_fd(self.loop.wakeup_fd, warn_on_full_buffer=False)
        for number in processes.STOP_SIGNALS:
            signal.signal(number, lambda *_: self.loop.stop())

    def serve_phones(self) -> None:
        """Call before `run`. The server loads in a thread of its own, after the button is live."""
        from pi_app.web import PhoneServer

        server = PhoneServer(self.runtime)
        self.after_update.append(server.tick)
        self.closers.append(server.close)
        self.loop.post(server.start)

    def serve_handsets(self) -> None:
        """Call before `run`. The handsets' libraries load in a thread, so the buttons work first."""

        def load() -> None:
            from pi_app.runtime.handsets import open_input_devices

            open_input_devices(self.loop, self.runtime.attach_handsets)

        self.loop.post(threading.Thread(target=load, name="handsets", daemon=True).start)

    def run(self) -> None:
        runtime = self.runtime
        sys.setswitchinterval(_SWITCH_S)
        gc.freeze()
        try:
            runtime.update(runtime.parts.now_ms())
            self._notifier.tell("READY=1")
            runtime.saver.start()
            runtime.speaker.start()
            runtime.read_league_meanwhile()
            if runtime.pico:
                runtime.pico.start()
            self.loop.run(self._tick)
        finally:
            self._notifier.tell("STOPPING=1")
            for close in self.closers:
                close()

    def _tick(self, now_ms: float) -> float:
        if self._screens.has_new_client and swap.is_waiting(self.runtime.parts.state_dir):
            self.runtime.take_up_backup()
        table = self.runtime.table
        self.runtime.update(now_ms)
        if table.wants_shut_down:
            self.loop.stop()
        if self._was_asleep != table.asleep:
            self._was_asleep = table.asleep
            self._wake_tv()
        wanted_ms = min(follow(now_ms) for follow in self.after_update)
        self.loop.sharp_ms = table.next_ms(now_ms)
        return min(wanted_ms, self.runtime.next_ms(now_ms))

    def _wake_tv(self) -> None:
        if self.runtime.config.display.cec and not self.runtime.table.asleep and pins.board_model():
            from pi_app.devices import cec

            cec.wake_tv()

    def _tell_unsaved(self, _now_ms: float) -> float:
        if self._backups.has_new_client:
            self._backups.send(encode(self.runtime.saver.unsaved()))
        return inf

    def _show(self, now_ms: float) -> float:
        runtime, config = self.runtime, self.runtime.config
        has_screen = bool(self._screens) or runtime.table.device.has_board
        if self._screens.has_new_client or has_screen != self._had_screens:
            self._had_screens = has_screen
            runtime.table.set_screen(self._had_screens)
            if self._screens:
                configured = config.display.language
                is_chosen = configured != languages.ENGLISH
                runtime.table.offer_languages(configured if is_chosen else languages.computers_language())
            runtime.update(now_ms)
        showing = (runtime.revision, runtime.ring.glow)
        if self._screens and (showing != self._shown or self._screens.has_new_client):
            openly = (runtime.open_revision, runtime.ring.glow)
            can_wait = openly == self._shown_openly and not self._screens.has_new_client
            if can_wait and now_ms < self._shown_ms + _GATHER_MS:
                return self._shown_ms + _GATHER_MS
            self._shown, self._shown_openly, self._shown_ms = showing, openly, now_ms
            message = {
                "view": runtime.screen_view(now_ms),
                "at_ms": now_ms,
                "glow": runtime.ring.glow,
                "down": runtime.table.buttons_down(),
                "podiums": config.podium_count,
                "mock": bool(runtime.parts.mock),
            }
            self._screens.send(encode(message))
        return inf
