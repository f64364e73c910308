"""Whether the voice can be understood over the music, and how soon a question starts.

`python -m tests.bench.voice [heard|start] [VOICE]`. It needs the `voice` extra, and the recogniser that
`make bench` puts in .tools/listener. Both models are fetched once, into .tools/.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from pi_app.api.deck import read_question
from pi_app.api.shelf import Selection
from pi_app.config import Config, Sound
from pi_app.devices.sound import Speaker
from pi_app.devices.sound.cues import RATE_HZ
from pi_app.devices.sound.mixer import Mixer
from pi_app.devices.sound.voice import espeak, fetch, piper
from pi_app.platform.sdl import pygame
from pi_app.simulate.rigs import RealRig
from pi_app.store.shelf import FolderShelf
from tests.bench.figures import peak_mb, report

TOOLS = Path(__file__).parents[2] / ".tools"
QUESTIONS = 200
VOICE = "en_US-ljspeech-medium"
RECOGNISER = "openai/whisper-base"
_TAKE_S = 28  # Whisper hears 30 s at a time
_ROUND_MS = 120_000


def state_with(voice):
    """A state folder that has this voice, and no other."""
    folder = TOOLS / "voices" / voice
    if not piper.models(folder / piper.FOLDER):
        revision = os.environ.get("VOICE_REVISION") or fetch.terms(voice)[0]
        fetch.from_hub(voice, folder / piper.FOLDER, revision)
    return folder


def record(voice, folder):
    """Each question as the mixer puts it out: after the mark's tick, over each stage of the bed in turn."""
    tape = folder / "tape"
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape), SDL_DISKAUDIODELAY="1")
    speaker = Speaker(Sound(), print, state_with(voice) / piper.FOLDER)
    speaker.open()
    dealer, place, takes = FolderShelf(folder).dealer, "", [(b"", "")]
    for number in range(QUESTIONS):
        question = dealer.deal(Selection(("starter",)), place, 1)
        place, lines = question.place, read_question(question)
        speaker.prepare(lines, "en")
        while speaker.announcer.render_queue.next_text():
            time.sleep(0.01)
        left_ms = _ROUND_MS * (1 - number % 20 / 20)
        speaker.bed(left_ms, _ROUND_MS)
        start = tape.stat().st_size
        speaker.play("mark", "weakest-link")
        for line in lines:  # One by one, since the tape runs faster than the announcer's clock.
            speaker.cut_off()
            speaker.say([line], "en")
            for is_speaking in (False, True):
                while _is_speaking(speaker.announcer.render_queue.take(line)) == is_speaking:
                    speaker.bed(left_ms, _ROUND_MS)
                    time.sleep(0.002)
        time.sleep(0.04)
        with tape.open("rb") as file:
            file.seek(start)
            audio = file.read()
        if len(takes[-1][0] + audio) > _TAKE_S * RATE_HZ * 2:
            takes.append((b"", ""))
        takes[-1] = (takes[-1][0] + audio, " ".join([takes[-1][1], *lines]))
    speaker.close()
    for number, (audio, words) in enumerate(takes):
        (folder / f"{number:03}.raw").write_bytes(audio)
        (folder / f"{number:03}.txt").write_text(words)
    peak = max(abs(np.frombuffer(audio, np.int16).astype(int)).max() for audio, _ in takes) / 32768
    print(f"{QUESTIONS} questions in {len(takes)} takes, peak {peak:.2f} of full scale", flush=True)


def _is_speaking(clip):
    sound = pygame.mixer.Channel(0).get_sound()
    return bool(sound and abs(sound.get_length() - clip.length_s) < 0.001)


def heard(voice):
    with tempfile.TemporaryDirectory() as folder:
        record(voice, Path(folder))
        command = [TOOLS / "listener/bin/python", Path(__file__).with_name("listen.py"), RECOGNISER, folder]
        output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    (TOOLS / "voices" / f"{voice}.jsonl").write_bytes(output)
    scores = [json.loads(line) for line in output.splitlines()]
    words, hits, extra = (sum(score[key] for score in scores) for key in ("words", "hits", "extra"))
    print(f"{voice}, {RECOGNISER}: {hits} of {words} words, {100 * hits / words:.1f}%; {extra} words added")


def start(voice, marks=12, slowness=1.5):
    """On the real daemon, with Piper held back until making a line takes longer than saying it."""
    render, speak, spoken, pids = piper.Piper.render, Mixer.speak, [], set()

    def slowly(self, words):
        began, clip = time.monotonic(), render(self, words)
        pids.add(self._process.pid)
        time.sleep(max(0, began + slowness * clip.length_s - time.monotonic()))
        return clip

    def noted(self, phrase):
        speak(self, phrase)
        spoken.append(time.monotonic())

    stand_in, stood_in = espeak.render, []
    espeak.render = lambda words, language: stood_in.append(words) or stand_in(words, language)
    piper.Piper.render, Mixer.speak = slowly, noted
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / piper.FOLDER).symlink_to(state_with(voice) / piper.FOLDER)
        rig, delays = RealRig(Config(), Path(folder), lambda: 1, False), []
        rig.call(
            lambda: rig.runtime.table.do(("begin", "weakest-link", "questions=starter", "reader=device"))
        )
        time.sleep(20)  # The table reads the card that says how to play.
        stood_in.clear()
        for action in ("start", *["right"] * marks):
            spoken.clear()
            began = time.monotonic()
            rig.call(lambda action=action: rig.runtime.table.do((action,)))
            time.sleep(6)
            delays.append(1000 * (spoken[0] - began))
        report("From the mark to the next question in the mixer", delays)
        print(f"Lines that espeak-ng said, since Piper had not got to them: {len(stood_in)}")
        for pid in pids:
            print(f"Piper's process: at most {peak_mb(pid):.0f} MB")
        rig.close()


def main(part=None, voice=VOICE):
    for measure in (start, heard):
        if part == measure.__name__:
            measure(voice)
        elif not part:
            subprocess.run([sys.executable, "-m", __spec__.name, measure.__name__, voice], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
