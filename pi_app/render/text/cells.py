"""Text on a terminal's grid. Nothing that a player has typed can act as an escape code."""

import unicodedata
from collections.abc import Iterable

Span = tuple[str, str]  # text, and its SGR style
Line = list[Span]

POINTER = "▸ "
PLAIN, BOLD, FAINT, CHOSEN, WARNING = "", "1", "2", "1;7", "1;33"


def tint(colour: Iterable[int]) -> str:
    """The nearest of the 256 colours, which more terminals have than true colour."""
    red, green, blue = (round(part / 51) for part in colour)
    return f"38;5;{16 + 36 * red + 6 * green + blue}"


def safe(text: str) -> str:
    return "".join(c for c in text if c.isprintable() or unicodedata.category(c) == "Zs")


def width(text: str) -> int:
    return sum(map(_cells, safe(text)))


def clipped(text: str, room: int) -> str:
    text = safe(text)[: 4 * room]
    if width(text) <= room:
        return text
    end, taken = 0, 1
    while (taken := taken + _cells(text[end])) <= room:
        end += 1
    return text[:end] + "…"


def padded(text: str, room: int) -> str:
    text = clipped(text, room)
    return text + " " * (room - width(text))


def flowed(parts: Iterable[str], room: int, gap: str = " ") -> list[str]:
    """As many parts on each line as fit."""
    lines: list[str] = []
    for part in parts:
        if lines and width(lines[-1] + gap + part) <= room:
            lines[-1] += gap + part
        else:
            lines.append(part)
    return lines


def pointed(is_chosen: bool) -> str:
    return POINTER if is_chosen else "  "


def joined(*parts: str | None) -> str:
    return "  ".join(filter(None, parts))


def encoded(line: Line, room: int) -> str:
    codes = ""
    for text, style in line:
        if room > 0:
            text = clipped(text, room)
            room -= width(text)
            codes += f"\x1b[{style}m{text}\x1b[m" if style else text
    return codes


def _cells(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
