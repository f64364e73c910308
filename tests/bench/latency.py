"""From an edge on a mock pin to the ring and the mixer, beside the peer; and the buzzer's error."""

import ctypes
import random
import tempfile
import time
from contextlib import closing
from pathlib import Path

from pi_app.config import Config
from pi_app.platform.monotonic import now_ms
from pi_app.platform.sdl import pygame
from pi_app.runtime.daemon import fresh_seed
from pi_app.simulate.rigs import RealRig
from tests.bench import peer
from tests.bench.figures import compare, report

DEBOUNCE_MS = Config().times.debounce_ms
PRESSES, ROUNDS, BUZZERS = 21, 12, 8


def rest(span_s):
    """Unevenly, so that presses do not fall in step with frames or sound buffers."""
    time.sleep(span_s + random.random() * 0.02)


def edge(rig, button, down):
    if button in rig.parts.mock.buttons:
        rig.set_button(button, down)
        return rig.parts.mock.buttons[button]._last_change * 1000
    # The kernel stamps a handset's event, queues it and wakes the loop.
    device, code = rig.parts.usb.buttons()[button]
    device.report({code: down}, at_ms := now_ms())
    rig.daemon.loop.post(lambda: None)
    return at_ms


def begin(rig, *options):
    rig.call(lambda: rig.runtime.table.do(("begin", "weakest-link", *options)))


def marks(rig):
    """Kneipenquiz's ring shows each mark. The programs take turns, so that both meet the same load."""
    rig.call(rig.parts.usb.connect_buzz)
    time.sleep(3)
    spans_ms, theirs = {"podium1": [], "hand1.big": []}, []
    with peer.machine_folder() as folder, peer.running(folder) as mpf:
        mpf.press()
        for _ in range(ROUNDS):
            rig.call(lambda: rig.runtime.table.do(("begin", "kneipenquiz", "players=Ann,Bob", "buttons=own")))
            rig.call(lambda: [rig.runtime.table.do((action,)) for action in ("start", "finish")])
            for button in [*spans_ms] * 2:
                rest(0.35)
                theirs.append(mpf.press())
                rest(0.05)
                edge(rig, button, True)
                rest(0.05)
                rig.parts.lit_ms.clear()
                # It could still become a hold, which marks it wrong, so the edge that counts is the release.
                confirmed_ms = edge(rig, button, False) + DEBOUNCE_MS
                rest(0.03)
                spans_ms[button].append(rig.parts.lit_ms[-1] - confirmed_ms)
            assert rig.call(lambda: len(rig.runtime.table.match.state.marks)) == 4
    rig.call(rig.parts.usb.disconnect_buzz)
    report("A mark, from the confirmed edge to its result on the ring", spans_ms["podium1"])
    report("The same from a handset", spans_ms["hand1.big"])
    report("MPF, from a switch to 24 LEDs", theirs)
    compare("A mark beside MPF's change", spans_ms["podium1"], theirs)


def acknowledgement(rig):
    spans_ms = []
    for _ in range(PRESSES):
        begin(rig)
        rest(0.15)
        rig.parts.lit_ms.clear()
        pressed_ms = edge(rig, "timer", True)
        rest(0.03)
        spans_ms.append(rig.parts.lit_ms[-1] - pressed_ms)
        edge(rig, "timer", False)
        rest(0.02)
    report("The timer, from the first edge to the ring's answer", spans_ms)


def sound(rig):
    heard, latencies = [], []

    @ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    def after_mixing(_user, samples, size):
        if ctypes.string_at(samples, size).strip(b"\0"):
            heard.append(now_ms())

    begin(rig)
    rig.call(lambda: [rig.runtime.table.do((action,)) for action in ("start", "pause")])
    mixer = ctypes.CDLL(pygame.mixer.__file__)
    mixer.Mix_SetPostMix(after_mixing, None)
    for _ in range(PRESSES):
        while heard or pygame.mixer.get_busy():
            heard.clear()
            rest(0.05)
        pressed_ms = edge(rig, "wrong", True)
        rest(0.1)
        latencies.append(heard[0] - pressed_ms)
        edge(rig, "wrong", False)
    mixer.Mix_SetPostMix(None, None)
    report("A sound, from the first edge to the mixer's output", latencies)


def buzzer(rig):
    """The true deadline is worked out here, from the pins' own stamps."""
    buzzes = []
    rig.runtime.speaker.play = lambda cue, *_: cue == "end" and buzzes.append(now_ms())

    def error_ms(seconds, pauses):
        begin(rig, f"seconds={seconds}")
        deadline_ms = seconds * 1000
        for pause in range(pauses + 1):
            if pause:
                deadline_ms -= edge(rig, "timer", True)
                rest(0.008)
                edge(rig, "timer", False)
                rest(0.008)
            edge(rig, "timer", True)
            rest(0.008)
            deadline_ms += edge(rig, "timer", False)
            rest(0.008)
        time.sleep((deadline_ms - now_ms()) / 1000 + 0.05)
        return buzzes.pop() - deadline_ms

    report("The buzzer, after its deadline", [error_ms(1, count % 4) for count in range(BUZZERS)])


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(RealRig(Config(), Path(folder), fresh_seed, False)) as rig,
    ):
        time.sleep(1)
        for measure in (marks, acknowledgement, sound, buzzer):
            measure(rig)


if __name__ == "__main__":
    main()
