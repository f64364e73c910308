import os
import threading
import time

import pytest

from pi_app.devices.sound import outputs
from pi_app.devices.sound import speaker as speaker_module
from pi_app.platform import hdmi
from pi_app.platform.sdl import pygame
from tests.devices.sound.tape import is_only, ours, until


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(speaker_module, "CHECK_S", 0.02)
    # A busy machine must not make cues stale.
    monkeypatch.setattr(speaker_module, "STALE_S", 60)


def plug_in(monkeypatch, *names):
    monkeypatch.setattr(outputs, "ranked", lambda *_: [outputs.Output(name) for name in names])


def test_a_press_before_the_mixer_is_open_is_still_heard(tape):
    speaker = tape.make()
    speaker.start()
    speaker.play("right", "kneipenquiz")
    tape.wait_for_sound()
    assert is_only(tape.heard(), ours("kneipenquiz-right"))
    assert tape.faults == []
    assert "speaker" not in [thread.name for thread in threading.enumerate()]


def test_with_no_device_the_game_goes_on_and_sound_comes_by_itself(tape, tmp_path, monkeypatch):
    tape.path = tmp_path / "later" / "heard.raw"
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape.path))
    monkeypatch.setattr(speaker_module, "STALE_S", 0.05)
    speaker = tape.make()
    speaker.start()
    until(lambda: tape.faults)
    speaker.play("end", "weakest-link")
    speaker.set_volume(100)
    time.sleep(0.1)
    tape.path.parent.mkdir()
    until(lambda: tape.faults[-1] is None)
    assert len(tape.faults) == 2
    assert tape.faults[0].startswith("cannot open the sound device")
    time.sleep(0.05)
    assert not tape.heard().any(), "the buzzer must not sound long after its time"


def test_an_unplugged_speaker_is_reported_and_opened_again(tape, monkeypatch):
    cable = tape.path.with_name("cable")
    os.mkfifo(cable)
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(cable))
    plug = os.open(cable, os.O_RDONLY | os.O_NONBLOCK)
    speaker = tape.open()
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape.path))
    os.close(plug)
    speaker.start()
    until(lambda: tape.faults)
    assert tape.faults[0].startswith("lost the sound device")
    until(lambda: tape.path.exists() and tape.faults[-1] is None)
    speaker.play("step", "weakest-link")
    tape.wait_for_sound()
    assert is_only(tape.heard(), ours("step"))


def test_a_speaker_plugged_in_later_takes_over_from_the_tv(tape, monkeypatch, caplog):
    caplog.set_level("INFO")
    for names in ([], ["HDMI"], ["USB", "HDMI"], ["USB"]):
        plug_in(monkeypatch, *names)
        (tape.speaker or tape.make()).open()
    assert tape.faults == ["no speaker or TV is connected", None]
    assert caplog.messages == ["Sound goes to HDMI", "Sound goes to USB"]


def test_a_device_name_that_matches_nothing_is_reported_and_another_plays(tape):
    tape.open(device="jukebox").play("step", "weakest-link")
    assert is_only(tape.heard(), ours("step"))
    (fault,) = tape.faults
    assert '"jukebox"' in fault
    assert outputs.DEFAULT.name in fault


def test_a_missing_audio_driver_is_a_fault_and_not_a_crash(tape, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "gramophone")
    speaker = tape.open()
    speaker.play("start", "weakest-link")
    speaker.bed(1000, 1000)
    speaker.hush()
    (fault,) = tape.faults
    assert "gramophone" in fault


def test_asleep_the_mixer_closes_after_the_sleep_cue_and_waking_is_heard(tape):
    speaker = tape.make()
    speaker.start()
    speaker.play("sleep", "weakest-link")
    speaker.rest(True)
    tape.wait_for_sound()
    until(lambda: not pygame.mixer.get_init())
    assert is_only(tape.so_far(), ours("sleep"))
    tape.path.unlink()
    speaker.play("wake", "weakest-link")
    speaker.rest(False)
    tape.wait_for_sound()
    assert is_only(tape.heard(), ours("wake"))
    assert tape.faults == []


@pytest.mark.parametrize("name", ["vc4hdmi0", "MAX98357A (simple-card - MAX98357A)"])
def test_a_tv_that_would_swallow_the_wake_cue_and_an_amplifier_that_would_pop_stay_open(
    tape, monkeypatch, name
):
    monkeypatch.setattr(outputs, "ranked", lambda *_: [outputs.Output(name, alsa_pcm="card")])
    speaker = tape.make()
    speaker.open()
    speaker.rest(True)
    speaker.start()
    until(lambda: len(tape.so_far()) > 48_000)
    assert pygame.mixer.get_init()


def test_a_tv_that_refuses_is_a_fault_and_gets_the_sound_back_once_it_will(tape, monkeypatch, caplog):
    caplog.set_level("INFO")
    tv, jack = outputs.Output("vc4hdmi0", alsa_pcm="tv"), outputs.Output("Headphones", alsa_pcm="jack")
    monkeypatch.setattr(outputs, "ranked", lambda *_: [tv, jack])
    socket = tape.path.parent / "tv"
    chosen = outputs.Output.chosen

    def wired(output):
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(socket / "heard.raw" if output == tv else tape.path))
        return chosen(output)

    monkeypatch.setattr(outputs.Output, "chosen", wired)
    speaker = tape.open()
    speaker.open()
    (fault,) = tape.faults
    assert "vc4hdmi0" in fault and "goes to Headphones meanwhile" in fault
    socket.mkdir()
    speaker.open()
    assert tape.faults[-1] is None
    assert caplog.messages == ["Sound goes to Headphones", "Sound goes to vc4hdmi0"]


@pytest.mark.parametrize(("name", "openings"), [("vc4hdmi0", 2), ("USB", 1)])
def test_hdmi_alone_is_opened_again_after_the_tvs_mode_is_set(tape, monkeypatch, caplog, name, openings):
    caplog.set_level("INFO")
    monkeypatch.setenv("QUIZRING_MODE_FILE", str(tape.path.with_name("mode")))
    plug_in(monkeypatch, name)
    speaker = tape.open()
    speaker.open()
    hdmi.note_mode_set()
    speaker.open()
    speaker.open()
    assert caplog.messages == [f"Sound goes to {name}"] * openings
