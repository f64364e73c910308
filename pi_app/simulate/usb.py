"""Stands in for the kernel's input devices. It gives the events that the kernel would."""

import errno
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count

from pi_app.devices.handsets import layouts
from pi_app.devices.handsets.bus import EV_KEY, EV_SYN, SYN_REPORT, USB, Event, Found
from pi_app.platform.errors import InputError

MOST_SETS = 2


class StandIn:
    """One device, which is also its own open port."""

    def __init__(self, found: Found, now_ms: Callable[[], float]) -> None:
        self.found, self._now_ms = found, now_ms
        self.lamps: list[bool] = []
        self.is_open = self.is_grabbed = self.is_gone = False
        self.events: list[Event] = []
        self._down: set[int] = set()

    def report(self, keys: dict[int, bool], at_ms: float | None = None) -> None:
        at_ms = self._now_ms() if at_ms is None else at_ms
        changed = {code: down for code, down in keys.items() if down != (code in self._down)}
        self._down ^= set(changed)
        if changed and self.is_open:
            self.events += [Event(at_ms, EV_KEY, code, int(down)) for code, down in changed.items()]
            self.events.append(Event(at_ms, EV_SYN, SYN_REPORT, 0))

    def read(self) -> Iterator[Event]:
        if self.is_gone:
            raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
        events, self.events = self.events, []
        return iter(events)

    def is_at_rest(self) -> bool:
        return not self._down

    def grab(self) -> None:
        self.is_grabbed = True

    def light(self, lamps: Sequence[bool]) -> None:
        self.lamps = list(lamps)

    def close(self) -> None:
        self.is_open = self.is_grabbed = False


class StandInBus:
    def __init__(self, now_ms: Callable[[], float]) -> None:
        self.revision = 0
        self.plugged: list[StandIn] = []
        self.sets: list[StandIn] = []  # of Buzz! handsets
        self._now_ms, self._numbers = now_ms, count()

    def devices(self) -> list[Found]:
        return [device.found for device in self.plugged]

    def open(self, found: Found) -> StandIn:
        device = next(device for device in self.plugged if device.found == found)
        device.is_open, device.events = True, []
        return device

    def plug(self, name: str, ids: tuple[int, int, int], place: str, keys: Iterable[int]) -> StandIn:
        """`ids` are the bus, the vendor and the product."""
        found = Found(f"input{next(self._numbers)}", name, *ids, place, frozenset(keys), self._now_ms())
        self.plugged.append(device := StandIn(found, self._now_ms))
        self.revision += 1
        return device

    def pull(self, device: StandIn) -> None:
        device.is_gone = True
        self.plugged.remove(device)
        self.revision += 1

    def connect_buzz(self) -> None:
        if len(self.sets) == MOST_SETS:
            raise InputError(f"{MOST_SETS} sets are connected, and there are seats for no more")
        ids, socket = (USB, layouts.SONY, layouts.BUZZ_WIRED), f"usb-1.{len(self.sets) + 1}/input0"
        self.sets.append(self.plug("Buzz", ids, socket, layouts.BUZZ.buttons))

    def disconnect_buzz(self) -> None:
        if not self.sets:
            raise InputError("no set is connected")
        self.pull(self.sets.pop())

    def buttons(self) -> dict[str, tuple[StandIn, int]]:
        """The device and key that a script's name stands for."""
        return {
            f"hand{at * layouts.BUZZ.hands + int(button[0]) + 1}{button[1:]}": (device, code)
            for at, device in enumerate(self.sets)
            for code, button in layouts.BUZZ.buttons.items()
        }
