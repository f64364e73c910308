"""Stand-ins for a laptop, the simulator and CI: gpiozero's mock pins, and an SPI bus that goes nowhere."""

from collections.abc import Callable
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin

from pi_app.config import Pins


class _Pin(MockPWMPin):  # type: ignore[misc]
    """Takes its stamps from the board's clock, keeps no history, and stays down while it is held."""

    is_held = False
    _state: float

    def _change_state(self, value: float) -> bool:
        changed, self._state = self._state != value, value
        self._last_change = self.factory.now_ms() / 1000
        return changed

    def _set_pull(self, value: str) -> None:
        if self.is_held:
            self._pull = value
        else:
            super()._set_pull(value)


class MockBoard(MockFactory):  # type: ignore[misc]
    def __init__(self, pins: Pins, now_ms: Callable[[], float]) -> None:
        super().__init__(revision="a02082", pin_class=_Pin)
        self.now_ms = now_ms
        self._down_level = pins.wired_to != "ground"
        self.buttons: dict[str, Any] = {name: self.pin(number) for name, number in pins.buttons.items()}

    def set(self, button: str, down: bool) -> None:
        """Press or release a button."""
        pin = self.buttons[button]
        pin.is_held = down
        (pin.drive_high if down == self._down_level else pin.drive_low)()


class MockSpi:
    def __init__(self) -> None:
        self.written = b""

    def writebytes2(self, data: bytes) -> None:
        self.written = data

    def close(self) -> None:
        pass
