"""The interface to input devices, which the kernel, SDL and the simulator each implement."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

# From linux/input.h.
USB, BLUETOOTH, CEC = 0x03, 0x05, 0x1E
EV_SYN, EV_KEY = 0, 1
SYN_REPORT, SYN_DROPPED = 0, 3
UP, DOWN, REPEAT = 0, 1, 2


@dataclass(frozen=True)
class Found:
    """All that can be known of a device without opening it."""

    path: str  # never used again once it is pulled out
    name: str
    bus: int
    vendor: int
    product: int
    place: str  # its socket, or its radio's address: the same after a reboot
    keys: frozenset[int]
    since_ms: float

    @property
    def model(self) -> str:
        return f"{self.vendor:04x}:{self.product:04x} {self.name}"

    @property
    def identity(self) -> str:
        return f"{self.model}@{self.place}"


class Event(NamedTuple):
    at_ms: float
    type: int
    code: int
    value: int


class Port(Protocol):
    """An open device. Each call raises OSError once it has been pulled out."""

    def read(self) -> Iterable[Event]:
        """What is waiting, without blocking."""

    def is_at_rest(self) -> bool: ...

    def grab(self) -> None: ...

    def light(self, lamps: Sequence[bool]) -> None: ...

    def close(self) -> None: ...


class Bus(Protocol):
    revision: int  # goes up when something is plugged in or pulled out

    def devices(self) -> list[Found]: ...

    def open(self, found: Found) -> Port: ...
