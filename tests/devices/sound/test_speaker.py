import subprocess
import sys

import numpy as np
import pytest

from pi_app.devices.sound import CUES
from pi_app.devices.sound.cues import FILES, PIP_MS, RATE_HZ, RATTLE_MS, TUNES
from pi_app.platform.sdl import pygame
from tests.devices.sound.tape import find, is_only, ours, trimmed, until


def test_importing_the_speaker_loads_neither_pygame_nor_numpy():
    check = "import sys, pi_app.devices.sound; print({'pygame', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("cue", "theme", "file"),
    [
        ("right", "weakest-link", "right"),
        ("right", "kneipenquiz", "kneipenquiz-right"),
        ("right", "a-fourth-game", "right"),
        ("step", "brand-quest", "step"),
    ],
)
def test_a_cue_comes_out_whole_in_its_games_voice(tape, cue, theme, file):
    tape.open().play(cue, theme)
    assert is_only(tape.heard(), ours(file))
    assert tape.faults == []


@pytest.mark.parametrize("count", [2, 6])
def test_the_die_rattles_and_then_counts_its_pips(tape, count):
    tape.open().play("roll", "brand-quest", count)
    assert is_only(tape.heard(), ours("roll", "pips")[: (RATTLE_MS + count * PIP_MS) * RATE_HZ // 1000])


@pytest.mark.parametrize(("percent", "gain"), [(50, 0.25), (1, 1 / 128), (400, 1)])
def test_volume_follows_the_ear_and_its_lowest_step_is_not_silence(tape, percent, gain):
    speaker = tape.open()
    speaker.set_volume(percent)
    speaker.play("vote", "weakest-link")
    assert find(tape.heard(), ours("vote"))[1] == pytest.approx(gain, rel=0.02)


def test_mute_is_silence(tape):
    speaker = tape.open(mute=True)
    speaker.play("vote", "weakest-link")
    speaker.bed(1000, 1000)
    assert not tape.heard().any()


def test_muting_silences_what_is_already_playing(slow_tape):
    speaker = slow_tape.open()
    speaker.play("end", "weakest-link")
    slow_tape.wait_for_sound()
    speaker.set_volume(0)
    until(lambda: not slow_tape.so_far()[-2000:].any())
    assert len(trimmed(slow_tape.so_far())) < 3 * RATE_HZ


def test_a_flood_of_cues_pushes_out_the_oldest_and_never_the_newest(slow_tape):
    speaker = slow_tape.open()
    speaker.play("end", "weakest-link")
    for cue in 3 * [cue for cue in CUES if cue not in TUNES]:
        speaker.play(cue, "weakest-link", 6)
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    lengths = [channel.get_sound().get_length() for channel in channels if channel.get_busy()]
    assert pytest.approx(len(ours(CUES[-1])) / RATE_HZ) in lengths
    assert max(lengths) < 4
    assert slow_tape.faults == []


def test_the_next_jingle_cuts_the_last_tune_short(slow_tape):
    speaker = slow_tape.open()
    speaker.play("end", "weakest-link")
    speaker.play("brand-quest", "weakest-link")
    assert len(trimmed(slow_tape.heard())) < 2 * RATE_HZ


def test_going_to_sleep_fades_everything_but_the_sleep_cue(slow_tape):
    speaker = slow_tape.open()
    speaker.play("end", "weakest-link")
    speaker.play("roll", "brand-quest", 6)
    speaker.bed(1000, 120_000)
    speaker.play("sleep", "weakest-link")
    speaker.hush()
    heard, alone = trimmed(slow_tape.heard()), trimmed(ours("sleep"))
    assert np.allclose(heard[-RATE_HZ // 4 :], alone[-RATE_HZ // 4 :], atol=0.003)


def test_the_bed_runs_from_bar_to_bar_without_a_gap(tape):
    speaker = tape.open()
    speaker.bed(1000, 120_000)
    assert is_only(tape.heard(), ours("bed-5", "bed-5"))


def test_the_bed_tightens_at_the_next_bar_line(slow_tape):
    speaker = slow_tape.open()
    speaker.bed(120_000, 120_000)
    speaker.bed(5000, 120_000)
    (channel,) = (c for c in map(pygame.mixer.Channel, range(3)) if c.get_busy())
    for sound, name in ((channel.get_sound(), "bed-1"), (channel.get_queue(), "bed-5")):
        assert np.allclose(np.frombuffer(sound.get_raw(), np.int16) / 32768, ours(name), atol=0.001)


def test_pausing_fades_the_bed_and_its_next_bar_never_starts(slow_tape):
    speaker = slow_tape.open()
    speaker.bed(120_000, 120_000)
    slow_tape.wait_for_sound()
    speaker.bed(None, 0)
    assert 0.15 * RATE_HZ < len(trimmed(slow_tape.heard())) < len(ours("bed-1"))


def test_resuming_during_the_fade_brings_the_bed_back(slow_tape):
    speaker = slow_tape.open()
    speaker.bed(1000, 120_000)
    speaker.bed(None, 0)
    speaker.bed(1000, 120_000)
    channels = [c for c in map(pygame.mixer.Channel, range(3)) if c.get_busy()]
    assert any(c.get_volume() == 1 and c.get_queue().get_length() > 1 for c in channels)


def test_an_unknown_cue_is_logged_and_harms_nothing(tape, caplog):
    speaker = tape.open()
    speaker.play("fanfare", "weakest-link")
    speaker.play("step", "weakest-link", 99)
    assert is_only(tape.heard(), ours("step"))
    assert "fanfare" in caplog.text
    assert tape.faults == []


def test_a_song_is_read_on_the_speakers_thread_and_heard_once(tape):
    speaker = tape.make()
    speaker.start()
    speaker.play_songs(("win", "gone"), lambda name: FILES[name].read_bytes() if name in FILES else None)
    tape.wait_for_sound()
    assert is_only(tape.heard(), ours("win"), gain=0.5)
