"""Animation. A screen asks each frame where a thing is now, by a key of its own choosing.

What is asked for the first time is already at rest, so a still and a TV that has just connected show no
movement. What a frame does not ask for is forgotten.
"""

from collections.abc import Callable, Hashable
from math import inf
from typing import Any, NamedTuple, TypeVar, cast

FRAME_MS = 1000 / 60
_AGE = "age"

Curve = Callable[[float], float]
T = TypeVar("T")


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_both(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def steady(share: float) -> float:
    return share


class _Part(NamedTuple):
    given: object
    result: Any
    asked: dict[Hashable, Any]
    next_ms: float
    is_moving: bool


class Motion:
    def __init__(self) -> None:
        self.now_ms = 0.0
        self.next_ms = inf  # when the next frame is wanted
        self._before: dict[Hashable, Any] = {}
        self._now: dict[Hashable, Any] = {}
        self._scene_ms = -inf
        self._view: object = None
        self.is_news = self.is_new_scene = False

    def begin(self, now_ms: float, view: object, scene: object) -> None:
        self.now_ms, self.next_ms = now_ms, inf
        self._before, self._now = self._now, {}
        self.is_news, self._view = view is not self._view, view
        self.is_new_scene = self._before.get("scene", (scene,))[0] != scene
        self._scene_ms = self._changed_ms("scene", scene)

    def unless_still(self, key: Hashable, given: object, draw: Callable[[], T]) -> T:
        """What `draw` returns. It is not called again until `given` changes or it has asked for a frame."""
        part: _Part | None = self._before.get(key)
        is_due = part and (
            part.is_moving or part.next_ms <= self.now_ms or (self.is_news and _AGE in part.asked)
        )
        if not part or is_due or self.is_new_scene or part.given != given:
            others, self._now, self.next_ms = (self._now, self.next_ms), {}, inf
            part = _Part(given, draw(), self._now, self.next_ms, self.next_ms <= self.now_ms + FRAME_MS)
            self._now, self.next_ms = others
        self._now |= part.asked
        self._now[key], self.next_ms = part, min(self.next_ms, part.next_ms)
        return cast(T, part.result)

    def note_age(self) -> None:
        """What is being drawn depends on the view's age, which a new view sets back even if it is equal."""
        self._now[_AGE] = True

    def wake_in(self, ms: float) -> None:
        self.next_ms = min(self.next_ms, self.now_ms + ms)

    def follow(
        self, key: Hashable, target: float, ms: float = 320, delay_ms: float = 0, curve: Curve = ease_out
    ) -> float:
        """A number that glides to `target` whenever that changes."""
        start, end, since_ms = self._before.get(key, (target, target, -inf))
        if target != end:
            start += (end - start) * curve(self._share(since_ms, ms))
            since_ms = self.now_ms + delay_ms - FRAME_MS
        self._now[key] = (start, target, since_ms)
        share = self._share(since_ms, ms)
        return target if share == 1 else float(start + (target - start) * curve(share))

    def changed(
        self, key: Hashable, value: object, ms: float = 320, delay_ms: float = 0, curve: Curve = ease_out
    ) -> float:
        """Runs from 0 to 1 each time `value` changes."""
        return curve(self._share(self._changed_ms(key, value) + delay_ms, ms))

    def arrival(self, ms: float = 320, delay_ms: float = 0, curve: Curve = ease_out) -> float:
        """Runs from 0 to 1 when the game or its phase changes."""
        return curve(self._share(self._scene_ms + delay_ms, ms))

    def has_come(self, delay_ms: float) -> bool:
        """False for this long after the game or its phase changes, so that a screen can fill in steps."""
        return self.arrival(1, delay_ms) == 1

    def page(self, count: int, ms: float) -> int:
        """Which of `count` pages is showing, if each shows for `ms` and a new scene begins with the first."""
        if count < 2:
            return 0
        turns, into_ms = divmod(self.now_ms - max(0, self._scene_ms), ms)
        self.wake_in(ms - into_ms)
        return int(turns) % count

    def _changed_ms(self, key: Hashable, value: object) -> float:
        was, since_ms = self._before.get(key, (value, -inf))
        # A frame's head start, so that the very first frame already shows the change.
        since_ms = since_ms if was == value else self.now_ms - FRAME_MS
        self._now[key] = (value, since_ms)
        return float(since_ms)

    def _share(self, since_ms: float, ms: float) -> float:
        if self.now_ms >= since_ms + ms:
            return 1
        self.wake_in(max(FRAME_MS, since_ms - self.now_ms))
        return max(0, (self.now_ms - since_ms) / ms)
