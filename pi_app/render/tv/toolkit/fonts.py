"""Draws one line of text in the TV's own faces, so that the picture is the same on every machine.

System fonts supply only the characters that those lack. They are looked for by file name in the usual
folders, because a scan takes seconds on a Pi.
"""

import os
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase, digits

from font_source_sans_pro import font_files_ttf as sans
from font_source_serif_pro import font_files_ttf as serif

from pi_app.platform.sdl import pygame
from pi_app.render.tv.toolkit.palette import WHITE

FACES: dict[str, str] = {
    "bold": sans["SourceSansProBold"],
    "regular": sans["SourceSansPro"],
    "serif": serif["SourceSerifProBold"],
}
FOLDERS = (
    *(
        Path(data, "fonts", folder)
        for data in (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
        for folder in ("truetype/noto", "opentype/noto", "noto", "google-noto", "truetype/dejavu", "TTF")
    ),
    Path("/System/Library/Fonts/Supplemental"),
)
# A line is this many font sizes high, with its baseline this far down.
LINE_HEIGHT, BASELINE = 1.36, 1.04

_USUAL = {"bold": (28, 32, 38, 44, 52, 60, 72, 88, 104, 128), "regular": (28, 32, 38), "serif": (28, 44)}
_LARGEST_WORDS = 60
_EMOJI = "NotoColorEmoji.ttf"
_SPARES = (
    "NotoSans-Bold.ttf",
    "DejaVuSans-Bold.ttf",
    "NotoSansSymbols2-Regular.ttf",
    "NotoSansCJK-Bold.ttc",
    "Arial Unicode.ttf",
)
_JOINED = {"Bengali": "Beng", "Devanagari": "Deva", "Tamil": "Taml", "Thai": "Thai"}
NON_JOINER = "\u200c"  # parts two Arabic letters, as Persian spelling needs
_UNASSIGNED = "\u0378"
_EMOJI_SIZE = 1.15
# The Source faces are small for their size. This makes their capitals as tall as the system fonts'.
_OWN_SIZE = 1.09


def width(text: str, face: str, size_px: int) -> int:
    return sum(_run_width(run, path, size_px) for path, run in _runs(text, face))


def render(text: str, face: str, size_px: int, tint: pygame.Surface) -> pygame.Surface:
    """`tint` is one pixel wide and a line high. It colours everything but emoji."""
    line = pygame.Surface((max(1, width(text, face, size_px)), tint.get_height()), pygame.SRCALPHA)
    x = 0
    for path, run in _runs(text, face):
        font, run_px = _font(path, size_px), _run_width(run, path, size_px)
        if not run_px:
            continue
        picture = font.render(run, True, WHITE)
        if path.endswith(_EMOJI):
            picture = pygame.transform.smoothscale(picture, (run_px, round(size_px * _EMOJI_SIZE)))
            line.blit(picture, (x, round(size_px * 0.1)))
        else:
            top = round(size_px * BASELINE) - font.get_ascent()
            colours = pygame.transform.scale(tint, (picture.get_width(), tint.get_height()))
            picture.blit(colours, (0, -top), special_flags=pygame.BLEND_RGBA_MULT)
            line.blit(picture, (x, top), special_flags=pygame.BLEND_RGBA_MAX)
        x += run_px
    return line


def practise(scale: float) -> Iterator[bool]:
    """A letter's first use at each size is slow, so the usual ones are drawn early, a few at each step."""
    for face, sizes in _USUAL.items():
        for size in sizes:
            font = _font(FACES[face], max(4, round(size * scale)))
            for letters in (
                (ascii_lowercase, ascii_uppercase, digits) if size <= _LARGEST_WORDS else (digits,)
            ):
                yield bool(font.render(letters, True, WHITE))


def _run_width(run: str, path: str, size_px: int) -> int:
    w, h = _font(path, size_px).size(run)
    # The emoji font has one size only.
    return round(w * size_px * _EMOJI_SIZE / max(1, h)) if path.endswith(_EMOJI) else w


def _runs(text: str, face: str) -> list[tuple[str, str]]:
    if text.isascii():
        return [(FACES[face], text)]
    sources = [_source(character, face) for character in _in_reading_order(text)]
    return [(path, "".join(c for _path, c in run)) for path, run in groupby(sources, lambda pair: pair[0])]


def _in_reading_order(text: str) -> str:
    """SDL draws left to right only, mirrors no bracket, and joins no Arabic letters."""
    if not any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        return text.replace(NON_JOINER, "")
    from bidi.algorithm import get_display  # type: ignore[import-untyped]

    text = _joiner()(text).replace(NON_JOINER, "")
    # This implementation, unlike the package's newer one, mirrors. It does not know the isolating marks.
    return str(get_display(text.translate(dict.fromkeys(range(0x2066, 0x206A)))))


@cache
def _joiner() -> Callable[[str], str]:
    """Puts for each Arabic letter the form that it has beside its neighbours, and keeps the vowel signs."""
    from arabic_reshaper import ArabicReshaper  # type: ignore[import-untyped]

    reshape: Callable[[str], str] = ArabicReshaper(
        {"delete_harakat": False, "shift_harakat_position": True}
    ).reshape
    return reshape


@lru_cache(maxsize=2048)
def _source(character: str, face: str) -> tuple[str, str]:
    """The font to draw a character with, and what to draw: a question mark if no font has it."""
    if character.isascii():
        return FACES[face], character
    script = unicodedata.name(character, "?").split()[0].title()
    names = (f"NotoSans{script}-Bold.ttf", f"NotoSans{script}-Regular.ttf", _EMOJI, *_SPARES)
    paths = (FACES[face], FACES["bold"], *filter(None, map(_find, names)))
    return next(((path, character) for path in paths if _has(path, character)), (FACES[face], "?"))


def _has(path: str, character: str) -> bool:
    """SDL cannot be asked, but it draws the same box for every character that a font lacks."""
    drawn = _sample(path, character)
    return any(drawn) and drawn != _sample(path, _UNASSIGNED)


def _sample(path: str, character: str) -> bytes:
    try:
        picture = _font(path, 16).render(character, True, WHITE)
    except (pygame.error, ValueError, OSError):
        return b""
    return picture.get_buffer().raw[3::4]


@lru_cache(maxsize=256)
def _find(name: str) -> str | None:
    return next((str(path) for folder in FOLDERS if (path := Path(folder, name)).is_file()), None)


def _font(path: str, size_px: int) -> pygame.font.Font:
    if path in FACES.values():
        return _open(path, round(size_px * _OWN_SIZE))
    return _open(path, 16 if path.endswith(_EMOJI) else size_px)


@lru_cache(maxsize=32)
def _open(path: str, size_px: int) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(path, size_px)
    # Letters that join up need their script named, which pygame 2.1.2 cannot do.
    if script := _JOINED.get(Path(path).name.partition("-")[0].removeprefix("NotoSans")):
        with suppress(AttributeError, pygame.error):
            font.set_script(script)
    return font
