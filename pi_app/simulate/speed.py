"""Measures this computer's speed with a second daemon on mock parts and an off-screen TV."""

import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from pi_app.api.leds import LedPattern
from pi_app.config import Config
from pi_app.games import GAMES
from pi_app.platform.monotonic import now_ms
from pi_app.platform.sdl import pygame
from pi_app.render.link.link import Link, Showing
from pi_app.render.tv.pace import Pace
from pi_app.render.tv.picture import Picture
from pi_app.render.tv.toolkit.geometry import HEIGHT, WIDTH
from pi_app.simulate.rigs import RealRig, VirtualRig
from pi_app.simulate.script import Player

RING_MS, BUZZER_MS, FRAME_MS = 15, 10, 1000 / 30

_ANIMATION_MS = 1500


@dataclass(frozen=True)
class Measure:
    what: str
    samples_ms: list[float]
    target_ms: float

    @property
    def p95_ms(self) -> float:
        return sorted(self.samples_ms)[int(0.95 * len(self.samples_ms))]

    def __str__(self) -> str:
        figures = (statistics.median(self.samples_ms), self.p95_ms, max(self.samples_ms), self.target_ms)
        verdict = "ok" if self.p95_ms <= self.target_ms else "SLOW"
        return f"{verdict:<6}{self.what:<42}" + "".join(f"{ms:8.1f}" for ms in figures)


HEADING = f"{'':<6}{'In milliseconds':<42}" + "".join(f"{w:>8}" for w in ("median", "p95", "worst", "target"))


def measures(presses: int) -> Iterator[Measure]:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        with closing(RealRig(Config(), Path(folder), lambda: 1, with_phones=False)) as rig:
            lit_ms, late_ms = zip(*(one_second_round(rig) for _press in range(presses)), strict=True)
        yield Measure("The timer's first edge to the ring", list(lit_ms), RING_MS)
        yield Measure("The buzzer, after its deadline", list(late_ms), BUZZER_MS)
        pygame.display.init()
        for game in GAMES:
            with closing(VirtualRig(Config(), Path(folder, game), lambda: 1)) as table:
                yield _frames(table, game, presses)


def one_second_round(rig: RealRig) -> tuple[float, float]:
    """How long the ring took to answer the press, and how late the buzzer was."""
    parts = rig.parts
    rig.call(lambda: rig.runtime.table.do(("begin", "weakest-link", "seconds=1")))
    time.sleep(0.25)  # The loop falls asleep.
    parts.lit_ms.clear()
    parts.sounded_ms.clear()
    pressed_ms = now_ms()
    rig.set_button("timer", True)
    time.sleep(0.1)
    rig.set_button("timer", False)
    while not (clock := rig.runtime.table.match.running_clock):
        time.sleep(0.02)
    deadline_ms = clock.zero_ms
    time.sleep(1)
    while "end" not in parts.sounded_ms:
        time.sleep(0.05)
    return next(at for at in parts.lit_ms if at > pressed_ms) - pressed_ms, parts.sounded_ms[
        "end"
    ] - deadline_ms


def _frames(rig: VirtualRig, game: str, presses: int) -> Measure:
    """Three guests come from home and tap their podiums. The picture shrinks if it must, as the TV's does."""
    player, link, pace = Player(rig, lambda _view: None), Link([]), Pace()
    picture = Picture(pygame.Surface((WIDTH, HEIGHT), 0, 32), link, has_table=False)
    home = ["", "join 1", "join 2", "join 3", "pick", f"pick {game}", "pick"]
    for line in (f"do home {deed}" for deed in home):
        player.play(line)
    costs_ms: list[float] = []
    for line in ["tap timer", *(f"tap podium{at % 3 + 1}" for at in range(presses))]:
        player.play(line)
        link.showing = Showing(rig.runtime.view(rig.now_ms), rig.now_ms, LedPattern(), [], 4, True)
        picture.draw(rig.now_ms)
        while (due_ms := picture.next_ms) < rig.now_ms + _ANIMATION_MS:
            began_ms = now_ms()
            picture.prepare(began_ms)
            picture.draw(due_ms)
            costs_ms.append(now_ms() - began_ms)
            if size := pace.smaller(picture.size, costs_ms[-1]):
                picture, costs_ms = Picture(pygame.Surface(size, 0, 32), link, has_table=False), []
                picture.draw(due_ms)
        rig.wait(_ANIMATION_MS)
    return Measure(f"A frame of {GAMES[game].title} at {picture.size[1]}p", costs_ms or [0], FRAME_MS)
