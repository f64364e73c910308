"""A daemon and a TV, each slowed ten times (see `slowly`), with phones, handsets and the voice on."""

import json
import logging
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import namedtuple
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from pi_app.devices.mock import MockSpi
from pi_app.devices.sound import Speaker
from pi_app.devices.sound.voice import piper
from pi_app.platform.monotonic import now_ms
from pi_app.simulate.speed import FRAME_MS, one_second_round
from tests.bench import slowly
from tests.bench.figures import ms, peak_mb, report, tell
from tests.bench.frames import ANIMATIONS
from tests.bench.voice import VOICE, state_with
from tests.processes import QUIZRING, LiveScript
from tests.sitting import Sitting
from tests.web.phone import Phone
from tests.web.room import Room, free_port

PHONES, TEAMS, ROUNDS, STEPS, STEP_S = 6, 30, 4, 3, 1.2

Frame = namedtuple("Frame", "done_ms complete_ms is_first is_moving height")

# It prints a `Frame` for each that it draws. Presenting it is the GPU's work.
SLOW_TV = """
import json, sys
from pi_app import cli
from pi_app.platform.monotonic import now_ms
from pi_app.platform.sdl import pygame
from pi_app.render.tv.picture import Picture
from pi_app.render.tv.fullscreen import Fullscreen
from pi_app.render.tv.window import Window
from tests.bench import slowly

waits_since_ms = None

def told(window, is_first, draw=Window._draw):
    global waits_since_ms
    began_ms, picture = now_ms(), window._picture
    draw(window, is_first)
    slowly.pay()
    waits_since_ms = waits_since_ms or (began_ms if is_first else None)
    complete_ms = None
    if waits_since_ms and not picture.is_unfinished:
        complete_ms, waits_since_ms = now_ms() - waits_since_ms, None
    is_moving = picture.next_ms - began_ms < 20
    print(json.dumps([now_ms(), complete_ms, is_first, is_moving, picture.size[1]]), flush=True)

Window._draw, Fullscreen._present = told, lambda fullscreen: None
slowly.after(Picture, "draw")
slowly.after(Picture, "_step")
slowly.before_sleeping()
pygame.display.get_desktop_sizes = lambda: [(1920, 1080)]
cli.main(["tv", "--state-dir", sys.argv[1]])
"""


def furnished(folder):
    room = Room(folder).ready()
    room.play("connect buzz; do voice on")
    roles = ["host", *room.rig.call(room.table.here)][:PHONES]
    room.phones = [room.phone(role, path="/ws?parts") for role in roles]
    return room


def listen(room, span_s):
    time.sleep(span_s)
    for phone in room.phones:
        phone.socket.setblocking(False)
        try:
            while phone.socket.recv(1 << 16):
                pass
        except BlockingIOError:
            pass


def animate(folder, script, steps):
    """The way to the scene is played in virtual time, and a real daemon takes the match up from there."""
    with closing(Sitting(folder)) as sitting:
        sitting.play(f"do forget-phones; {script}")
    with closing(furnished(folder)) as room:
        if room.show()["clock"] and room.show()["clock"]["state"] == "paused":
            room.play("do resume")
        listen(room, 1.5)
        began_ms = now_ms()
        for step in steps[:STEPS]:
            room._player.play(step)
            listen(room, STEP_S)
        return began_ms, now_ms()


def presses(folder):
    with closing(furnished(folder)) as room:
        listen(room, 1)
        rounds = [(one_second_round(room.rig), listen(room, 0))[0] for _round in range(ROUNDS)]
    report("Slow Pi, the buzzer after its deadline", [late_ms for _lit_ms, late_ms in rounds])


def memory(folder):
    """At full speed, with a fresh daemon and TV, while the voice reads a picture round to thirty teams."""
    port, names = free_port(), [f"Team{number}" for number in range(TEAMS)]
    with closing(Room(folder).ready()) as room:
        room.play(
            f"game quiz-night players={','.join(names)} questions=pictures answers=choices reader=device"
        )
        cookies = [room.cookie(name) for name in names]
    with (
        closing(LiveScript(folder, "--realtime", "--port", str(port))) as daemon,
        subprocess.Popen([*QUIZRING, "tv", "--size", "1280x720", "--state-dir", folder]) as tv,
    ):
        try:
            daemon.play("connect buzz; wait 3")
            phones = [Phone(port, cookie) for cookie in cookies]
            for _question in range(4):
                assert daemon.play("do next; wait 1")["board"]["media"], "there is no picture"
                for name, phone in zip(names, phones, strict=True):
                    assert phone.do("pick", name, "1", step=phone.catch_up()["step"]) is None
                daemon.play("wait 2")
            children = Path(f"/proc/{daemon.process.pid}/task").glob("*/children")
            voice_mb = sum(peak_mb(pid) for file in children for pid in file.read_text().split())
            peaks = {"daemon": peak_mb(daemon.process.pid), "TV": peak_mb(tv.pid), "Piper": voice_mb}
        finally:
            tv.terminate()
    assert voice_mb, "Piper did not run"
    each = ", ".join(f"{name} {mb:.0f}" for name, mb in peaks.items())
    tell("Slow Pi, peak memory", f"{sum(peaks.values()):.0f} MB ({each})")


def tell_frames(frames, spans):
    gaps_ms, firsts_ms = [], []
    for began_ms, ended_ms in spans:
        its = [frame for frame in frames if began_ms <= frame.done_ms <= ended_ms]
        gaps_ms += [b.done_ms - a.done_ms for a, b in pairwise(its) if a.is_moving and not b.is_first]
        firsts_ms += [frame.complete_ms for frame in its if frame.complete_ms]
    late = sum(gap_ms > FRAME_MS for gap_ms in gaps_ms) / len(gaps_ms)
    tell("Slow Pi, frames later than 33 ms", f"{late:.1%} of {len(gaps_ms)}, worst {ms(max(gaps_ms))}")
    firsts = f"{ms(statistics.median(firsts_ms))}, worst {ms(max(firsts_ms))}, of {len(firsts_ms)}"
    tell("Slow Pi, the complete frame after a message", firsts)
    tell("Slow Pi, the picture that the TV holds", f"{frames[-1].height}p")


def main():
    logging.disable()
    slowly.before_sleeping(spares=threading.main_thread())
    slowly.before(MockSpi, "writebytes2", threading.main_thread())
    slowly.before(Speaker, "play", threading.main_thread())
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryFile("w+") as told:
        folder = Path(name).resolve()
        (folder / piper.FOLDER).symlink_to(state_with(VOICE) / piper.FOLDER)
        with subprocess.Popen([sys.executable, "-c", SLOW_TV, folder], stdout=told) as tv:
            try:
                spans = [animate(folder, *scene) for scene in ANIMATIONS.values()]
                presses(folder)
            finally:
                tv.terminate()
        told.seek(0)
        tell_frames([Frame(*json.loads(line)) for line in told], spans)
        memory(folder)


if __name__ == "__main__":
    main()
