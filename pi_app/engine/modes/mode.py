"""What every mode has, and the stack that they stand on."""

from collections.abc import Callable, Mapping
from math import inf
from typing import TypeVar

from pi_app.api.controls import Command, Control, Offer, Viewer
from pi_app.api.leds import LedPattern
from pi_app.api.view import View

KEYS = ("menu", "previous", "next", "pick", "back", "rub-out", "left", "right", "home")

QUIET_MS = 1000

# Does a command as the host's phone would. Raises `Refused`.
Act = Callable[[Command], None]


class Mode:
    # Commands that only this mode's own controls and keys can give.
    actions: Mapping[str, Callable[..., None]] = {}
    is_over = False  # it leaves the stack
    yields_to_moves = False  # it is over when a phone moves the match on, or the clock runs
    leads_to_menu = True  # by a long hold of the timer, or a podium while that is down
    is_on_phone = False  # the host's phone has its offers, even while another mode covers it
    heeds_buzzer = True  # presses do nothing just after it

    @property
    def quiet_ms(self) -> float:
        """How long a button does nothing after it has brought up one of this mode's screens."""
        return 0

    @property
    def screen(self) -> object:
        """Changes when something new comes under a finger."""
        return None

    def controls(self) -> list[Control]:
        return []

    def offers(self) -> list[Offer]:
        """What the host's phone can do in this mode, and so which of `actions` it may give."""
        return []

    def lamps(self) -> list[int]:
        """The podiums whose handsets are lit."""
        return []

    def prompt(self, viewer: Viewer) -> str:
        raise NotImplementedError

    def glow(self, now_ms: float) -> tuple[LedPattern, float]:
        """The glow, and when it must be chosen again even if nothing else happens."""
        raise NotImplementedError

    def view(self, viewer: Viewer) -> View:
        """Its fields of the envelope."""
        return {}

    def key(self, key: str) -> Command:
        """What one of `KEYS` means."""
        return ()

    def type(self, text: str) -> None:
        """Text from a keyboard."""

    def close(self) -> None:
        self.is_over = True

    def next_ms(self) -> float:
        """When it ends by itself."""
        return inf


M = TypeVar("M", bound=Mode)


class Stack:
    """Play is at the bottom. The top mode has the buttons, the prompt and the ring."""

    def __init__(self, play: Mode) -> None:
        self.modes = [play]

    @property
    def top(self) -> Mode:
        return self.modes[-1]

    @property
    def on_phone(self) -> Mode:
        return next((mode for mode in reversed(self.modes) if mode.is_on_phone), self.modes[0])

    def find(self, kind: type[M]) -> M | None:
        return next((mode for mode in self.modes if isinstance(mode, kind)), None)

    def push(self, mode: Mode) -> None:
        self.modes.append(mode)

    def interrupt(self) -> None:
        for mode in self.modes:
            if mode.yields_to_moves:
                mode.close()

    def prune(self, now_ms: float) -> bool:
        """Returns whether any mode has left."""
        before = len(self.modes)
        self.modes = [mode for mode in self.modes if not mode.is_over and now_ms < mode.next_ms()]
        return len(self.modes) != before

    def next_ms(self) -> float:
        return min(mode.next_ms() for mode in self.modes)
