"""Puts a frame of colours on a WS2812 ring over SPI, on a Pico's ring, or on one plain LED."""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import Any, Protocol

from pi_app.api.leds import Colour
from pi_app.config import Ring

# One SPI byte for each bit: at this clock a zero is high for 312 ns and a one for 625 ns.
SPI_HZ = 6_400_000
_BITS = [bytes(0xF0 if byte & (128 >> bit) else 0xC0 for bit in range(8)) for byte in range(256)]
_LATCH = bytes(240)  # 300 µs low; newer LEDs want 280

_CHANNEL_MA = 20
_DARK_LED_MA = 1


class Driver(Protocol):
    def show(self, frame: list[Colour]) -> None:
        """Raises if it cannot. The next call starts afresh."""

    def close(self) -> None: ...


class SpiBus(Protocol):
    def writebytes2(self, data: bytes) -> None: ...
    def close(self) -> None: ...


class Wiring:
    """From the picture to three bytes an LED, in the order and at the levels that go down the wire."""

    def __init__(self, ring: Ring) -> None:
        turn = 1 if ring.clockwise else -1
        places = ((led - ring.offset) * turn % ring.leds for led in range(ring.leds))
        self._in_order = itemgetter(*(3 * place + "RGB".index(c) for place in places for c in ring.order))
        self._gamma = bytes(round(255 * (level / 255) ** ring.gamma) for level in range(256))
        self._budget = max(0, ring.max_ma - ring.leds * _DARK_LED_MA) * 255 // _CHANNEL_MA

    def levels(self, frame: list[Colour]) -> bytes:
        levels = bytes(self._in_order(bytes(chain.from_iterable(frame)))).translate(self._gamma)
        if (total := sum(levels)) > self._budget:
            lit = bytes(set(levels))
            return levels.translate(bytes.maketrans(lit, bytes([n * self._budget // total for n in lit])))
        return levels


def open_spi(device: str) -> SpiBus:
    try:
        import spidev

        bus = spidev.SpiDev()
        bus.open(*map(int, device.rpartition("spidev")[2].split(".")))
    except ImportError:
        raise OSError("spidev is not installed: sudo apt install python3-spidev") from None
    except FileNotFoundError:
        raise OSError(f"{device} is missing: add dtparam=spi=on to config.txt and reboot") from None
    except PermissionError:
        raise OSError(f"{device} may not be opened: join the group spi") from None
    bus.max_speed_hz, bus.mode = SPI_HZ, 0
    opened: SpiBus = bus
    return opened


class SpiRing:
    def __init__(self, ring: Ring, open_bus: Callable[[], SpiBus]) -> None:
        self._wiring = Wiring(ring)
        self._open_bus = open_bus
        self._bus: SpiBus | None = None
        # A press lights the whole ring in one colour, so those frames are cached.
        self._plain = lru_cache(8)(lambda colour: self._signal([colour] * ring.leds))

    def show(self, frame: list[Colour]) -> None:
        self._bus = self._bus or self._open_bus()
        is_plain = frame.count(frame[0]) == len(frame)
        try:
            self._bus.writebytes2(self._plain(frame[0]) if is_plain else self._signal(frame))
        except OSError:
            self.close()
            raise

    def _signal(self, frame: list[Colour]) -> bytes:
        """A zero holds the line low before the first bit. It is one transfer, or the ring latches early."""
        return b"".join([b"\0", *map(_BITS.__getitem__, self._wiring.levels(frame)), _LATCH])

    def close(self) -> None:
        bus, self._bus = self._bus, None
        if bus:
            bus.close()


class RelayedRing:
    """A ring that something else drives, or no ring at all."""

    def __init__(self, ring: Ring, write: Callable[[bytes], None]) -> None:
        self._wiring, self._write = Wiring(ring), write

    def show(self, frame: list[Colour]) -> None:
        self._write(self._wiring.levels(frame))

    def close(self) -> None:
        pass


class SingleLed:
    """As bright as the ring would be on the whole, so it fades as time drains and flashes at the buzzer."""

    def __init__(self, pin: int, factory: Callable[[], Any]) -> None:
        self._pin, self._factory = pin, factory
        self._led: Any = None

    def show(self, frame: list[Colour]) -> None:
        if self._led is None:
            from gpiozero import PWMLED

            self._led = PWMLED(self._pin, frequency=200, pin_factory=self._factory())
        light = sum(map(max, frame)) / (255 * len(frame))
        # lgpio rounds the duty down to a whole percent, which would put the last seconds out.
        self._led.value = max(0.02, light**2) if light else 0

    def close(self) -> None:
        led, self._led = self._led, None
        if led:
            led.close()
