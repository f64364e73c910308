"""What can be done now: on a button (`Control`), or from the menu and phones (`Offer`)."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from pi_app.api.dialog import Dialog
from pi_app.api.refusal import Refused
from pi_app.api.seats import MOST_SEATS, tidy
from pi_app.api.words import _

PODIUMS = tuple(f"podium{number}" for number in range(1, MOST_SEATS + 1))
BUTTONS = ("timer", *PODIUMS, "right", "wrong", "bank", "undo")

# An action and its arguments, as `do` takes them: ("vote", "Ann", "Bob").
Command = tuple[str, ...]

# A `press` acts as the button goes down. So does a `tap`, unless the same button has another gesture.
Kind = Literal["press", "tap", "hold", "double", "together"]
HOLD_MS = 1000
SHORT_HOLD_MS = 600

_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:([.,' \u00a0\u202f’])[0-9]{3})(?:\1[0-9]{3})*")


@dataclass(frozen=True)
class Viewer:
    """Who is looking or acting. A host who also plays has both."""

    host: bool = False
    seat: int | None = None
    person: str = ""  # whose phone it is, even if they have no seat in this match


PUBLIC = Viewer()
HOST = Viewer(host=True)


@dataclass(frozen=True)
class Control:
    """What a gesture means now. Those with the same label share one hint on the TV."""

    role: str  # see `roles`
    label: str
    command: Command
    gesture: Kind = "tap"
    hold_ms: float = HOLD_MS
    seat: int | None = None  # who makes this move, if it is one player's
    fork: Callable[[], Dialog] | None = None  # what it asks, in place of giving `command`
    confirm: str = ""  # what is asked first
    is_solo: bool = False  # it does nothing if another podium has been down meanwhile
    is_aside: bool = False  # it is there, but not among the few presses that matter now
    is_race: bool = False  # several will be down at once, so they are never `together`

    @property
    def hold(self) -> bool:
        return self.gesture in ("hold", "together")


@dataclass(frozen=True)
class Choice:
    """The answers to `then` are appended to `value`, which builds one argument such as `A:1/3`."""

    value: str
    label: str
    then: tuple["Ask", ...] = ()
    confirm: str = ""


@dataclass(frozen=True)
class Ask:
    """One argument of an offer, or one option of a game."""

    kind: Literal["choice", "number", "text"]
    label: str
    default: str = ""
    choices: tuple[Choice, ...] = ()
    lowest: int = 0
    highest: int = 0
    step: int = 1  # for stepping through with buttons; any whole number may be typed
    suffix: str = ""
    is_optional: bool = False  # a last argument that may be left out

    def check(self, text: str, what: str) -> str:
        """The answer in its usual spelling."""
        if self.kind == "number":
            return str(whole_number(text, what, self.lowest, self.highest))
        if self.kind == "text":
            return text
        for choice in self.choices:
            if choice.value.casefold() == text.strip().casefold():
                return choice.value
        values = ", ".join(choice.value for choice in self.choices)
        raise Refused(
            _("{what} must be one of {values}, not {text}", what=_(what), values=values, text=quoted(text))
        )


@dataclass(frozen=True)
class Offer:
    """A command, with what is still to be asked for its remaining arguments.

    `group` says where it is listed: `play` is a big button on a phone, and the others are menu pages.
    """

    label: str
    command: Command
    asks: tuple[Ask, ...] = ()
    group: Literal["play", "more", "correct", "players", "names", "device"] = "more"
    confirm: str = ""  # what is asked first

    def allows(self, command: Command) -> bool:
        """Whether this offer covers that command exactly. A seat may send nothing else."""
        fixed, needed = len(self.command), sum(not ask.is_optional for ask in self.asks)
        if command[:fixed] != self.command or not needed <= len(command) - fixed <= len(self.asks):
            return False
        return all(
            ask.kind != "choice" or any(choice.value == text for choice in ask.choices)
            for ask, text in zip(self.asks, command[fixed:], strict=False)
        )


def pick(label: str, values: Iterable[str | tuple[str, str]], default: str = "") -> Ask:
    """Ask for one of these values, each given alone or as (value, label)."""
    choices = tuple(Choice(value, value) if isinstance(value, str) else Choice(*value) for value in values)
    return Ask("choice", label, default or (choices[0].value if choices else ""), choices)


def number(label: str, lowest: int, highest: int, default: int, step: int = 1) -> Ask:
    return Ask("number", label, str(default), lowest=lowest, highest=highest, step=step)


def whole_number(text: str, what: str, lowest: int, highest: int) -> int:
    """Also as people write thousands. `what` may be an option's or a total's key, marked with `N_`."""
    digits = text.strip()
    if grouped := _THOUSANDS.fullmatch(digits):
        digits = digits.replace(grouped[1], "")
    if digits.isascii() and digits.isdigit() and len(digits) < 12 and lowest <= int(digits) <= highest:
        return int(digits)
    message = _("{what} must be a whole number from {lowest} to {highest}, not {text}")
    raise Refused(message.format(what=_(what), lowest=lowest, highest=highest, text=quoted(text)))


def quoted(text: str) -> str:
    """Typed text, cut short, for use in a refusal."""
    return f'"{tidy(text[:40])}"'


def as_offers(controls: Sequence[Control]) -> list[Offer]:
    return [
        Offer(control.label, control.command, group="play", confirm=control.confirm) for control in controls
    ]
