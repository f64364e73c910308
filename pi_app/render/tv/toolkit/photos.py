"""The questions' pictures, which the TV reads from the packs itself. Sizes here are in pixels."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from pi_app.platform.sdl import pygame
from pi_app.questions.media import stored

Size = tuple[int, int]

_MOST_AHEAD = 2
_packs = Path()
_last_room = (760, 540)  # the next picture is likely to get the same


def use_packs(folder: Path) -> None:
    global _packs
    _packs = folder


def size_within(name: str, room: Size) -> Size | None:
    """None if its pack has gone."""
    global _last_room
    _last_room = room
    try:
        w, h = _size(name)
    except pygame.error:
        return None
    share = min(room[0] / w, room[1] / h)
    return max(1, round(w * share)), max(1, round(h * share))


@lru_cache(_MOST_AHEAD + 2)
def scaled(name: str, size: Size) -> pygame.Surface:
    with suppress(pygame.error):
        return pygame.transform.smoothscale(_decoded(name), size)
    return pygame.Surface(size, 0, 32)


def make_ready(names: Iterable[str]) -> Iterator[bool]:
    """In steps, so that no question waits for its picture."""
    for name in [name for name in names if not name.endswith(".mp3")][:_MOST_AHEAD]:
        if size := size_within(name, _last_room):
            yield True
            scaled(name, size)
            yield True


@lru_cache(64)
def _size(name: str) -> Size:
    return _decoded(name).get_size()


@lru_cache(_MOST_AHEAD + 1)
def _decoded(name: str) -> pygame.Surface:
    loaded = pygame.image.load(BytesIO(stored.read(_packs, name) or b""), name)
    return loaded.convert(pygame.Surface((1, 1), 0, 32))
