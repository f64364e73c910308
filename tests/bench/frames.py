"""What a 1080p frame costs on the dummy driver: `python -m tests.bench.frames`.

Time is virtual, so that each frame the TV would ask for is drawn, and timed with the thread's own clock.
A shared processor's speed swings by half, so each row is the best of several runs, each in a new process.
"""

import gc
import logging
import multiprocessing
import os
import tempfile
import time
from math import inf
from pathlib import Path

from pi_app.api.leds import LedPattern
from pi_app.platform.sdl import pygame
from pi_app.render.link.link import Link, Showing
from pi_app.render.tv.picture import Picture
from pi_app.render.tv.toolkit.motion import FRAME_MS
from tests.bench.figures import percentile, report
from tests.games.brand_quest import scenes as brand_quest_scenes
from tests.sitting import Sitting
from tests.tv import scenes

SIZE, RUNS = (1920, 1080), 7
ROLLS = [f"do roll {pips}" for pips in "35142526"]
CLOCKS = {
    "Weakest Link, clock running": f"{scenes.CROWD}",
    "Kneipenquiz, clock running": f"{scenes.PUB} tiles=house; tap timer",
}
# Where to start, and the steps whose animations are timed.
ANIMATIONS = {
    "marks and banks": (scenes.CROWD, scenes.marks("rrrbrrwrrrrb").split(";")),
    "eight cards turning at once": (
        scenes.CROWD_VOTED,
        [f"do token '{scenes.LONG_NAMES[0]}'", "do undo"] * 5,
    ),
    "the race": (
        f"{scenes.PUB} tiles=house; {scenes.pub_rounds('rrwrw')}; tap timer; do finish",
        [*scenes.marks("rwrr").split(";"), *["do undo"] * 4],
    ),
    "the winner's confetti": (f"{scenes.FINAL}; {scenes.marks('rwrwr')}", ["do wrong"]),
    "the die": (brand_quest_scenes.script("die-turn", "four"), ROLLS),
    "the die with the bank": (brand_quest_scenes.script("bank-rent", "four"), ROLLS),
    "the die and the pieces on the board": (
        brand_quest_scenes.script("board-rent", "four"),
        [step for roll in ROLLS for step in (roll, "do undo")],
    ),
    "The Brand Quest's confetti": (brand_quest_scenes.script("die-turn", "four"), ["do winner Ann"]),
    "home": (
        "do home",
        [*(f"tap podium{at}" for at in "1231"), "tap timer", *["tap podium1"] * 4, "tap timer"],
    ),
    "own buttons, with questions": (
        f"{scenes.FOUR} buttons=own questions=starter; tap timer",
        [f"tap podium{at}" for at in "11223344"],
    ),
    "the buzzer game": (
        "game buzzer players=Ann,Bob,Cat questions=starter; tap timer",
        ["tap podium1", "do right", "tap timer", "tap podium2", "do wrong", "tap podium3", "do right"],
    ),
    "the menu": (f"{scenes.FOUR}; {scenes.MENU}", ["tap podium2"] * 12),
}
GAMES = [scenes.PUB, brand_quest_scenes.script("board-first", "four"), scenes.FOUR]


class Rehearsal:
    def __init__(self, state_dir, script):
        self.sitting, self.link, self.now_ms = Sitting(state_dir), Link([]), 1.0
        self.sent_kb = []  # what the projector uploads for each frame
        self.picture = Picture(pygame.display.get_surface(), self.link, has_table=False)
        self.steps_ms = []  # of the work between frames
        self.message(script)
        self.picture.prepare(inf)  # as in a TV's first quiet moment
        gc.freeze()  # as the TV does

    def message(self, script):
        self.link.showing = Showing(self.sitting.play(script), self.now_ms, LedPattern(), [], 4, True)
        return self.frame()

    def change(self, script):
        """The first frame's cost, and how long after the message the picture is whole."""
        sent_ms = self.now_ms
        first_ms = last_ms = self.message(script)
        while self.lacked_drawings:
            self.now_ms = self.picture.next_ms
            last_ms = self.frame()
        whole_ms = self.now_ms - sent_ms + last_ms
        self.frames(1000)
        return first_ms, whole_ms

    def frame(self):
        start_s = time.thread_time()
        changed = self.picture.draw(self.now_ms)
        self.sent_kb.append(sum(area.w * area.h * 4 for area in changed) / 1000)
        cost_ms = (time.thread_time() - start_s) * 1000
        self.lacked_drawings = self.picture.is_unfinished
        self.prepare(FRAME_MS - cost_ms)
        return cost_ms

    def prepare(self, spare_ms):
        """As the TV does: at least one step, and more until the next frame is due."""
        while True:
            start_s = time.thread_time()
            if not self.picture.prepare(0):
                return
            self.steps_ms.append((time.thread_time() - start_s) * 1000)
            if (spare_ms := spare_ms - self.steps_ms[-1]) <= 0:
                return

    def frames(self, span_ms):
        until_ms, costs_ms = self.now_ms + span_ms, []
        while self.picture.next_ms < until_ms:
            self.now_ms = self.picture.next_ms
            costs_ms.append(self.frame())
        self.now_ms = until_ms
        return costs_ms


def one_run(_number):
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    logging.disable()
    pygame.display.init()
    pygame.display.set_mode(SIZE)
    found, firsts_ms, steps_ms = {}, [], []
    with tempfile.TemporaryDirectory() as folder:
        for what, script in CLOCKS.items():
            rehearsal = Rehearsal(Path(folder, what), script)
            found[f"Frame, {what}", "ms"] = rehearsal.frames(115_000)
            found[f"Sent to the GPU, {what}", "kB"] = rehearsal.sent_kb[1:]
            rehearsal.sitting.close()
        for what, (script, steps) in ANIMATIONS.items():
            rehearsal, costs_ms = Rehearsal(Path(folder, what), script), []
            for step in steps:
                firsts_ms.append(rehearsal.message(step))
                costs_ms += rehearsal.frames(4000)
            found[f"Frame, {what}", "ms"] = costs_ms
            steps_ms += rehearsal.steps_ms
            rehearsal.sitting.close()
        rehearsal = Rehearsal(Path(folder, "changes"), "")
        changes_ms, wholes_ms = zip(*(rehearsal.change(script) for script in GAMES * 3), strict=True)
        rehearsal.sitting.close()
    return found | {
        ("First frame after a message", "ms"): firsts_ms,
        ("First frame of another game", "ms"): changes_ms,
        ("  until its last drawing is shown", "ms"): wholes_ms,
        ("A step of the work between frames", "ms"): steps_ms,
    }


def main():
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        runs = pool.map(one_run, range(RUNS), chunksize=1)
    for what, unit in runs[0]:
        each = sorted((run[what, unit] for run in runs), key=lambda own: percentile(own, 0.99))
        # Every run has the same messages, so each of those counts with its own best.
        best = [*map(min, *each)] if what.startswith("First") else each[0]
        report(f"{what} (slowest run's p99 {percentile(each[-1], 0.99):.1f})", best, unit)


if __name__ == "__main__":
    main()
