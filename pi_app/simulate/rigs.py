"""The two ways to run a script: in virtual time, and on the real daemon."""

import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from math import ceil
from pathlib import Path
from typing import TypeVar

from pi_app.config import Config
from pi_app.platform import monotonic
from pi_app.platform.errors import InputError
from pi_app.runtime.daemon import Daemon
from pi_app.runtime.runtime import Runtime
from pi_app.simulate.parts import BreakableParts

T = TypeVar("T")

_NOTICING_MS = 2000


class Rig(ABC):
    parts: BreakableParts
    runtime: Runtime
    is_stopping = False
    opens_home = False

    @abstractmethod
    def call(self, work: Callable[[], T]) -> T:
        """Run this on the runtime's thread, with the runtime up to date before and after."""

    @abstractmethod
    def wait(self, span_ms: int) -> None: ...

    @abstractmethod
    def unplug(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    def show_screen(self) -> None:
        """A script's table has a TV, but only with `opens_home` does it open home by itself."""
        self.call(lambda: self.runtime.table.set_screen(True, self.opens_home))

    def set_button(self, button: str, down: bool) -> None:
        assert self.parts.mock
        if button in self.parts.mock.buttons:
            self.parts.mock.set(button, down)
        else:
            device, code = self.parts.usb.buttons()[button]
            self.call(lambda: device.report({code: down}))

    def set_broken(self, part: str, is_broken: bool) -> None:
        (self.parts.broken.add if is_broken else self.parts.broken.discard)(part)
        self.call(lambda: self._try_out(part))

    def _try_out(self, part: str) -> None:
        """Use the part now, so that its failure shows without waiting for the game to need it."""
        if part == "ring":
            self.runtime.ring.rewrite()
        elif part == "disk":
            self.runtime.save_everything()
        elif part == "servos":
            self.runtime.servos.resend()
        else:
            self.runtime.speaker.check()


class VirtualRig(Rig):
    def __init__(self, config: Config, state_dir: Path, new_seed: Callable[[], int]) -> None:
        self.now_ms = 0
        self.parts = BreakableParts(config, state_dir, lambda: self.now_ms)
        self._new_seed = new_seed
        self._posted: deque[Callable[[], object]] = deque()
        self._boot()

    def call(self, work: Callable[[], T]) -> T:
        self._update()
        try:
            return work()
        finally:
            self._run_posted()

    def wait(self, span_ms: int) -> None:
        """Jump from deadline to deadline, skipping the ring's frames in between."""
        until_ms = self.now_ms + span_ms
        self._update()
        while self.now_ms < until_ms and not self.is_stopping:
            self.now_ms = ceil(min(until_ms, self.runtime.table.next_ms(self.now_ms)))
            self._update()
        self._run_posted()

    def unplug(self) -> None:
        self.runtime.speaker.close()
        self.runtime.ring.close()
        self.runtime.saver.abandon()
        self._posted.clear()
        self._boot()
        self.show_screen()

    def close(self) -> None:
        self.runtime.close()

    def _boot(self) -> None:
        self.runtime = Runtime(self.parts, self._new_seed, self._posted.append, with_pico=False)
        self.runtime.attach_handsets(self.parts.usb)
        self.runtime.speaker.open()
        self.runtime.read_league()
        for part in sorted(self.parts.broken):
            self._try_out(part)
        self._run_posted()

    def _update(self) -> None:
        while self._posted:
            self._posted.popleft()()
        self.runtime.update(self.now_ms)

    def _run_posted(self) -> None:
        self._update()
        self.runtime.saver.flush()
        if self._posted:
            self._update()


class RealRig(Rig):
    def __init__(
        self, config: Config, state_dir: Path, new_seed: Callable[[], int], with_phones: bool
    ) -> None:
        self.parts = BreakableParts(config, state_dir, monotonic.now_ms)
        self.daemon = Daemon(self.parts, new_seed)
        self.runtime = self.daemon.runtime
        self.runtime.attach_handsets(self.parts.usb)
        if with_phones:
            self.daemon.serve_phones()
        self._thread = threading.Thread(target=self.daemon.run, name="loop")
        self._thread.start()

    def call(self, work: Callable[[], T]) -> T:
        done: Future[T] = Future()

        def run() -> None:
            try:
                self.runtime.update(monotonic.now_ms())
                result = work()
                self.runtime.update(monotonic.now_ms())
            except Exception as error:
                done.set_exception(error)
            else:
                done.set_result(result)

        self.daemon.loop.post(run)
        while self._thread.is_alive():
            try:
                return done.result(0.2)
            except TimeoutError:
                continue
        raise EOFError

    def wait(self, span_ms: int) -> None:
        until_ms = monotonic.now_ms() + span_ms
        while (left_ms := until_ms - monotonic.now_ms()) > 0 and not self.is_stopping:
            time.sleep(min(left_ms, 100) / 1000)

    def set_broken(self, part: str, is_broken: bool) -> None:
        super().set_broken(part, is_broken)
        # The speaker's own thread finds out, and the script's next line must come after it has.
        until_ms = monotonic.now_ms() + _NOTICING_MS * (part == "sound")
        while (part in self.runtime.faults.causes) != is_broken and monotonic.now_ms() < until_ms:
            time.sleep(0.005)

    def unplug(self) -> None:
        raise InputError("unplug works only in virtual time; with --realtime, kill the process")

    def close(self) -> None:
        self.daemon.loop.stop()
        self._thread.join()
