import io
import shutil
import threading

import numpy as np
import pytest
import soundfile

from pi_app.api.narration import Asked
from pi_app.devices.sound import announcer
from pi_app.devices.sound.announcer import Announcer
from pi_app.devices.sound.cues import RATE_HZ
from pi_app.devices.sound.mixer import DUCKED
from pi_app.devices.sound.voice import espeak, render_queue
from pi_app.devices.sound.voice.clip import Clip
from pi_app.devices.sound.voice.wording import aloud
from tests.devices.sound.tape import trimmed, until

needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")


def spoken_s(text, language="en"):
    samples, rate_hz = soundfile.read(io.BytesIO(espeak.render(aloud(text, language), language).data))
    return len(trimmed(samples)) / rate_hz


class Listener:
    """Notes a line of espeak-ng's as its words, and one of Piper's as its number of letters."""

    def __init__(self, monkeypatch, voices):
        self.heard, self.may_render = [], threading.Event()
        self.may_render.set()
        monkeypatch.setattr(announcer, "BREATH_S", 0)
        monkeypatch.setattr(espeak, "program", lambda: "espeak-ng")
        monkeypatch.setattr(espeak, "render", lambda words, _: self.may_render.wait() and Clip(words, 0.001))
        self.voice = Announcer(self._hear, voices)

    def _hear(self, clip, turn):
        if clip:
            self.heard.append(len(clip.data) // 960 if clip.is_raw else clip.data)

    def say(self, *lines, language="en"):
        self.voice.say(lines, language)
        return self.finish()

    def finish(self):
        self.may_render.set()
        until(lambda: not self.voice.is_busy)
        heard, self.heard = self.heard, []
        return heard

    def prepare(self, *lines):
        self.voice.prepare(list(lines), "en")
        until(lambda: self.voice.render_queue.next_text() is None)


@pytest.fixture
def listener(monkeypatch, tmp_path):
    listener = Listener(monkeypatch, tmp_path / "voices")
    yield listener
    listener.voice.close()
    until(lambda: "render_queue" not in [thread.name for thread in threading.enumerate()])


@needs_espeak
@pytest.mark.parametrize("begin", ["open", "start"])
def test_a_phrase_comes_out_of_the_mixer(tape, begin):
    speaker = tape.make()
    getattr(speaker, begin)()
    speaker.say(["Jörg würfelt"], "de")
    tape.wait_for_sound()
    heard = trimmed(tape.heard())
    assert len(heard) / RATE_HZ == pytest.approx(spoken_s("Jörg würfelt", "de"), abs=0.05)
    assert 0.2 < abs(heard).max() < 0.55


@needs_espeak
def test_a_name_is_only_ever_read_out_and_german_as_german(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert spoken_s("-w name.wav") > 0.5
    assert list(tmp_path.iterdir()) == []
    assert espeak.render("6", "de") != espeak.render("6", "en")


def test_tapping_through_the_menu_speaks_only_the_last_item(listener):
    listener.may_render.clear()
    for text in ("one", "two", "three"):
        listener.voice.say([text], "en")
    assert listener.finish() == ["three"]


def test_a_notice_waits_for_a_question_and_a_cut_ends_both(listener):
    for is_cut, expected in ((False, ["Who?", "Nothing to bank"]), (True, [])):
        listener.may_render.clear()
        listener.voice.say([Asked("Who?")], "en")
        listener.voice.say(["Nothing to bank"], "en")
        if is_cut:
            listener.voice.cancel()
        assert listener.finish() == expected


def test_a_question_never_waits_for_piper(listener, model):
    listener.prepare("Who?")
    model.with_suffix(".onnx.gate").touch()
    assert listener.say(Asked("Who?"), Asked("And why?")) == [4, "And why?"]


def test_other_lines_wait_for_piper_but_not_for_ever(listener, model, monkeypatch):
    assert listener.say("Ann starts") == [10]
    model.with_suffix(".onnx.gate").touch()
    monkeypatch.setattr(announcer, "PATIENCE_S", 0.01)
    assert listener.say("Bob starts") == ["Bob starts"]


def test_each_language_has_its_own_voice(listener, model):
    assert listener.say("Hallo", language="de") == ["Hallo"]
    shutil.copy(model, model.with_name("de_DE-test-medium.onnx"))
    assert listener.say("Hallo", language="de") == [5]


def test_espeak_stands_in_while_piper_is_dead(listener, model, monkeypatch, caplog):
    monkeypatch.setattr(render_queue, "RETRY_S", (0.2,))
    listener.prepare("one")
    listener.voice.render_queue._piper.kill()
    assert listener.say("one", "two") == [3, "two"]
    until(lambda: listener.voice.render_queue.is_working)
    assert listener.say("three") == [5]
    assert len(caplog.messages) == 1


def test_a_full_cache_keeps_what_is_wanted_soonest(listener, model, monkeypatch):
    monkeypatch.setattr(render_queue, "CACHE_BYTES", 6 * 960)
    listener.prepare("old")
    listener.prepare("one", "two", "six")
    kept = [text for text in ("old", "one", "two", "six") if listener.voice.render_queue.take(text)]
    assert kept == ["one", "two"]


def test_music_ducks_under_the_voice_and_comes_back(slow_tape, model, tmp_path):
    (own := tmp_path / "own").mkdir()
    soundfile.write(own / "bed.wav", np.full(RATE_HZ, 0.5), RATE_HZ)
    speaker = slow_tape.open(voices=model.parent, folder=str(own))

    def reaches(level):
        until(lambda: slow_tape.so_far()[-1:] == pytest.approx([level], abs=0.003))

    speaker.bed(60_000, 120_000)
    reaches(0.125)
    speaker.say([300 * "a"], "en")
    reaches(0.25 + 0.125 * DUCKED)
    speaker.cut_off()
    reaches(0.125)
    speaker.say(["aa"], "en")
    reaches(0.125 * DUCKED)
    reaches(0.125)
    assert slow_tape.faults == []


def test_without_espeak_the_log_says_once_how_to_get_it(tape, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("PATH", str(tmp_path))
    speaker = tape.open()
    for text in ("one", "two"):
        speaker.say([text], "en")
        until(lambda: not speaker.announcer.is_busy)
    (message,) = caplog.messages
    assert "apt install espeak-ng" in message
    assert tape.faults == []
