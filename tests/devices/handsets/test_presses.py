"""From the kernel's events to the table, with the faults that other quiz programs' users report."""

import errno

import pytest

from pi_app.devices.handsets.bus import Event
from pi_app.platform.errors import InputError

e = pytest.importorskip("evdev.ecodes", reason="evdev is only for Linux")

BIG, GREEN = e.BTN_TRIGGER_HAPPY1, e.BTN_TRIGGER_HAPPY3  # of the first handset. Green is the timer.


def clock(view):
    return view["clock"]["state"]


@pytest.mark.parametrize("kind", ["buzz", "wireless"])
def test_the_buttons_are_those_of_hid_sony(desk, kind):
    keys = [getattr(e, f"BTN_TRIGGER_HAPPY{number}") for number in (1, 2, 3, 4, 5, 14, 20, 21)]
    lines = ["hand1.big", "hand1.4", "hand1.3", "hand1.2", "hand1.1", "hand3.2", "hand4.1"]
    assert desk.lines(desk.plug(kind), *keys) == lines


def test_a_gamepad_is_one_handset_and_start_opens_the_menu(desk):
    desk.plug("buzz")
    pad = desk.plug("gamepad", "aa:bb")
    keys = e.BTN_NORTH, e.BTN_EAST, e.BTN_SOUTH, e.BTN_WEST, e.BTN_TL, e.BTN_TR
    assert desk.lines(pad, *keys) == [f"hand5.{button}" for button in ("1", "2", "3", "4", "big", "big")]
    assert desk.tap(pad, e.BTN_START)["menu"] and not pad.is_grabbed


def test_two_shoulders_are_one_press(desk):
    pad = desk.plug("gamepad")
    pad.report({e.BTN_TL: True, e.BTN_TR: True})
    desk.play("wait 0.1")
    pad.report({e.BTN_TL: False})
    desk.play("wait 0.1")
    assert list(desk.sitting.table.presses.gestures.presses) == ["hand1.big"]


def test_phantom_presses_after_connecting_do_nothing(sitting):
    assert clock(sitting.play("connect buzz; tap hand1.3; wait 1.7; tap hand2.3; wait 1")) == "ready"
    assert clock(sitting.play("tap hand1.3")) == "running"


def test_a_button_that_is_down_when_the_device_appears_counts_from_its_next_press(sitting):
    view = sitting.play("connect buzz; down hand1.3; wait 20; up hand1.3; wait 1")
    assert (clock(view), view["menu"]) == ("ready", None)
    assert clock(sitting.play("tap hand1.3")) == "running"


def test_a_jammed_button_that_shows_only_in_the_first_report_is_no_press(desk):
    buzz = desk.plug("buzz")
    buzz.report({GREEN: True, BIG + 5: True})
    buzz.report({BIG + 5: False})
    view = desk.play("wait 20")
    assert (clock(view), view["menu"]) == ("ready", None)
    assert desk.lines(buzz, BIG + 5) == ["hand2.big"]


def test_a_device_pulled_out_in_mid_press_gives_neither_tap_nor_hold(sitting):
    view = sitting.play("connect buzz; wait 3; down hand1.3; wait 0.2; disconnect buzz; wait 20")
    assert (clock(view), view["menu"], view["lamps"]) == ("ready", None, [])
    assert clock(sitting.play("connect buzz; wait 3; tap hand1.3")) == "running"


def test_the_release_that_the_kernel_makes_up_for_a_pulled_device_is_no_tap(desk):
    desk.play("connect buzz; wait 3; down hand1.3; wait 0.2")
    now_ms = desk.sitting.rig.now_ms
    desk.bus.sets[0].events += [Event(now_ms, e.EV_KEY, GREEN, 0), Event(now_ms, e.EV_SYN, e.SYN_REPORT, 1)]
    view = desk.play("wait 0.05; disconnect buzz; wait 20")
    assert (clock(view), view["menu"]) == ("ready", None)


def test_a_read_that_fails_before_udev_has_spoken_ends_the_press(desk):
    desk.play("connect buzz; wait 3; down hand1.3; wait 0.2")
    desk.bus.sets[0].is_gone = True
    view = desk.play("wait 20")
    assert (clock(view), view["menu"], view["kit"]["handsets"]) == ("ready", None, [])


def test_dropped_events_end_presses_and_the_torn_report_is_ignored(desk):
    buzz = desk.plug("buzz")
    buzz.report({GREEN: True})
    desk.play("wait 0.2")
    buzz.report({GREEN: False})
    buzz.events[:] = [Event(desk.sitting.rig.now_ms, e.EV_SYN, e.SYN_DROPPED, 0)]
    buzz.report({GREEN + 5: True})
    view = desk.play("wait 20")
    assert (clock(view), view["menu"]) == ("ready", None)
    assert clock(desk.tap(buzz, GREEN)) == "running"


def test_lamps_show_the_turn_and_then_who_has_yet_to_vote(desk):
    desk.play(
        "game weakest-link players=Ann,Bob,Cat buttons=own; connect buzz; wait 3; tap hand1.3; wait 1.2"
    )
    (buzz,) = desk.bus.sets
    assert desk.play("tap hand1.1; wait 1")["lamps"] == buzz.lamps == [False, True, False, False]
    assert desk.play("wait 125; tap hand2.1; wait 1")["lamps"] == buzz.lamps == [True, False, True, False]
    assert desk.play("wait 200")["asleep"] and not any(buzz.lamps)


def test_a_missing_permission_is_named_with_its_fix(desk):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    desk.bus.open = refuse
    desk.plug("keyboard")
    assert desk.play()["faults"] == []
    buzz = desk.plug("buzz")
    assert "read buzz: run `sudo usermod -aG input" in desk.play()["problems"][0]["cause"]
    del desk.bus.open
    desk.pull(buzz)
    buzz = desk.plug("buzz", wait_s=0)
    buzz.light = refuse
    assert "70-quizring.rules /etc/udev/rules.d" in desk.play("wait 3")["problems"][0]["cause"]
    assert clock(desk.tap(buzz, GREEN)) == "running"
    assert desk.pull(buzz)["faults"] == []


def test_the_remote_works_the_menu_and_home(desk):
    remote = desk.plug("remote")
    assert remote.is_grabbed and desk.play()["kit"]["handsets"] == []
    assert desk.tap(remote, e.KEY_OK, e.KEY_UP)["menu"] == "shut-down"
    assert desk.tap(remote, e.KEY_EXIT)["menu"] is None
    view = desk.tap(remote, e.KEY_ROOT_MENU, e.KEY_RIGHT, e.KEY_OK, e.KEY_RIGHT, e.KEY_OK)
    assert view["home"]["players"] == ["Player 1", "Player 2"]


def test_handsets_work_after_a_power_cut_and_a_restored_backup(sitting):
    view = sitting.play("connect buzz; connect buzz; wait 3; unplug; tap hand8.3")
    assert (clock(view), view["kit"]["podiums"]) == ("running", 8)
    sitting.rig.call(sitting.rig.runtime.take_up_backup)
    assert clock(sitting.show()) == "paused"
    assert clock(sitting.play("tap hand5.3")) == "running"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("tap hand1.big", "connect buzz"),
        ("connect buzz; tap hand5.1", "not connected"),
        ("connect wii", "unknown device"),
        ("disconnect buzz", "no set"),
        ("connect buzz; connect buzz; connect buzz", "no more"),
    ],
)
def test_a_script_is_told_what_is_not_there(sitting, script, cause):
    with pytest.raises(InputError, match=cause):
        sitting.play(script)
