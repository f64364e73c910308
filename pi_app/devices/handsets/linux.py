"""The real kernel: udev says what is plugged in, and evdev reads it."""

import fcntl
import struct
import time
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import pyudev

from pi_app.devices.handsets.bus import BLUETOOTH, Event, Found
from pi_app.platform.monotonic import now_ms

_EVIOCSCLOCKID = 0x400445A0
_WORD_BITS = 8 * struct.calcsize("l")

# What the loop waits on, and what it calls when there is something to read.
Readers = MutableMapping[Any, Callable[[], None]]


class LinuxBus:
    def __init__(self) -> None:
        """Raises ImportError or OSError on a system without udev."""
        self.revision = 0
        self._udev = pyudev.Context()
        self._readers: Readers = {}
        self._known: dict[str, Found] = {}
        # udev reports a device after its rules have run, so its permissions are set by then.
        self._monitor = pyudev.Monitor.from_netlink(self._udev)
        self._monitor.filter_by("input")
        self._monitor.start()

    def waking(self, readers: Readers) -> "LinuxBus":
        self._readers = readers
        readers[self._monitor] = self._on_udev_event
        return self

    def devices(self) -> list[Found]:
        known, self._known = self._known, {}
        for node in self._udev.list_devices(subsystem="input", sys_name="event*"):
            with suppress(OSError):  # It was pulled out meanwhile.
                if node.is_initialized:
                    self._known[node.sys_path] = known.get(node.sys_path) or describe(Path(node.sys_path))
        return list(self._known.values())

    def open(self, found: Found) -> "LinuxPort":
        return LinuxPort(Path(found.path), self._readers)

    def _on_udev_event(self) -> None:
        self.revision += 1
        with suppress(OSError):  # Its queue overflowed, which loses nothing: all is listed afresh.
            while self._monitor.poll(0):
                pass


class LinuxPort:
    def __init__(self, node: Path, readers: Readers) -> None:
        import evdev

        self._device = evdev.InputDevice(str(device_file(node)))
        # Use the monotonic clock. The default is the date, which jumps when a Pi finds the network.
        fcntl.ioctl(self._device.fd, _EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC))
        self._node, self._readers = node, readers
        readers[self] = lambda: None  # Every turn of the loop reads every device.

    def fileno(self) -> int:
        return int(self._device.fd)

    def read(self) -> Iterator[Event]:
        with suppress(BlockingIOError):
            while True:
                for event in self._device.read():
                    yield Event(event.sec * 1000 + event.usec / 1000, event.type, event.code, event.value)

    def is_at_rest(self) -> bool:
        return not self._device.active_keys()

    def grab(self) -> None:
        self._device.grab()

    def light(self, lamps: Sequence[bool]) -> None:
        for file, is_lit in zip(lamp_files(self._node), lamps, strict=False):
            file.write_text(str(int(is_lit)))

    def close(self) -> None:
        self._readers.pop(self, None)
        with suppress(OSError):
            self._device.close()


def describe(node: Path) -> Found:
    """From an event device's folder in /sys, which anybody may read."""

    def fact(name: str) -> str:
        return (node.parent / name).read_text(errors="replace").strip()

    bus, vendor, product = (int(fact(f"id/{name}"), 16) for name in ("bustype", "vendor", "product"))
    words = reversed(fact("capabilities/key").split())
    bits = sum(int(word, 16) << at * _WORD_BITS for at, word in enumerate(words))
    keys = frozenset(code for code in range(bits.bit_length()) if bits >> code & 1)
    # Cheap USB devices all have one serial number, so only the socket tells two apart.
    place = fact("uniq" if bus == BLUETOOTH else "phys")
    return Found(str(node), fact("name"), bus, vendor, product, place, keys, now_ms())


def device_file(node: Path) -> Path:
    return Path("/dev/input") / node.name


def lamp_files(node: Path) -> list[Path]:
    return sorted(node.parent.glob("device/leds/*::buzz[1-4]/brightness"))
