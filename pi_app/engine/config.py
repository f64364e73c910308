"""What the table is told about the device that it runs on."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pi_app.engine.preferences import Preferences
from pi_app.engine.seating import PAD


@dataclass(frozen=True)
class TableConfig:
    """From the configuration file."""

    podiums: int = 4
    debounce_ms: float = 5
    restart_hold_ms: float = 3000
    sleep_ms: float = 180_000
    preferences: Preferences = field(default_factory=Preferences)
    pad: tuple[str, ...] = PAD  # those of its buttons that are fitted
    languages: Callable[[], dict[str, str]] = lambda: {"en": "English"}  # their names, by code


@dataclass(frozen=True)
class Device:
    """What can change while it runs."""

    has_screen: bool = False
    has_board: bool = False  # a browser that the table has let in stands in for the TV
    serves_phones: bool = False  # even if there is no address yet
    can_open_network: bool = False  # the configuration serves this computer alone, and `lan on` would help
    address: str | None = None  # where phones are served, if they are
    named_address: str | None = None  # the same, by this computer's .local name
    can_make_hotspot: bool = False
    hotspot: dict[str, str] | None = None  # its name and password, while it is up
    hotspot_limit: int = 0  # how many phones it holds, if that is known
    prepare_card: Callable[[str], None] | None = None  # on a laptop. It is given the card's name
    card: str = ""  # the name of the Pi's card that is in this computer
    can_teach: bool = False  # a USB device is here whose buttons can be taught
    has_taught: bool = False
    can_read: Callable[[], bool] = lambda: False  # whether there is a voice for `reader=device`
    sound_now: Callable[[], None] = lambda: None  # plays the waiting cues before the move has been made
