"""Fits text to a box: it wraps if it may, then shrinks, and is cut only at the smallest size."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from pi_app.render.tv.toolkit import fonts

SMALLEST = 28
LEADING = 1.2

# Few sizes, because each is a font to keep open.
_SIZES = (200, 160, 128, 104, 88, 72, 60, 52, 44, 38, 32, SMALLEST)
_LONGEST = 1200
_MOST_ACCENTS = 2
_NARROWEST = 0.2  # of a letter, in sizes: it only spares measuring what cannot fit


class Fit(NamedTuple):
    lines: tuple[str, ...]
    widths_px: tuple[int, ...]
    size: float
    size_px: int
    is_cut: bool


@lru_cache(maxsize=512)
def fit(text: str, face: str, size: float, w: float, h: float, most_lines: int, scale: float) -> Fit:
    """Sizes are in design space, and `scale` is pixels to one of its units."""
    text, room_px = clean(text), w * scale
    for tried in (max(size, SMALLEST), *(smaller for smaller in _SIZES if smaller < size)):
        size_px = max(4, round(tried * scale))
        rows = max(1, min(most_lines, int(h / (tried * LEADING))))
        is_last = tried <= SMALLEST
        if not is_last and len(text) * tried * _NARROWEST > w * rows:
            continue
        lines = _wrap(text, face, size_px, room_px, rows, is_last)
        widths = [fonts.width(line, face, size_px) for line in lines]
        if max(widths) <= room_px:
            return Fit(tuple(lines), tuple(widths), tried, size_px, False)
    lines[-1] = lines[-1][: _reach(lines[-1], "…", face, size_px, room_px)].rstrip() + "…"
    widths[-1] = fonts.width(lines[-1], face, size_px)
    return Fit(tuple(lines), tuple(widths), tried, size_px, True)


def clean(text: str) -> str:
    """Without what SDL refuses or cannot show: control and invisible characters, and towers of accents."""
    kept, accents = [], 0
    for character in unicodedata.normalize("NFC", " ".join(text[:_LONGEST].split())):
        kind = unicodedata.category(character)
        accents = accents + 1 if kind in ("Mn", "Me") else 0
        is_selector = "\ufe00" <= character <= "\ufe0f"
        is_drawn = kind not in ("Cc", "Cf", "Cs") or character == fonts.NON_JOINER
        if is_drawn and accents <= _MOST_ACCENTS and not is_selector:
            kept.append(character)
    return "".join(kept)


def _wrap(text: str, face: str, size_px: int, room_px: float, rows: int, splits_words: bool) -> list[str]:
    """The last line takes all that is left, however long."""
    lines: list[str] = []
    while len(lines) < rows - 1 and (reach := _reach(text, "", face, size_px, room_px)) < len(text):
        end = max(text.rfind(" ", 0, reach + 1), text.rfind("-", 0, reach)) + 1
        if end:
            lines.append(text[:end].rstrip())
        elif splits_words:
            # With a hyphen, and never leaving just a letter or two of the word.
            end = max(1, min(_reach(text, "-", face, size_px, room_px), len(text.split()[0]) - 3))
            lines.append(text[:end] + "-")
        else:
            break
        text = text[end:]
    return [*lines, text]


def _reach(text: str, tail: str, face: str, size_px: int, room_px: float) -> int:
    """How many characters fit, with `tail` after them."""
    reach = min(len(text), int(room_px / size_px * 2))
    taken_px = fonts.width(text[:reach] + tail, face, size_px)
    # Measuring is slow, so start from where the average character's width points.
    reach = min(len(text), int(reach * room_px / max(1, taken_px)))
    while reach < len(text) and fonts.width(text[: reach + 1] + tail, face, size_px) <= room_px:
        reach += 1
    while reach > 0 and fonts.width(text[:reach] + tail, face, size_px) > room_px:
        reach -= 1
    return reach
