"""From an edge on a mock pin to the complete frame that shows the move, from the real TV process at 1080p."""

import random
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from pi_app.config import Config
from pi_app.games import GAMES
from pi_app.simulate.rigs import RealRig
from pi_app.simulate.script import Player
from tests import evenings
from tests.bench.figures import report
from tests.bench.latency import edge, rest

PRESSES = 25
OPENINGS = {
    "weakest-link": "seconds=3600 questions=starter",
    "kneipenquiz": "tiles=house questions=pub",
    "brand-quest": "board=house",
    "buzzer": "questions=starter",
    "quiz-night": "answers=choices buttons=own",
}
_NO_MOVES = ("pause", "undo", "redo", "restart")

# The TV, saying when it has drawn a changed board with nothing left out.
STAMPED_TV = """
import sys
from pi_app import cli
from pi_app.platform.monotonic import now_ms
from pi_app.platform.sdl import pygame
from pi_app.render.tv.fullscreen import Fullscreen
from pi_app.render.tv.window import Window

shown = None

def stamped(window, is_first, draw=Window._draw):
    global shown
    draw(window, is_first)
    if window._link.showing and not window._picture.is_unfinished:
        done_ms, view = now_ms(), window._link.showing.view
        if shown != (shown := (view["phase"], view["board"])):
            print(done_ms, flush=True)

Window._draw, Fullscreen._present = stamped, lambda fullscreen: None  # which is the GPU's work
pygame.display.get_desktop_sizes = lambda: [(1920, 1080)]
cli.main(["tv", "--attached", "--state-dir", sys.argv[1]])
"""


def moves(table):
    """The buttons of which one tap is a move of the game."""
    return [
        button
        for button, control in evenings.fitted(table)
        if control.gesture in ("tap", "press")
        and not (control.dialog or control.confirm)
        and control.command
        and control.command[0] not in _NO_MOVES
        and table.match.game.named(control.command[0])
    ]


def press(rig, stamps, button):
    """A button that can also be held acts as it is let go. None if the press changed nothing."""
    edges_ms = [edge(rig, button, True)]
    rest(0.1)
    edges_ms.append(edge(rig, button, False))
    rest(0.2)
    shown_ms = next((at_ms for at_ms in map(float, stamps.readlines()) if at_ms > edges_ms[0]), None)
    return shown_ms and shown_ms - max(at_ms for at_ms in edges_ms if at_ms < shown_ms)


def play(rig, stamps, game):
    rng, table, player, spans_ms = random.Random(1), rig.runtime.table, Player(rig, lambda view: None), []
    player.play(f"game {game} players=Ann,Bob,Cat {OPENINGS[game]}")
    rest(1)
    for _try in range(PRESSES * 4):
        buttons = rig.call(lambda: moves(table))
        if buttons and (span_ms := press(rig, stamps, rng.choice(buttons))):
            spans_ms.append(span_ms)
        else:
            player.play("do finish")
            rest(0.1)
        if len(spans_ms) == PRESSES:
            break
    return spans_ms


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(RealRig(Config(), Path(folder).resolve(), lambda: 1, False)) as rig,
        Path(folder, "stamps").open("w") as written,
        Path(folder, "stamps").open() as stamps,
        subprocess.Popen([sys.executable, "-c", STAMPED_TV, folder], stdout=written) as tv,
    ):
        try:
            rest(2)
            for game in GAMES:
                report(f"To the TV's complete frame, {GAMES[game].title}", play(rig, stamps, game))
        finally:
            tv.terminate()


if __name__ == "__main__":
    main()
