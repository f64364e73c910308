from unittest.mock import Mock, call

from pi_app.platform.sdl import pygame
from pi_app.runtime.faults import Faults
from pi_app.runtime.outputs import ServoOutput


def test_the_ring_is_dark_after_a_clean_stop(sitting):
    sitting.play("tap timer")
    sitting.close()
    assert set(sitting.rig.runtime.ring.written) == {(0, 0, 0)}


def test_the_bed_follows_a_weakest_link_clock_and_kneipenquiz_has_none(sitting, monkeypatch):
    monkeypatch.setattr(sitting.rig.runtime.speaker, "bed", bed := Mock())
    sitting.play("do start; wait 2.5; do pause; wait 5; game kneipenquiz; do start; wait 5")
    assert bed.mock_calls == [
        call(120_000, 120_000),
        call(119_000, 120_000),
        call(118_000, 120_000),
        call(None, 0),
    ]


def test_volume_and_mute_reach_the_speaker(sitting, monkeypatch):
    monkeypatch.setattr(sitting.rig.runtime.speaker, "set_volume", set_volume := Mock())
    sitting.play("do volume 30; do mute on; do mute off")
    assert set_volume.mock_calls == [call(30), call(0), call(30)]


def test_the_announcer_is_given_menu_items_and_results(sitting, monkeypatch):
    monkeypatch.setattr(sitting.rig.runtime.speaker, "say", say := Mock())
    sitting.play("do voice on; do start; wait 125; do token 'Player 2'; hold timer 8; tap timer")
    assert [spoken.args[0] for spoken in say.mock_calls] == [
        ["Time to vote"],
        ["Player 2 is the weakest link", "Round 2", "Player 1 starts"],
        ["Weakest Link"],
        ["Kneipenquiz"],
    ]


def test_servos_go_limp_in_sleep_and_are_told_again_on_waking(sitting):
    output = ServoOutput(servos := Mock(), 2, Faults())
    for script in ("do start; wait 125; tap podium2", "wait 181", "wait 1", "tap timer"):
        sitting.play(script)
        output.update(sitting.table)
    assert servos.mock_calls == [call.turn([False, True]), call.limp(), call.turn([False, True])]


def test_failed_servos_and_sound_block_no_reveal_and_catch_up(sitting):
    view = sitting.play("fail servos; fail sound; do start; wait 125; tap podium1")
    assert (view["board"]["players"][0]["revealed"], view["servos"][0], view["sounds"]) == (True, False, [])
    assert [(problem["part"], problem["cause"][:21]) for problem in view["problems"]] == [
        ("servos", "failed by the script"),
        ("sound", "lost the sound device"),
    ]
    assert not pygame.mixer.get_init()
    view = sitting.play("restore servos; restore sound; tap podium2")
    assert (view["faults"], view["servos"][:2], view["sounds"]) == ([], [True, True], ["reveal"])


def test_an_idle_table_wakes_only_to_sleep_and_then_never(sitting):
    runtime = sitting.rig.runtime
    assert runtime.next_ms(sitting.rig.now_ms) == 180_000
    sitting.play("wait 180")
    assert runtime.next_ms(sitting.rig.now_ms) == float("inf")


def test_what_follows_from_a_roll_is_heard_when_the_die_has_settled_and_not_if_it_is_undone(sitting):
    assert (
        sitting.play("game brand-quest; do roll 6; do roll 6; do roll 6; wait 0.899")["sounds"]
        == ["roll"] * 3
    )
    assert sitting.play("wait 0.001")["sounds"] == ["held"]
    assert sitting.play("do undo; do roll 6; do undo; wait 2")["sounds"] == ["undo", "roll", "undo"]


def test_the_buzzer_sounds_before_the_round_is_closed(sitting, monkeypatch):
    sitting.run("tap timer")
    runtime, heard = sitting.rig.runtime, []
    monkeypatch.setattr(
        runtime.speaker, "play", lambda cue, *_: heard.append((cue, runtime.table.match.state.phase))
    )
    assert sitting.play("wait 125")["phase"] == "vote"
    assert heard[-1] == ("end", "round")
