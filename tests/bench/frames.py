"""What a 1080p frame costs on the dummy driver: `python -m tests.bench.frames`.

Time is virtual, so that each frame the TV would ask for is drawn, and timed with the thread's own clock.
Each row is that of the median run, of three in new processes.
"""

import gc
import logging
import multiprocessing
import os
import statistics
import tempfile
import time
from math import inf
from pathlib import Path

from pi_app.api.leds import LedPattern
from pi_app.platform.sdl import pygame
from pi_app.render.link.link import Link, Showing
from pi_app.render.tv.picture import Picture
from pi_app.render.tv.toolkit.motion import FRAME_MS
from tests.bench.figures import report
from tests.games.brand_quest import scenes as brand_quest_scenes
from tests.sitting import Sitting
from tests.tv import scenes

SIZE, RUNS = (1920, 1080), 3
ROLLS = [f"do roll {pips}" for pips in "35142526"]
QUIZ = "game quiz-night players=Ann,Bob,Cat answers=choices"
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
    "Quiz night": (f"{QUIZ}; do next", ["do pick Ann 1", "do finish", "do next"]),
    "the menu": (f"{scenes.FOUR}; {scenes.MENU}", ["tap podium2"] * 12),
}
GAMES = [scenes.PUB, brand_quest_scenes.script("board-first", "four"), scenes.FOUR, QUIZ]


class Rehearsal:
    def __init__(self, state_dir, script):
        self.sitting, self.link, self.now_ms = Sitting(state_dir), Link([]), 1.0
        self.picture = Picture(pygame.display.get_surface(), self.link, has_table=False)
        self.message(script)
        self.picture.prepare(inf)  # as in a TV's first quiet moment
        gc.freeze()  # as the TV does

    def message(self, script):
        """The processor time from the message to the complete picture."""
        self.link.showing = Showing(self.sitting.play(script), self.now_ms, LedPattern(), [], 4, True)
        start_s = time.thread_time()
        self.picture.draw(self.now_ms)
        while self.picture.is_unfinished:
            self.picture.prepare(inf)
            self.picture.draw(self.now_ms)
        return (time.thread_time() - start_s) * 1000

    def frame(self):
        start_s = time.thread_time()
        self.picture.draw(self.now_ms)
        cost_ms = (time.thread_time() - start_s) * 1000
        self.prepare(FRAME_MS - cost_ms)
        return cost_ms

    def prepare(self, spare_ms):
        """As the TV does: at least one step, and more until the next frame is due."""
        until_s = time.thread_time() + spare_ms / 1000
        while self.picture.prepare(0) and time.thread_time() < until_s:
            pass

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
    animations_ms, firsts_ms, changes_ms = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        for what, (script, steps) in ANIMATIONS.items():
            rehearsal = Rehearsal(Path(folder, what), script)
            for step in steps:
                firsts_ms.append(rehearsal.message(step))
                animations_ms += rehearsal.frames(2000)
            rehearsal.sitting.close()
        rehearsal = Rehearsal(Path(folder, "changes"), "")
        for script in GAMES * 2:
            changes_ms.append(rehearsal.message(script))
            rehearsal.frames(1000)
        rehearsal.sitting.close()
    return {
        "A frame of an animation": animations_ms,
        "The complete frame after a message": firsts_ms,
        "The complete frame of another game": changes_ms,
    }


def main():
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        runs = pool.map(one_run, range(RUNS), chunksize=1)
    for what in runs[0]:
        report(what, sorted((run[what] for run in runs), key=statistics.mean)[RUNS // 2])


if __name__ == "__main__":
    main()
