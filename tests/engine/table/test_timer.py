import pytest

from pi_app.config import Config
from pi_app.config.schema import Times
from tests.sitting import Sitting, column, lit


def clock(view):
    return view["clock"]["state"], view["clock"]["remaining_ms"]


def test_first_boot_is_a_ready_two_minute_round_for_four(sitting):
    view = sitting.show()
    assert (view["game"], view["round"], clock(view)) == ("weakest-link", 1, ("ready", 120_000))
    assert column(view["board"], "name") == ["Player 1", "Player 2", "Player 3", "Player 4"]


def test_it_starts_and_resumes_coming_up_and_pauses_going_down(sitting):
    assert clock(sitting.play("down timer; wait 1")) == ("ready", 120_000)
    assert clock(sitting.play("up timer; wait 10")) == ("running", 110_000)
    assert clock(sitting.play("down timer; wait 1")) == ("paused", 110_000)
    assert clock(sitting.play("up timer; wait 1; down timer; wait 1")) == ("paused", 110_000)
    assert clock(sitting.play("up timer; wait 1")) == ("running", 109_000)


def test_a_hundred_pauses_cost_nothing(sitting):
    view = sitting.play("tap timer" + "; wait 0.337; tap timer; wait 0.771; tap timer" * 100)
    assert clock(view) == ("running", 120_000 - 100 - 100 * 437)


def test_each_cue_plays_once(sitting):
    view = sitting.play("tap timer; wait 109.9; tap timer; tap timer; wait 10; wait 180; tap timer")
    assert view["sounds"] == ["start", "warning", "pause", "resume", "end", "sleep", "wake"]


def test_a_round_of_ten_seconds_has_no_warning(sitting):
    assert sitting.play("game weakest-link seconds=10; tap timer; wait 11")["sounds"] == ["start", "end"]


@pytest.mark.parametrize(("seconds", "state"), [(2.999, "paused"), (3, "ready"), (7.9, "ready")])
def test_three_seconds_is_a_restart_and_its_release_does_nothing(sitting, seconds, state):
    assert clock(sitting.play(f"tap timer; wait 5; hold timer {seconds}"))[0] == state


def test_a_bounce_in_the_middle_of_a_hold_does_not_end_it(sitting):
    view = sitting.play("tap timer; down timer; wait 2; up timer; wait 0.003; down timer; wait 1")
    assert view["sounds"] == ["start", "pause", "restart"]


def test_a_hold_with_nothing_to_restart_changes_nothing(sitting):
    view = sitting.play("hold timer 4")
    assert (clock(view), view["sounds"]) == (("ready", 120_000), [])
    assert sitting.refusal("undo") == "There is nothing to undo"


def test_the_ring_acknowledges_a_press_and_fills_during_a_hold(sitting):
    before = sitting.play("tap timer; wait 60")
    assert (lit(before), lit(sitting.play("down timer; wait 0.01"))) == (12, 24)
    assert [lit(sitting.play("wait 0.74")), lit(sitting.play("wait 1.5"))] == [6, 18]


def test_the_ring_drains_smoothly_and_its_last_led_lasts_to_the_buzzer(sitting):
    levels = [sitting.play("tap timer")["ring"][23][2]] + [
        sitting.play("wait 1")["ring"][23][2] for _ in range(5)
    ]
    assert levels == sorted(set(levels), reverse=True)
    assert lit(sitting.play("wait 114.89")) == 1


def test_the_buzzer_flashes_every_led_for_three_seconds_under_three_hertz(sitting):
    sitting.play("tap timer; wait 119.9")
    counts = [lit(sitting.play("wait 0.05")) for _ in range(60)]
    assert set(counts) == {0, 24}
    assert 0 in counts[-10:]
    assert sum(now > before for before, now in zip(counts, counts[1:], strict=False)) < 9  # noqa: RUF007


def test_gentle_lights_do_not_flash(sitting):
    sitting.play("do gentle on; tap timer; wait 119.9")
    assert {lit(sitting.play("wait 0.05")) for _ in range(79)} == {24}


def test_a_press_stamped_before_zero_beats_the_buzzer_while_it_still_bounces(sitting):
    bounce = "down timer; wait 0.002; up timer; wait 0.002; down timer; wait 1"
    view = sitting.play(f"tap timer; wait 119.899; {bounce}")
    assert (clock(view), view["phase"]) == (("paused", 1), "round")


def test_a_spike_before_zero_and_a_chattering_wire_do_not_hold_up_the_buzzer(sitting):
    view = sitting.play("tap timer; wait 119.89" + "; down bank; wait 0.002; up bank; wait 0.002" * 40)
    assert view["phase"] == "vote"


def test_presses_that_begin_just_after_zero_do_nothing_however_long(sitting):
    view = sitting.play(
        "tap timer; wait 121.7; tap podium1; down timer; up podium1; wait 0.1; up timer; wait 1"
    )
    assert column(view["board"], "revealed")[0] is False
    view = sitting.play("game weakest-link; tap timer; wait 121.8; hold timer 9")
    assert (view["phase"], view["menu"]) == ("vote", None)


def test_undo_works_just_after_zero(sitting):
    assert sitting.play("tap timer; tap right; wait 120; tap undo")["phase"] == "round"


def test_what_a_press_means_is_fixed_as_it_goes_down(sitting):
    view = sitting.play("tap timer; wait 119; down podium1; wait 5; up podium1; wait 1")
    assert column(view["board"], "revealed") == [False] * 4
    view = sitting.play("tap podium2; tap podium3; tap podium4; hold podium1 2")
    assert (view["phase"], column(view["board"], "tokens")) == ("token", [0] * 4)


def test_sleep_counts_from_the_buzzer_and_a_running_clock_never_sleeps(sitting):
    assert not sitting.play("game weakest-link seconds=600; tap timer; wait 779.8")["asleep"]
    view = sitting.play("wait 0.2")
    assert (view["asleep"], lit(view)) == (True, 0)


def test_the_press_that_wakes_does_nothing_else_however_long(sitting):
    view = sitting.play("tap timer; tap timer; wait 181; hold timer 10")
    assert (view["asleep"], view["menu"], clock(view)) == (False, None, ("paused", 119_900))


def test_a_phone_wakes_it_and_its_action_counts(sitting):
    view = sitting.play("tap timer; tap timer; wait 181; do right")
    assert (view["asleep"], view["board"]["chain"]) == (False, 50)


def test_a_button_that_is_down_at_boot_is_reported_and_ignored_until_released(sitting):
    view = sitting.play("tap timer; tap right; down timer; wait 0.1; unplug; wait 10; tap podium1")
    assert (view["faults"], view["menu"], view["board"]["chain"]) == (["timer"], None, 50)
    view = sitting.play("up timer; wait 1")
    assert (view["faults"], clock(view)[0]) == ([], "paused")
    assert clock(sitting.play("tap timer"))[0] == "running"


def test_the_configured_times_count(tmp_path):
    sitting = Sitting(
        tmp_path, Config(times=Times(weakest_link_s=90, restart_hold_s=1.5, sleep_s=30, debounce_ms=20))
    )
    assert clock(sitting.play("hold timer 0.019")) == ("ready", 90_000)
    assert clock(sitting.play("tap timer; hold timer 1.5")) == ("ready", 90_000)
    assert sitting.play("wait 30")["asleep"]
    sitting.close()
