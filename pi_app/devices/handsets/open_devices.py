"""The devices that are open, and the podiums at which their handsets stand."""

import logging
from collections.abc import Collection, Iterator
from contextlib import suppress
from math import inf

from pi_app.devices.handsets import layouts
from pi_app.devices.handsets.bus import Bus, Found, Port
from pi_app.devices.handsets.layouts import Layout
from pi_app.devices.handsets.memory import Memory
from pi_app.devices.handsets.reader import Reader, Stroke
from pi_app.engine.controls import PODIUMS

log = logging.getLogger(__name__)


class Device:
    def __init__(self, found: Found, port: Port, layout: Layout) -> None:
        self.found, self.port, self.layout = found, port, layout
        self.name = found.identity  # in the memory
        self.reader = Reader(found.since_ms, hides_state=layout is layouts.BUZZ)
        self.podiums: list[int] = []
        self.is_used = self.is_grabbed = self.is_gone = False
        self.lamps: list[bool] | None = None

    def line(self, code: int) -> str | None:
        """The table's name for a key."""
        hand, dot, button = self.layout.buttons.get(code, "").rpartition(".")
        if self.is_gone or not button or (dot and int(hand) >= len(self.podiums)):
            return None
        return f"hand{self.podiums[int(hand)] + 1}.{button}" if dot else f"{button}@usb"

    def strokes(self) -> Iterator[Stroke | None]:
        try:
            yield from self.reader.strokes(self.port.read())
            # Grabbing while a key is down would leave that key repeating in the program that saw the press.
            if self.layout.is_grabbed and not self.is_grabbed and self.port.is_at_rest():
                self.is_grabbed = True
                with suppress(OSError):  # Another program has it.
                    self.port.grab()
        except OSError:
            self.is_gone = True

    def close(self) -> None:
        self.is_gone = True
        with suppress(OSError):
            if self.lamps:
                self.port.light([False] * len(self.lamps))
        self.port.close()


class OpenDevices:
    def __init__(self, bus: Bus, memory: Memory) -> None:
        self.bus, self.memory = bus, memory
        self.devices: list[Device] = []
        self.can_teach = False
        self.refused: list[tuple[Found, Exception]] = []  # wanted, but they would not open
        self.lamps_are_refused = False

    def survey(self, is_teaching: bool) -> None:
        """Open known devices and close the rest. An untaught device is opened only during teaching."""
        present = self.bus.devices()
        teachable = [found for found in present if layouts.can_be_taught(found)]
        names, before = (
            self.memory.taught_as(teachable),
            {device.found.path: device for device in self.devices},
        )
        self.devices, self.refused, self.can_teach, self.lamps_are_refused = [], [], bool(teachable), False
        for found in present:
            layout, name = layouts.built_in(found), names.get(found.path)
            if name or (is_teaching and found in teachable):
                layout = layouts.taught(self.memory.buttons(name) if name else {})
            if layout and (device := before.pop(found.path, None) or self._open(found, layout)):
                device.layout, device.name = layout, name or found.identity
                device.lamps = None
                self.devices.append(device)
        for device in before.values():
            device.close()

    def drop_unplugged(self) -> bool:
        gone = [device for device in self.devices if device.is_gone]
        for device in gone:
            self.devices.remove(device)
            device.close()
        return bool(gone)

    def seat(self, is_playing: bool) -> None:
        """Handsets fill the podiums from the first, in their usual order, whichever was found first.

        One that has been pressed stays put. In a match, so do all, and one that comes back has its old place.
        """
        places = self.memory.places
        if all(len(device.podiums) == device.layout.hands for device in self.devices):
            return
        for device in self.devices:
            if not (device.is_used or is_playing) or len(device.podiums) > device.layout.hands:
                device.podiums = []
        free = [at for at in range(len(PODIUMS)) if at not in self.handsets()]
        waiting = sorted(self.devices, key=lambda d: (places.get(d.found.identity, inf), d.found.place))
        for device in waiting:
            first = places.get(device.found.identity, 0) if is_playing and not device.podiums else 0
            wanted = device.layout.hands - len(device.podiums)
            old = [at for at in range(first, first + wanted) if at in free]
            device.podiums += old if len(old) == wanted else free[:wanted]
            free = [at for at in free if at not in device.podiums]
            if device.podiums and (is_playing or device.found.identity not in places):
                self.memory.note_place(device.found, device.podiums[0])

    def note_use(self, device: Device) -> bool:
        """Returns whether the memory may have changed."""
        is_first, device.is_used = not device.is_used, True
        for other in self.devices if is_first else ():
            if other.podiums:
                self.memory.note_place(other.found, other.podiums[0])
        return is_first

    def handsets(self) -> dict[int, str]:
        return {podium: device.layout.kind for device in self.devices for podium in device.podiums}

    def light(self, podiums: Collection[int], now_ms: float) -> float:
        """Set the lamps of handsets that have finished connecting. Returns when the next one will have."""
        sets = [device for device in self.devices if device.layout is layouts.BUZZ]
        for device in sets:
            lamps = [podium in podiums for podium in device.podiums]
            lamps += [False] * (device.layout.hands - len(lamps))
            if now_ms >= device.reader.settled_ms and lamps != device.lamps:
                device.lamps = lamps
                try:
                    device.port.light(lamps)
                except OSError as error:
                    self.lamps_are_refused |= isinstance(error, PermissionError)
        return min((d.reader.settled_ms for d in sets if d.reader.settled_ms > now_ms), default=inf)

    def close(self) -> None:
        for device in self.devices:
            device.close()
        self.devices = []

    def _open(self, found: Found, layout: Layout) -> Device | None:
        try:
            return Device(found, self.bus.open(found), layout)
        except (PermissionError, ImportError) as error:
            self.refused.append((found, error))
        except OSError as error:
            log.info("%s went before it could be opened: %s", found.name, error)
        return None
