"""CEC on the kernel's vivid driver, whose HDMI input is the TV and whose HDMI output is the Pi."""

import pytest

from tests.system.guest import until

WAKE = (
    "runuser -u quizring -- /opt/quizring/current/bin/python -I"
    " -c 'from pi_app.devices import cec; cec.wake_tv().join()'"
)


@pytest.fixture(scope="module", autouse=True)
def tv(guest):
    guest.start_afresh()
    guest.run(
        "modprobe vivid node_types=0x101 num_inputs=1 input_types=3 num_outputs=1 output_types=1\n"
        "udevadm settle\n"
        # Later kernels leave the lead between the two unplugged.
        "v4l2-ctl -d 0 -c hdmi_000_0_is_connected_to=2 || true\n"
        # The TV is no port of the Pi's.
        "mv /dev/cec0 /dev/tv; cec-ctl -d /dev/tv --tv\n"
        "systemd-run -u tv-hears stdbuf -oL cec-ctl -d /dev/tv --monitor; sleep 3"
    )
    yield
    guest.run("systemctl stop tv-hears")


def test_a_tv_is_told_to_wake_and_to_show_us(guest):
    guest.run(WAKE)
    until("the TV to hear", lambda: "ACTIVE_SOURCE" in guest.journal("tv-hears"), 20)
    assert "IMAGE_VIEW_ON" in guest.journal("tv-hears")


def test_the_remotes_power_key_does_not_reach_logind(guest):
    guest.run(WAKE)
    keys = guest.run("ls -d /sys/class/rc/rc*/input*/event*").split()
    assert keys and not any(
        "power-switch" in guest.run(f"udevadm info {key} | grep CURRENT_TAGS || true") for key in keys
    )
    guest.run(
        "cec-ctl -d /dev/tv --to 4 --user-control-pressed ui-cmd=power --user-control-released; sleep 5"
    )
    assert "Power key" not in guest.journal("systemd-logind")
    assert guest.run("systemctl is-active quizring") == "active"


def test_the_remote_works_the_menu(guest):
    def press(key):
        guest.run(f"cec-ctl -d /dev/tv --to 4 --user-control-pressed ui-cmd={key} --user-control-released")
        return guest.run("sleep 2") or guest.view()["menu"]

    guest.run(WAKE)
    guest.player("key back")
    first, second, third, closed = (press(key) for key in ("select", "down", "up", "back"))
    assert first and second and first == third != second and closed is None


def test_a_tv_that_has_dropped_hot_plug_is_still_told_to_wake(guest):
    guest.run("v4l2-ctl -d 0 --clear-edid")
    assert "f.f.f.f" in guest.run("cec-ctl -d /dev/cec1")
    guest.run("systemd-run -u pi-says stdbuf -oL cec-ctl -d /dev/cec1 --monitor; sleep 3")
    guest.run(WAKE)
    assert "Unregistered to TV (15 to 0): IMAGE_VIEW_ON" in guest.journal("pi-says")
