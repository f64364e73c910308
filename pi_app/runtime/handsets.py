"""Joins the handsets, taught keys and the TV's remote to the table."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from math import inf
from typing import Any

from pi_app.devices.handsets import advice
from pi_app.devices.handsets.bus import DOWN, UP, Bus
from pi_app.devices.handsets.layouts import KEY_ESC
from pi_app.devices.handsets.memory import Memory
from pi_app.devices.handsets.open_devices import Device, OpenDevices
from pi_app.devices.handsets.reader import Stroke
from pi_app.engine.controls import BUTTONS
from pi_app.engine.match.codec import encode
from pi_app.engine.table import Table
from pi_app.runtime.faults import Faults
from pi_app.runtime.loop import Loop

log = logging.getLogger(__name__)

_ARROWS = ("left", "right", "previous", "next")


def open_input_devices(loop: Loop, attach: Callable[[Bus], None]) -> None:
    """Call it on a thread of its own: the libraries load slowly, and SDL keeps the thread."""
    (_open_kernel if sys.platform == "linux" else _poll_sdl)(loop, attach)


def _poll_sdl(loop: Loop, attach: Callable[[Bus], None]) -> None:
    try:
        from pi_app.devices.handsets.sdl import SdlBus

        bus = SdlBus()
    except (AttributeError, OSError) as error:  # An old SDL lacks some of the functions.
        log.warning("Handsets cannot be used: %s", error)
        return
    loop.post(lambda: attach(bus))
    bus.keep_polling(lambda: loop.post(lambda: None))


def _open_kernel(loop: Loop, attach: Callable[[Bus], None]) -> None:
    try:
        from pi_app.devices.handsets.linux import LinuxBus

        bus = LinuxBus()
    except (ImportError, OSError) as error:
        log.info("Handsets cannot be used without udev: %s", error)
        return
    # Without this module evdev does without asyncio, which is 5 MB that only phones need.
    sys.modules.setdefault("evdev.eventio_async", None)  # type: ignore[arg-type]
    with suppress(ImportError):  # This is reported when a device needs evdev.
        import_module("evdev")
    loop.post(lambda: attach(bus.waking(loop.readers)))


class Handsets:
    """For one table. `read` comes before the table is brought up to date, and `update` after."""

    def __init__(self, table: Table, bus: Bus, saved: Any, faults: Faults) -> None:
        self.bus, self.next_ms = bus, inf
        self._table, self._faults = table, faults
        self._open = OpenDevices(bus, Memory.read(saved))
        self._saved = encode(self._open.memory)
        self._may_have_changed = False
        self._held: dict[tuple[Device, int], str] = {}  # the line that each key is holding down
        self._surveyed: tuple[int, bool] | None = None
        self._lit_at = -1  # the table's revision

    def read(self) -> None:
        self._survey()
        for device in self._open.devices:
            for stroke in device.strokes():
                if stroke:
                    self._on_stroke(device, stroke)
                else:
                    self._let_go([key for key in self._held if key[0] is device])
        if self._open.drop_unplugged():
            self._update_table()

    def update(self, now_ms: float) -> None:
        table, devices = self._table, self._open
        if table.wants_taught_forgotten:
            table.wants_taught_forgotten = False
            devices.memory.taught.clear()
            self._surveyed = None
        if self._survey():
            self.read()  # which grabs what has just been opened
        if devices.devices and (self._lit_at != table.revision or now_ms >= self.next_ms):
            self._lit_at, self.next_ms = table.revision, devices.light(table.lamps(), now_ms)
        elif not devices.devices:
            self.next_ms = inf
        self._faults.set("lamps", advice.about_lamps() if devices.lamps_are_refused else None)

    def to_save(self, whole: bool) -> str | None:
        """The handsets' places and taught keys as JSON, or None if they need not be saved."""
        if not (whole or self._may_have_changed):
            return None
        before, self._saved, self._may_have_changed = self._saved, encode(self._open.memory), False
        return self._saved if self._saved != before or (whole and self._open.memory != Memory()) else None

    def close(self) -> None:
        self._open.close()

    def _survey(self) -> bool:
        devices, is_teaching = self._open, bool(self._table.wanted_button)
        if self._surveyed == (devices.bus.revision, is_teaching):
            return False
        self._surveyed = (devices.bus.revision, is_teaching)
        devices.survey(is_teaching)
        devices.seat(self._table.match.is_under_way)
        self._faults.set("handsets", advice.about_opening(*devices.refused[0]) if devices.refused else None)
        self._may_have_changed = True
        self._update_table()
        return True

    def _update_table(self) -> None:
        devices = self._open
        self._let_go([key for key, line in self._held.items() if key[0].line(key[1]) != line])
        self._table.set_device(can_teach=devices.can_teach, has_taught=bool(devices.memory.taught))
        taught = [b for device in devices.devices for b in device.layout.buttons.values() if b in BUTTONS]
        self._table.set_handsets(devices.handsets(), taught)

    def _on_stroke(self, device: Device, stroke: Stroke) -> None:
        table, (code, value, at_ms) = self._table, stroke
        line, wanted = device.line(code), table.wanted_button
        if value == UP:
            if (held := self._held.pop((device, code), None)) and held not in self._held.values():
                table.edge(held, False, at_ms)
        elif wanted and _can_be_taught_as(wanted, device, code):
            if value == DOWN:
                self._teach(device, stroke)
        elif line and value == DOWN:
            self._may_have_changed |= self._open.note_use(device)
            self._held[device, code] = line
            table.edge(line, True, at_ms)
        elif not line and (key := device.layout.keys.get(code)) and (value == DOWN or key in _ARROWS):
            table.run_until(at_ms)
            # Few TVs pass on their Menu key, so in play OK opens the menu.
            table.key("menu" if key == "pick" and table.is_in_play else key)

    def _teach(self, device: Device, stroke: Stroke) -> None:
        self._table.run_until(stroke.at_ms)
        memory, button = self._open.memory, self._table.wanted_button
        if not button or (first_key := self._table.teach_key(device.name, stroke.code)) is None:
            return
        if button not in BUTTONS:
            button = f"{memory.hand_for(device.name, first_key)}.{button}"
        memory.teach(device.name, stroke.code, button)
        self._surveyed = None

    def _let_go(self, keys: list[tuple[Device, int]]) -> None:
        for line in {self._held.pop(key) for key in keys} - set(self._held.values()):
            self._table.let_go(line)


def _can_be_taught_as(wanted: str, device: Device, code: int) -> bool:
    """Whether this key may be taught as the wanted button. Esc and a taught timer end teaching instead."""
    is_timer = device.layout.buttons.get(code) == "timer" and wanted != "timer"
    return device.layout.kind == "taught" and code != KEY_ESC and not is_timer
