"""The thread that owns the Pico's port. Callers only leave the state they want, so they never wait."""

import logging
import random
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from pi_app.config import Pico
from pi_app.devices.pico.conversation import Conversation
from pi_app.devices.pico.lines import encode
from pi_app.devices.pico.port import PortError, open_port
from pi_app.devices.pico.presses import OnEdge, OnLost, Presses
from pi_app.platform.local_socket import wakeup_pair
from pi_app.platform.monotonic import now_ms
from pi_app.platform.serial_port import exchange

if TYPE_CHECKING:
    from serial import Serial

log = logging.getLogger(__name__)

MAX_LEDS = 144
SEARCH_S = 0.5
# Just over the heartbeat's interval, so that an idle link wakes only for heartbeats.
CHECK_S = 0.25
GOODBYE_S = 0.3
CLOSE_S = 1.0


class PicoLink:
    """The callbacks run on the link's thread. Edge times are those of `now_ms`."""

    def __init__(
        self, config: Pico, on_edge: OnEdge, on_lost: OnLost, on_fault: Callable[[str | None], None]
    ) -> None:
        self.connected = False
        self._config = config
        self._presses = Presses(config.podiums, on_edge, on_lost)
        self._on_fault = on_fault
        self._fault: str | None = None
        self._ring = b""
        self._pulses_us: tuple[int, ...] = ()
        self._closing = threading.Event()
        self._bell, self._bell_push = wakeup_pair()
        self._thread = threading.Thread(target=self._run, name="pico", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        """Leave the ring dark and the servos limp, taking at most CLOSE_S."""
        self._closing.set()
        self._wake()
        if self._thread.is_alive():
            self._thread.join(CLOSE_S)
        if not self._thread.is_alive():
            self._bell.close()
            self._bell_push.close()

    def write_ring(self, data: bytes) -> None:
        """Three bytes for each LED, as they go down the wire. The latest frame wins."""
        self._ring = bytes(data[: 3 * min(len(data) // 3, MAX_LEDS)])
        self._wake()

    def turn(self, facing_table: Sequence[bool]) -> None:
        config = self._config
        pulses_us = tuple(config.table_us if facing else config.player_us for facing in facing_table)
        self._pulses_us = pulses_us[: config.podiums]
        self._wake()

    def limp(self) -> None:
        self.turn(())

    def _wake(self) -> None:
        with suppress(OSError):  # full, so it will wake anyway; or closed
            self._bell_push.send(b"!")

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                with open_port(self._config.port) as port:
                    self._talk(port)
                    self._say_goodbye(port)
                return
            except PortError as error:
                cause = str(error)
            except (OSError, EOFError):
                cause = "The Pico was unplugged"
            except Exception as error:  # Nothing may end this thread, or the podiums stay dead.
                cause = f"The link to the Pico failed: {error!r}"
                if cause != self._fault:
                    log.exception("The link to the Pico failed")
            finally:
                self.connected = False
            try:
                self._presses.forget_all()
                self._report(cause)
            except Exception:
                log.exception("Could not report the loss of the Pico")
            self._closing.wait(SEARCH_S)

    def _talk(self, port: "Serial") -> None:
        conversation = Conversation(self._presses, random.getrandbits(24), now_ms())
        unsent = b""
        while not self._closing.is_set():
            unsent = unsent or conversation.to_send(self._ring, self._pulses_us, now_ms())
            received, unsent = exchange(port, unsent, self._bell, CHECK_S)
            conversation.receive(received, now_ms())
            conversation.check(now_ms())
            self.connected = conversation.linked
            if conversation.linked or conversation.fault:
                self._report(conversation.fault)

    def _say_goodbye(self, port: "Serial") -> None:
        deadline = time.monotonic() + GOODBYE_S
        heard, unsent = b"", encode("bye")
        with suppress(OSError, EOFError):
            while (left_s := deadline - time.monotonic()) > 0:
                received, unsent = exchange(port, unsent, self._bell, left_s)
                heard += received
                if b"$waiting" in heard:
                    return
        # Closing a port waits up to 30 s for unsent bytes.
        with suppress(Exception):  # termios.error, which is no OSError, if the Pico has gone
            port.reset_output_buffer()

    def _report(self, fault: str | None) -> None:
        if fault != self._fault:
            self._fault = fault
            self._on_fault(fault)
