"""Turns presses and releases into gestures: a tap, a hold, two taps, a count, two buttons held together.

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
COUNT_MS = 700  # a pause this long after a tap ends a count
LONGEST_COUNT_MS = 6000

T = TypeVar("T")


@dataclass(frozen=True)
class Shape:
    """What a press may become. If it can only be a tap, it is one as it goes down."""

    holds_ms: tuple[float, ...] = ()  # soonest first
    doubles: bool = False
    pairs: bool = False  # with another such press, into `together`
    is_awaited: bool = False  # see `known_until_ms`
    counts: bool = False  # its taps are counted, and it can become nothing else


@dataclass(frozen=True)
class Gesture(Generic[T]):
    kind: Kind
    button: str
    at_ms: float
    meaning: T
    length: float = 0  # a hold's milliseconds, or a count's taps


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
    taps: int = 0

    @property
    def count_ends_ms(self) -> float:
        return min(self.up_ms + COUNT_MS, self.down_ms + LONGEST_COUNT_MS)

    def spend(self) -> None:
        self.holds_ms, self.may_tap, self.may_pair = [], False, False

    def as_a(self, kind: Kind, length: float = 0) -> Gesture[T]:
        return Gesture(kind, self.button, self.down_ms, self.meaning, length)


class Gestures(Generic[T]):
    def __init__(self) -> None:
        self.presses: dict[str, Press[T]] = {}
        self._tapped: dict[str, Press[T]] = {}
        self._counts: dict[str, Press[T]] = {}  # each count's first press

    @property
    def pair(self) -> list[Press[T]]:
        """The presses that are on their way to `together`. It is timed from the second."""
        pair = [press for press in self.presses.values() if press.may_pair]
        return pair if len(pair) > 1 else []

    def down(self, button: str, at_ms: float, shape: Shape, meaning: T) -> list[Gesture[T]]:
        self.presses.pop(button, None)
        press = Press(button, at_ms, shape, meaning)
        if shape.counts or button in self._counts:
            # It is not among `presses`, which screens may show.
            count = self._counts.setdefault(button, press)
            count.taps, count.up_ms = count.taps + 1, inf
            return []
        self.presses[button] = press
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
        if count := self._counts.get(button):
            count.up_ms = at_ms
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
        self._counts.pop(button, None)

    def spend_all(self) -> None:
        self._counts.clear()
        self._tapped.clear()
        for press in self.presses.values():
            press.spend()

    def hurry(self) -> list[Gesture[T]]:
        """Wait no longer: the taps so far are single, and what is still down is nothing."""
        taps = [press.as_a("tap") for press in self._tapped.values()]
        taps += [count.as_a("count", count.taps) for count in self._counts.values()]
        self.spend_all()
        return taps

    def known_until_ms(self, now_ms: float) -> float:
        """No awaited gesture still to come is stamped before this."""
        return min((p.down_ms for p in (*self._undecided(now_ms), *self._counts.values())), default=inf)

    def next_ms(self, now_ms: float) -> float:
        if not (self.presses or self._tapped or self._counts):
            return inf
        due_ms = [press.down_ms + press.holds_ms[0] for press in self.presses.values() if press.holds_ms]
        due_ms += [press.up_ms + DOUBLE_MS for press in self._tapped.values()]
        due_ms += [press.down_ms + PATIENCE_MS for press in self._undecided(now_ms)]
        due_ms += [second.down_ms + TOGETHER_MS for second in self.pair[1:2]]
        due_ms += [count.count_ends_ms for count in self._counts.values()]
        return min(due_ms, default=inf)

    def advance(self, now_ms: float) -> list[Gesture[T]]:
        due = [press for press in self._tapped.values() if now_ms >= press.up_ms + DOUBLE_MS]
        found = [self._tapped.pop(press.button).as_a("tap") for press in due]
        counted = [count for count in self._counts.values() if now_ms >= count.count_ends_ms]
        found += [self._counts.pop(count.button).as_a("count", count.taps) for count in counted]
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
