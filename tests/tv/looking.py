"""Ways to look at the TV in a test."""

from math import inf

import numpy as np

from pi_app.api.leds import LedPattern
from pi_app.platform.sdl import pygame
from pi_app.render.link.link import Link, Showing
from pi_app.render.tv.compose import compose
from pi_app.render.tv.picture import Picture
from pi_app.render.tv.toolkit.geometry import SAFE
from pi_app.render.tv.toolkit.motion import Motion

SMALL = (640, 360)
# pygame 2.1.2 rounds a blend differently when it is clipped, and darkens what is opaque.
ROUNDING = 2 if pygame.vernum == (2, 1, 2) else 0


def words(view, age_ms=0):
    return [written.text for written in compose(view, (1920, 1080), Motion(), 0, age_ms).written]


def cut_texts(view, size=(1920, 1080)):
    """The texts that did not fit their place even at the smallest size."""
    return [written.text for written in compose(view, size, Motion(), 0).written if written.is_cut]


def stray_texts(view, size=(1920, 1080)):
    """The texts that reach into the margin that a TV may crop."""
    return [w.text for w in compose(view, size, Motion(), 0).written if not SAFE.holds(w.box)]


def difference(one, other):
    """The most that any colour of any pixel differs by."""
    first, second = (np.frombuffer(pixels(each), np.uint8).astype(int) for each in (one, other))
    return abs(first - second).max()


def pixels(surface):
    return bytes(surface.get_view("3"))


class Watcher:
    """A TV in virtual time."""

    def __init__(self, size=SMALL, has_table=False):
        pygame.display.init()
        self.surface, self.link, self.now_ms = pygame.Surface(size, 0, 32), Link([]), 1.0
        self.picture = Picture(self.surface, self.link, has_table)

    def show(self, view):
        self.link.showing = Showing(view, self.now_ms, LedPattern(), [], 4, True)
        return self.picture.draw(self.now_ms)

    def prepare(self):
        while self.picture.prepare(inf):
            pass

    def watch(self, span_ms):
        """What each frame that the TV asks for has changed."""
        until_ms, frames = self.now_ms + span_ms, []
        while self.picture.next_ms < until_ms:
            self.prepare()
            self.now_ms = self.picture.next_ms
            frames.append(self.picture.draw(self.now_ms))
        self.now_ms = until_ms
        return frames
