import pytest

from pi_app.devices.handsets.memory import Memory

ESC, ENTER, SPACE = 1, 28, 57
KEYS = range(0x120, 0x12C)


def pick(desk, *items):
    table = desk.sitting.table
    table.key("menu")
    for item in ("settings", *items):
        ids = [found.id for found in table.modes.top.walk.dialog.options]
        table.modes.top.walk.go_to(ids.index(item))
        table.key("pick")
    return desk.play("wait 1")


def test_keyboards_are_left_alone_until_a_lesson_and_after_one_that_they_took_no_part_in(desk):
    others = [desk.plug("laptop"), desk.plug("mouse")]
    with pytest.raises(ValueError, match="teach"):
        pick(desk, "teach")
    desk.sitting.table.key("menu")
    keyboard, encoder = desk.plug("keyboard"), desk.plug("encoder", "usb-2")
    assert not any(device.is_open for device in desk.bus.plugged)
    assert "“Timer”" in pick(desk, "teach", "timer")["prompt"]
    assert keyboard.is_grabbed and not any(device.is_open for device in others)
    view = desk.tap(encoder, KEYS[3])
    assert (view["notice"], view["clock"]["state"]) == ("Taught: Timer", "ready")
    assert encoder.is_grabbed and not keyboard.is_open
    assert desk.tap(encoder, KEYS[3])["clock"]["state"] == "running"


def test_a_keyboard_is_not_grabbed_with_a_key_down_and_escape_or_time_ends_the_lesson(desk):
    keyboard = desk.plug("keyboard")
    keyboard.report({ENTER: True})
    pick(desk, "teach", "pad")
    assert keyboard.is_open and not keyboard.is_grabbed
    assert "teaching" not in desk.tap(keyboard, ESC) and not keyboard.is_open
    pick(desk, "teach", "pad")
    assert "teaching" not in desk.play("wait 30") and not keyboard.is_open


def test_an_encoder_is_taught_podiums_up_to_its_own_timer_and_is_remembered_in_another_socket(desk):
    encoder = desk.plug("encoder")
    pick(desk, "teach", "timer")
    desk.tap(encoder, KEYS[0])
    pick(desk, "teach", "podiums")
    assert desk.tap(encoder, KEYS[1], KEYS[1])["teaching"]["at"] == 1
    view = desk.tap(encoder, *KEYS[2:7], KEYS[0])
    assert "teaching" not in view and view["kit"]["podiums"] == 6
    assert desk.pull(encoder)["kit"]["podiums"] == 4
    desk.play("unplug")
    encoder = desk.plug("encoder", "usb-7")
    assert desk.lines(encoder, KEYS[0], KEYS[6], KEYS[7]) == ["timer@usb", "podium6@usb"]
    assert not desk.plug("encoder", "usb-8").is_open


def test_identical_big_buttons_are_told_apart_after_a_reboot(desk):
    buttons = [desk.plug("keyboard", place) for place in ("usb-2", "usb-1")]
    pick(desk, "teach", "podiums")
    for button in buttons:
        desk.tap(button, SPACE)
    desk.bus.plugged.reverse()
    desk.play("unplug")
    assert [desk.lines(button, SPACE) for button in buttons] == [["podium1@usb"], ["podium2@usb"]]


def test_one_encoder_can_be_two_handsets_and_one_can_be_taught_again(desk):
    encoder = desk.plug("encoder")
    for keys in (KEYS[:5], KEYS[5:10], [KEYS[0], *KEYS[4:0:-1]]):
        pick(desk, "teach", "handset")
        view = desk.tap(encoder, *keys)
    assert view["kit"]["handsets"] == ["taught", "taught"]
    lines = ["hand1.big", "hand1.4", "hand2.big", "hand2.4"]
    assert desk.lines(encoder, KEYS[0], KEYS[1], KEYS[5], KEYS[9]) == lines


def test_a_keyboard_taught_by_mistake_can_reach_the_menu_and_be_forgotten(desk):
    keyboard = desk.plug("keyboard")
    pick(desk, "teach", "timer")
    assert desk.tap(keyboard, SPACE, ENTER)["menu"]
    desk.tap(keyboard, ESC)
    pick(desk, "teach", "forget")
    assert not keyboard.is_open
    desk.play("unplug")
    assert not keyboard.is_open


def test_what_this_release_remembers_is_read_and_damage_loses_only_its_part():
    saved = {"places": {"a@1": 4, "b@1": 9}, "taught": {"c@1": {"57": "timer", "x": "bank", "2": "9.big"}}}
    assert Memory.read(saved) == Memory({"a@1": 4}, {"c@1": {"57": "timer"}})
    assert all(Memory.read(junk) == Memory() for junk in (None, 3, [], {"taught": {"c": 1}}))
