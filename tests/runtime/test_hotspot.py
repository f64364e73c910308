"""The daemon's end of the hotspot. tests/system/prove_hotspot.py has the other, on simulated radios."""

import socket

import pytest

from pi_app.devices import hotspot
from pi_app.runtime.appliance import HotspotKeeper
from tests.firmware.bench_pico import until


@pytest.fixture
def switch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(hotspot, "RETRY_S", 0)
    with socket.create_server("switch", family=socket.AF_UNIX) as switch:
        switch.settimeout(10)
        yield switch


def test_the_hotspot_is_held_while_it_is_chosen_and_a_failure_is_named(sitting, switch):
    assert sitting.play("do hotspot on")["refused"]
    keeper = HotspotKeeper(sitting.rig.runtime, "switch")
    keeper.tick(0)
    assert not sitting.play("do hotspot on")["refused"]
    keeper.tick(0)
    with switch.accept()[0] as line:
        line.sendall(b"failed this computer has no Wi-Fi\n")
    [problem] = until(lambda: sitting.play("wait 0")["problems"])
    assert problem["text"] == "There is no hotspot: this computer has no Wi-Fi"
    with switch.accept()[0] as line:
        line.sendall(b"on Quizring-abcd secretsecret\n")
        shown = until(lambda: sitting.play("wait 0").get("hotspot"))
        assert shown == {"name": "Quizring-abcd"}
        whole = {"name": "Quizring-abcd", "password": "secretsecret"}
        assert sitting.show("host")["hotspot"] == sitting.rig.runtime.screen_view(0)["hotspot"] == whole
        sitting.play("do hotspot off")
        keeper.tick(0)
        line.settimeout(10)
        assert line.recv(1) == b""
    view = sitting.play("wait 0")
    assert "hotspot" not in view and view["faults"] == []


def test_the_choice_outlasts_a_power_cut(sitting):
    HotspotKeeper(sitting.rig.runtime, "switch").tick(0)
    assert not sitting.rig.runtime.table.preferences.hotspot
    sitting.play("do hotspot on; unplug")
    assert sitting.rig.runtime.table.preferences.hotspot
