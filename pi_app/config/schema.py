"""Every configuration key, with its default and its range. example.toml explains them to the owner."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

# Annotated[type, lowest, highest]
Bcm = Annotated[int, 0, 27]
# `false` in the file says that the part is not fitted.
Fitted = Bcm | None
PulseUs = Annotated[int, 400, 2600]


@dataclass(frozen=True)
class Pins:
    backend: Literal["auto", "lgpio", "rpi-gpio", "mock"] = "auto"
    chip: Annotated[int, 0, 99] | None = None
    wired_to: Literal["ground", "3v3"] = "ground"
    timer: Bcm = 17
    podiums: Annotated[tuple[Bcm, ...], 0, 8] = (5, 6, 22, 23)
    right: Fitted = 24
    wrong: Fitted = 25
    bank: Fitted = 26
    undo: Fitted = 27
    led: Bcm = 16

    @property
    def buttons(self) -> dict[str, int]:
        """The BCM number of each fitted button."""
        podiums = {f"podium{seat}": pin for seat, pin in enumerate(self.podiums, 1)}
        pad = {"right": self.right, "wrong": self.wrong, "bank": self.bank, "undo": self.undo}
        return {"timer": self.timer, **podiums, **{name: pin for name, pin in pad.items() if pin is not None}}


@dataclass(frozen=True)
class Ring:
    driver: Literal["spi", "led", "pico", "none"] = "spi"
    leds: Annotated[int, 8, 144] = 24
    order: Literal["GRB", "RGB", "BRG", "BGR", "RBG", "GBR"] = "GRB"
    offset: Annotated[int, 0, 143] = 0
    clockwise: bool = True
    gamma: Annotated[float, 1.0, 3.0] = 2.2
    max_ma: Annotated[int, 50, 10_000] = 500
    device: str = "/dev/spidev0.0"


@dataclass(frozen=True)
class Sound:
    volume: Annotated[int, 0, 100] = 80
    mute: bool = False
    device: str = ""
    folder: str = ""
    announcer: bool = False


@dataclass(frozen=True)
class Times:
    weakest_link_s: Annotated[int, 1, 3600] = 120
    kneipenquiz_s: Annotated[int, 1, 3600] = 300
    restart_hold_s: Annotated[float, 1.0, 7.0] = 3.0
    sleep_s: Annotated[int, 30, 86_400] = 180
    debounce_ms: Annotated[int, 1, 50] = 5


@dataclass(frozen=True)
class Pico:
    enabled: bool = False
    port: str = ""
    podiums: Annotated[int, 0, 8] = 4
    player_us: PulseUs = 600
    table_us: PulseUs = 2400


@dataclass(frozen=True)
class Phones:
    enabled: bool = True
    lan: bool = False
    port: Annotated[int, 1, 65_535] = 8737
    names: Annotated[tuple[str, ...], 0, 16] = ()


@dataclass(frozen=True)
class Display:
    language: str = "en"
    currency: Literal["auto", "GBP", "EUR", "USD", "CHF"] = "auto"
    gentle: bool = False
    cec: bool = True


@dataclass(frozen=True)
class Config:
    pins: Pins = field(default_factory=Pins)
    ring: Ring = field(default_factory=Ring)
    sound: Sound = field(default_factory=Sound)
    times: Times = field(default_factory=Times)
    pico: Pico = field(default_factory=Pico)
    phones: Phones = field(default_factory=Phones)
    display: Display = field(default_factory=Display)

    @property
    def podium_count(self) -> int:
        return max(len(self.pins.podiums), self.pico.podiums if self.pico.enabled else 0)
