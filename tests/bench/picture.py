"""From an edge on a mock pin to the frame that shows it, drawn by the real TV process at 1080p."""

import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from pi_app.config import Config
from pi_app.runtime.daemon import fresh_seed
from pi_app.simulate.rigs import RealRig
from tests.bench.figures import report
from tests.bench.latency import begin, edge, rest

# The TV, saying when it has finished the first frame after each message.
STAMPED_TV = """
import sys, time
from pi_app import cli
from pi_app.render.link.link import Link
from pi_app.platform.sdl import pygame
from pi_app.render.tv.fullscreen import Fullscreen

poll, news = Link.poll, []
Link.poll = lambda link: poll(link) and not news.append(True)

def stamped(fullscreen):
    if news:
        news.clear()
        print(time.monotonic() * 1000, flush=True)

Fullscreen._present = stamped  # which is the GPU's work
pygame.display.get_desktop_sizes = lambda: [(1920, 1080)]
cli.main(["tv", "--attached", "--state-dir", sys.argv[1]])
"""


def press(rig, tv, button):
    pressed_ms = edge(rig, button, True)
    rest(0.1)
    edge(rig, button, False)
    rest(0.2)
    return next(at_ms for at_ms in map(float, tv.stdout) if at_ms > pressed_ms) - pressed_ms


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(RealRig(Config(), Path(folder).resolve(), fresh_seed, False)) as rig,
        subprocess.Popen([sys.executable, "-c", STAMPED_TV, folder], stdout=subprocess.PIPE, text=True) as tv,
    ):
        try:
            time.sleep(2)
            begin(rig, "seconds=3600")
            time.sleep(1)
            press(rig, tv, "timer")
            marks = [press(rig, tv, button) for button in ["right", "right", "right", "bank", "wrong"] * 30]
            report("First edge to the TV's frame, a mark or bank", marks)
        finally:
            tv.terminate()


if __name__ == "__main__":
    main()
