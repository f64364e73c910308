"""Creates the real or mock device for each part, as configured."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pi_app.config import Config
from pi_app.devices import pins
from pi_app.devices.ring import Driver, RelayedRing, SingleLed, SpiBus, SpiRing, open_spi
from pi_app.devices.sound import Speaker
from pi_app.devices.sound.voice import piper
from pi_app.runtime.outputs import Servos
from pi_app.store.database import Database

if TYPE_CHECKING:
    from pi_app.devices.mock import MockBoard

OnFault = Callable[[str | None], None]


class Parts:
    """The simulator subclasses this to break parts on demand."""

    def __init__(self, config: Config, state_dir: Path, now_ms: Callable[[], float]) -> None:
        self.config, self.state_dir, self.now_ms = config, state_dir, now_ms
        self.mock: MockBoard | None = None
        if pins.backend(config.pins) == "mock":
            from pi_app.devices import mock

            self.mock = mock.MockBoard(config.pins, now_ms)
        self._factory: Any = self.mock

    @property
    def assumes_wiring(self) -> bool:
        """Whether this is a Pi whose owner has said nothing of what is on its pins."""
        config, usual = self.config, Config()
        return not self.mock and (config.pins, config.ring, config.pico) == (
            usual.pins,
            usual.ring,
            usual.pico,
        )

    def factory(self) -> Any:
        """gpiozero's pin factory. Raises if it cannot be opened, and tries again when next asked."""
        self._factory = self._factory or pins.open_factory(self.config.pins, self.state_dir)
        return self._factory

    def ring(self, relay: Callable[[bytes], None] | None) -> Driver:
        ring = self.config.ring
        if ring.driver == "spi":
            return SpiRing(ring, self.spi)
        if ring.driver == "led":
            return SingleLed(self.config.pins.led, self.factory)
        return RelayedRing(ring, relay if relay and ring.driver == "pico" else lambda levels: None)

    def spi(self) -> SpiBus:
        if not self.mock:
            return open_spi(self.config.ring.device)
        from pi_app.devices.mock import MockSpi

        return MockSpi()

    def speaker(self, on_fault: OnFault) -> Speaker:
        return Speaker(self.config.sound, on_fault, self.state_dir / piper.FOLDER)

    def record_speech(self, lines: list[str]) -> None:
        """Called with each line for the voice. The simulator overrides it to record them."""

    def servos(self, pico: Servos | None) -> Servos | None:
        return pico

    def database(self) -> Database:
        return Database(self.state_dir)

    def close(self) -> None:
        if self._factory:
            self._factory.close()
