"""Turns presses and releases into gestures: a tap, a hold, two taps, two buttons held together.

What a press can become is fixed as it goes down. Every gesture carries the stamp of its first edge, and
whatever meaning the caller gave that press.
"""

from dataclasses import dataclass, field
from math import inf
from typing import Generic, TypeVar

from pi_app.engine.controls import Kind

DOUBLE_MS = 350  # from one tap's release to the next going down
TOGETHER_MS = 1500
PAIR_MS = 3000  # a button that has been down for longer is being leant on, and makes no pair
# An undecided press holds up the buzzer for no longer than this.
PATIENCE_MS = 2000

T = TypeVar("T")


@dataclass(frozen=True)
class Shape:
    """What a press may become. If it can only be a tap, it is one as it goes down."""

    holds_ms: tuple[float, ...] = ()  # soonest first
    doubles: bool = False
    pairs: bool = False  # with another such press, into `together`
    is_awaited: bool = False  # see `known_until_ms`


@dataclass(frozen=True)
class Gesture(Generic[T]):
    kind: Kind
    button: str
    at_ms: float
    meaning: T
    hold_ms: float = 0


@dataclass
class Press(Generic[T]):
    """A button that is down, or a tap that waits to see whether a second follows."""

    button: str
    down_ms: float
    shape: Shape
    meaning: T
    holds_ms: list[float] = field(default_factory=list)  # still to come
    from_ms: float = 0  # how far into the press the last hold came
    may_tap: bool = False
    may_pair: bool = False
    up_ms: float = inf

    def spend(self) -> None:
        self.holds_ms, self.may_tap, self.may_pair = [], False, False

    def as_a(self, kind: Kind, hold_ms: float = 0) -> Gesture[T]:
        return Gesture(kind, self.button, self.down_ms, self.meaning, hold_ms)


class Gestures(Generic[T]):
    def __init__(self) -> None:
        self.presses: dict[str, Press[T]] = {}
        self._tapped: dict[str, Press[T]] = {}

    @property
    def pair(self) -> list[Press[T]]:
        """The presses that are on their way to `together`. It is timed from the second."""
        pair = [press for press in self.presses.values() if press.may_pair]
        return pair if len(pair) > 1 else []

    def down(self, button: str, at_ms: float, shape: Shape, meaning: T) -> list[Gesture[T]]:
        self.presses.pop(button, None)
        press = self.presses[button] = Press(button, at_ms, shape, meaning)
        if first := self._tapped.pop(button, None):
            return [first.as_a("double")]
        if not (shape.holds_ms or shape.doubles or shape.pairs):
            return [press.as_a("press"), press.as_a("tap")]
        for other in self.presses.values():
            other.may_pair &= at_ms < other.down_ms + PAIR_MS
        press.holds_ms, press.may_tap, press.may_pair = list(shape.holds_ms), True, shape.pairs
        for paired in self.pair:
            paired.holds_ms = []
        return [press.as_a("press")]

    def up(self, button: str, at_ms: float) -> list[Gesture[T]]:
        press = self.presses.pop(button, None)
        if not (press and press.may_tap):
            return []
        if not press.shape.doubles:
            return [press.as_a("tap")]
        press.up_ms, self._tapped[button] = at_ms, press
        return []

    def drop(self, button: str) -> None:
        """The button has gone away, so its press ends as nothing."""
        self.presses.pop(button, None)

    def spend_all(self) -> None:
        self._tapped.clear()
        for press in self.presses.values():
            press.spend()

    def hurry(self) -> list[Gesture[T]]:
        """Wait no longer: the taps so far are single, and what is still down is nothing."""
        taps = [press.as_a("tap") for press in self._tapped.values()]
        self.spend_all()
        return taps

    def known_until_ms(self, now_ms: float) -> float:
        """No awaited gesture still to come is stamped before this."""
        return min((press.down_ms for press in self._undecided(now_ms)), default=inf)

    def next_ms(self, now_ms: float) -> float:
        if not (self.presses or self._tapped):
            return inf
        due_ms = [press.down_ms + press.holds_ms[0] for press in self.presses.values() if press.holds_ms]
        due_ms += [press.up_ms + DOUBLE_MS for press in self._tapped.values()]
        due_ms += [press.down_ms + PATIENCE_MS for press in self._undecided(now_ms)]
        due_ms += [second.down_ms + TOGETHER_MS for second in self.pair[1:2]]
        return min(due_ms, default=inf)

    def advance(self, now_ms: float) -> list[Gesture[T]]:
        due = [press for press in self._tapped.values() if now_ms >= press.up_ms + DOUBLE_MS]
        found = [self._tapped.pop(press.button).as_a("tap") for press in due]
        for press in self.presses.values():
            if press.holds_ms and now_ms >= press.down_ms + press.holds_ms[0]:
                press.from_ms, press.may_tap = press.holds_ms.pop(0), False
                found.append(press.as_a("hold", press.from_ms))
        if (pair := self.pair) and now_ms >= pair[1].down_ms + TOGETHER_MS:
            found.append(pair[1].as_a("together"))
            for press in pair:
                press.spend()
        return found

    def _undecided(self, now_ms: float) -> list[Press[T]]:
        return [
            press
            for press in (*self.presses.values(), *self._tapped.values())
            if press.may_tap and press.shape.is_awaited and now_ms < press.down_ms + PATIENCE_MS
        ]
