"""Design space: every screen is laid out on 1920 by 1080, whatever the size of the TV."""

from typing import NamedTuple

WIDTH, HEIGHT = 1920, 1080


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float | None = None) -> "Box":
        """Centred on a point; square unless a height is given."""
        h = w if h is None else h
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def shifted(self, x: float, y: float) -> "Box":
        return Box(self.x + x, self.y + y, self.w, self.h)

    def band(self, top: float, h: float) -> "Box":
        """The full width, from `top` below this box's top."""
        return Box(self.x, self.y + top, self.w, h)

    def trimmed(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        return Box(self.x + left, self.y + top, self.w - left - right, self.h - top - bottom)

    def columns(self, count: int, gap: float = 0, widest: float = WIDTH) -> list["Box"]:
        """Equal columns, centred if `widest` leaves room over."""
        w = min(widest, (self.w - gap * (count - 1)) / max(1, count))
        x = self.cx - (w * count + gap * (count - 1)) / 2
        return [Box(x + at * (w + gap), self.y, w, self.h) for at in range(count)]

    def rows(self, count: int, gap: float = 0, tallest: float = HEIGHT) -> list["Box"]:
        h = min(tallest, (self.h - gap * (count - 1)) / max(1, count))
        y = self.cy - (h * count + gap * (count - 1)) / 2
        return [Box(self.x, y + at * (h + gap), self.w, h) for at in range(count)]

    def holds(self, other: "Box") -> bool:
        across = self.x - 1 <= other.x and other.right <= self.right + 1
        return across and self.y - 1 <= other.y and other.bottom <= self.bottom + 1


SAFE = Box(96, 54, 1728, 972)  # TVs may crop the outer 5%
BODY = Box(96, 156, 1728, 684)  # a game's own part, between the title and the prompt
