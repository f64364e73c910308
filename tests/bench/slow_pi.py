"""A daemon and a TV, each slowed ten times (see `slowly`), with phones, handsets and the voice on."""

import json
import logging
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from pi_app.devices.mock import MockSpi
from pi_app.devices.sound import Speaker
from pi_app.devices.sound.voice import piper
from pi_app.platform.monotonic import now_ms
from pi_app.simulate.speed import FRAME_MS, one_second_round
from tests.bench import slowly
from tests.bench.figures import peak_mb, report
from tests.bench.frames import ANIMATIONS
from tests.bench.voice import state_with
from tests.processes import LiveScript
from tests.sitting import Sitting
from tests.web.phone import Phone
from tests.web.room import Room, free_port

PHONES, ROUNDS, STEPS, STEP_S = 6, 30, 4, 1.5
VOICE = "en_US-ljspeech-medium"

# It says when each frame was due and when it was done. Presenting it is the GPU's work.
SLOW_TV = """
import json, sys
from pi_app import cli
from pi_app.platform.monotonic import now_ms
from pi_app.platform.sdl import pygame
from pi_app.render.tv.picture import Picture
from pi_app.render.tv.fullscreen import Fullscreen
from pi_app.render.tv.window import Window
from tests.bench import slowly

def told(window, is_first, draw=Window._draw):
    began_ms = now_ms()
    draw(window, is_first)
    slowly.pay()
    is_moving = window._picture.next_ms - began_ms < 20
    frame = now_ms(), now_ms() - began_ms, is_first, is_moving, window._picture.size[1]
    print(json.dumps(frame), flush=True)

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
    room.phones = [room.phone("host"), *(room.phone() for _phone in range(PHONES - 1))]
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
        sitting.play(script)
    with closing(furnished(folder)) as room:
        if room.show()["clock"] and room.show()["clock"]["state"] == "paused":
            room.play("do resume")
        listen(room, 3)
        began_ms = now_ms()
        for step in steps[:STEPS]:
            room._player.play(step)
            listen(room, STEP_S)
        return began_ms, now_ms()


def presses(folder):
    with closing(furnished(folder)) as room:
        listen(room, 3)
        rounds = [(one_second_round(room.rig), listen(room, 0))[0] for _round in range(ROUNDS)]
    report("First edge to the ring", [lit_ms for lit_ms, _late_ms in rounds])
    report("Buzzer after its deadline", [late_ms for _lit_ms, late_ms in rounds])


def memory(folder, tv):
    """Of a daemon in a process of its own, at full speed, while the voice reads."""
    port = free_port()
    with closing(LiveScript(folder, "--realtime", "--port", str(port))) as daemon:
        daemon.play("connect buzz; game weakest-link players=Ann,Bob questions=starter reader=device; wait 3")
        phones = [Phone(port) for _phone in range(PHONES)]
        daemon.play("do start" + "; wait 2; do right" * 10)
        children = Path(f"/proc/{daemon.process.pid}/task").glob("*/children")
        voice_mb = sum(peak_mb(pid) for file in children for pid in file.read_text().split())
        peaks = {"the daemon": peak_mb(daemon.process.pid), "the TV": peak_mb(tv.pid), "Piper": voice_mb}
        for phone in phones:
            phone.close()
    print(f"Peak memory {sum(peaks.values()):.0f} MB:", ", ".join(f"{k} {mb:.0f}" for k, mb in peaks.items()))


def tell_frames(frames, spans):
    for what, (began_ms, ended_ms) in spans.items():
        its = [frame for frame in frames if began_ms <= frame[0] <= ended_ms]
        gaps_ms = [now[0] - last[0] for last, now in pairwise(its) if last[3] and not now[2]] or [0]
        late = sum(gap_ms > FRAME_MS for gap_ms in gaps_ms)
        print(
            f"{what}, at {its[-1][4]}p: {1000 / max(1, statistics.mean(gaps_ms)):.0f} frames a second, "
            f"{late} of {len(gaps_ms)} later than 33 ms, worst {max(gaps_ms):.0f} ms"
        )
    report(
        "First frame after a message",
        [f[1] for f in frames if f[2] and any(a <= f[0] <= b for a, b in spans.values())],
    )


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
                spans = {what: animate(folder, *scene) for what, scene in ANIMATIONS.items()}
                presses(folder)
                memory(folder, tv)
            finally:
                tv.terminate()
        told.seek(0)
        tell_frames([json.loads(line) for line in told], spans)


if __name__ == "__main__":
    main()
