"""What every mode has, and the stack that they stand on."""

from math import inf
from typing import TypeVar

from pi_app.api.asks import Command
from pi_app.api.leds import LedPattern
from pi_app.api.refusal import Refused
from pi_app.api.view import View
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.engine.controls import Control, Offer

KEYS = ("menu", "previous", "next", "pick", "back", "rub-out", "left", "right", "home")

QUIET_MS = 1000


class Mode:
    is_over = False  # it leaves the stack
    yields_to_moves = False  # it is over when a phone moves the match on, or the clock runs
    leads_to_menu = True  # by a long hold of the timer, or a podium while that is down
    is_on_phone = False  # the host's phone has its offers, even while another mode covers it
    counts_every_tap = False  # `quiet_ms` is only for the timer, since a tap only moves a highlight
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
        """What the host's phone can do in this mode."""
        return []

    def lamps(self) -> list[int]:
        """The podiums whose handsets are lit."""
        return []

    def prompt(self, viewer: Viewer) -> str:
        """Nothing leaves the game's own."""
        return ""

    def ring(self, now_ms: float) -> tuple[LedPattern, float]:
        """The pattern, and when it must be chosen again even if nothing else happens."""
        raise NotImplementedError

    def view(self) -> View:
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
        self.open = [play]

    @property
    def top(self) -> Mode:
        return self.open[-1]

    @property
    def on_phone(self) -> Mode:
        return next((mode for mode in reversed(self.open) if mode.is_on_phone), self.open[0])

    def find(self, kind: type[M]) -> M | None:
        return next((mode for mode in self.open if isinstance(mode, kind) and not mode.is_over), None)

    def need(self, kind: type[M]) -> M:
        if not (mode := self.find(kind)):
            raise Refused(_("That is no longer being asked"))
        return mode

    def close(self, kind: type[Mode]) -> None:
        if mode := self.find(kind):
            mode.close()

    def push(self, mode: Mode) -> None:
        self.open.append(mode)

    def interrupt(self) -> None:
        for mode in self.open:
            if mode.yields_to_moves and not mode.is_over:
                mode.close()

    def prune(self, now_ms: float) -> None:
        self.open = [mode for mode in self.open if not mode.is_over and now_ms < mode.next_ms()]

    def next_ms(self) -> float:
        return min(mode.next_ms() for mode in self.open)
