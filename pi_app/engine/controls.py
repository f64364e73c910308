"""What can be done now: on a button (`Control`), or from the menu and phones (`Offer`)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pi_app.api.asks import Ask, Command
from pi_app.api.dialog import Dialog

MOST_PODIUMS = 8
PODIUMS = tuple(f"podium{number}" for number in range(1, MOST_PODIUMS + 1))
BUTTONS = ("timer", *PODIUMS, "right", "wrong", "bank", "undo")

# A `press` acts as the button goes down. So does a `tap`, unless the same button has another gesture.
Kind = Literal["press", "tap", "hold", "double", "together", "count"]
HOLD_MS = 1000
SHORT_HOLD_MS = 600
SHORT_MENU_HOLD_MS = 1500


@dataclass(frozen=True)
class Control:
    """What a gesture means now. Those with the same label share one hint on the TV."""

    role: str  # see `roles`
    label: str
    command: Command
    gesture: Kind = "tap"
    hold_ms: float = HOLD_MS
    seat: int | None = None  # who makes this move, if it is one player's
    dialog: Callable[[], Dialog] | None = None  # what it asks, in place of giving `command`
    confirm: str = ""  # what is asked first
    is_solo: bool = False  # it does nothing if another podium has been down meanwhile
    is_aside: bool = False  # it is there, but not among the few presses that matter now
    is_race: bool = False  # several will be down at once, so they are never `together`
    taps: int = 0  # of a `count`
    named_seat: int | None = None  # whose name its hint has, where it lies on a shared podium

    def timer_hold_ms(self, usual_ms: float) -> float:
        """A hold of the timer is as long as the restart's, unless it has a length of its own."""
        return usual_ms if self.hold_ms == HOLD_MS else self.hold_ms

    @property
    def hold(self) -> bool:
        return self.gesture in ("hold", "together")


@dataclass(frozen=True)
class Offer:
    """A command, with what is still to be asked for its remaining arguments.

    `group` says where it is listed: `play` is a big button on a phone, and the others are menu pages.
    """

    label: str
    command: Command
    asks: tuple[Ask, ...] = ()
    group: Literal["play", "more", "correct", "players", "names", "device", "menu"] = "more"
    confirm: str = ""  # what is asked first
    intent: str = ""  # see `Intent`

    def allows(self, command: Command) -> bool:
        """Whether this offer covers that command exactly. A seat may send nothing else."""
        fixed, needed = len(self.command), sum(not ask.is_optional for ask in self.asks)
        if command[:fixed] != self.command or not needed <= len(command) - fixed <= len(self.asks):
            return False
        return all(
            ask.kind != "choice" or any(choice.value == text for choice in ask.choices)
            for ask, text in zip(self.asks, command[fixed:], strict=False)
        )
