"""Draws the TV for a browser, as a program of its own: views come in and frames go out, a line of JSON each.

A frame lists what to lay where. Each picture is sent once, so an animation costs a few kilobytes a frame.
"""

import json
import os
import sys
import threading
from base64 import b64encode
from collections import OrderedDict
from contextlib import suppress
from io import BytesIO
from itertools import count
from math import inf
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from pi_app.api.view import View
from pi_app.platform.monotonic import now_ms
from pi_app.platform.sdl import pygame
from pi_app.render.tv.compose import compose
from pi_app.render.tv.toolkit import artwork, photos
from pi_app.render.tv.toolkit.canvas import backdrop
from pi_app.render.tv.toolkit.geometry import HEIGHT, WIDTH
from pi_app.render.tv.toolkit.motion import Motion
from pi_app.render.tv.toolkit.sprites import Sprite

_FRAME_MS = 1000 / 30
_KEPT_PIXELS = 12_000_000  # by the browser, at four bytes each


class Frames:
    def __init__(self, height: int) -> None:
        self.motion = Motion()
        self._size = (height * WIDTH // HEIGHT, height)
        self._sent: OrderedDict[artwork.Recipe, tuple[int, int]] = OrderedDict()  # its number and pixels
        self._numbers = count()

    def frame(self, view: View, at_ms: float, age_ms: float) -> dict[str, Any]:
        stage = compose(view, self._size, self.motion, at_ms, age_ms)
        new: dict[int, dict[str, Any]] = {}
        laid: list[Any] = []
        back: Sprite = ((backdrop, stage.look.backdrop), (0, 0, *self._size), 255)
        for recipe, place, alpha in (back, *stage.sprites):
            if recipe[0] is artwork.polygons:
                laid.append({"polygons": recipe[1]})
                continue
            if recipe not in self._sent:
                picture, number = recipe[0](*recipe[1:]), next(self._numbers)
                self._sent[recipe] = (number, picture.get_width() * picture.get_height())
                new[number] = {
                    "url": _as_url(picture),
                    "has_ends": recipe[0] in (artwork.panel, artwork.halo),
                }
            self._sent.move_to_end(recipe)
            laid.append([self._sent[recipe][0], *place, alpha])
        return {"size": self._size, "new": new, "laid": laid, "dropped": self._make_room(len(laid))}

    def _make_room(self, in_use: int) -> list[int]:
        dropped, pixels = [], sum(pixels for _number, pixels in self._sent.values())
        while pixels > _KEPT_PIXELS and len(self._sent) > in_use:
            number, freed = self._sent.popitem(last=False)[1]
            dropped.append(number)
            pixels -= freed
        return dropped


def _as_url(picture: pygame.Surface) -> str:
    """A photograph would be slow and large as a PNG."""
    is_photo = not picture.get_flags() & pygame.SRCALPHA and picture.get_width() > 480
    kind, file = "jpeg" if is_photo else "png", BytesIO()
    pygame.image.save(picture, file, f"picture.{kind}")
    return f"data:image/{kind};base64,{b64encode(file.getvalue()).decode()}"


def _read_views(views: "SimpleQueue[tuple[bytes, float]]") -> None:
    for line in sys.stdin.buffer:
        views.put((line, now_ms()))
    os._exit(0)


def main(height: int) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    views: SimpleQueue[tuple[bytes, float]] = SimpleQueue()
    threading.Thread(target=_read_views, args=(views,), daemon=True).start()
    frames, due_ms = Frames(height), inf
    while True:
        with suppress(Empty):
            line, sent_ms = views.get(timeout=None if due_ms == inf else max(0, due_ms - now_ms()) / 1000)
            while not views.empty():
                line, sent_ms = views.get()
            view = json.loads(line)["view"]
        at_ms = now_ms()
        print(json.dumps(frames.frame(view, at_ms, at_ms - sent_ms), separators=(",", ":")), flush=True)
        due_ms = max(frames.motion.next_ms, at_ms + _FRAME_MS)


if __name__ == "__main__":
    photos.use_packs(Path(sys.argv[2]))
    main(int(sys.argv[1]))
