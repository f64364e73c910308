"""A Pi with the default configuration, on whose pins there may be nothing."""

from contextlib import closing

import pytest

from pi_app.runtime.parts import Parts
from tests.sitting import Sitting


@pytest.fixture
def sitting(tmp_path, monkeypatch):
    monkeypatch.setattr(Parts, "assumes_wiring", True)
    with closing(Sitting(tmp_path)) as fresh:
        yield fresh


def test_handsets_are_the_whole_table_until_a_wired_button_is_pressed(desk):
    assert desk.play("fail ring; do start; wait 6")["faults"] == ["ring"]
    desk.plug("gamepad")
    view = desk.play()
    assert (view["faults"], view["kit"]["podiums"], view["kit"]["ring"]) == ([], 1, False)
    view = desk.play("tap podium3; wait 1")
    assert (view["faults"], view["kit"]["podiums"]) == (["ring"], 4)
    desk.play("unplug")
    desk.plug("gamepad", "usb-2")
    assert desk.play()["kit"]["podiums"] == 4
