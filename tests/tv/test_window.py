"""The real thing: a daemon, a window under Xvfb, and xdotool's keys and clicks."""

import os
import shutil
import signal
import subprocess

import pytest
from PIL import ImageGrab

from tests.tv.running import PATIENCE_S, Spectator, command, daemon, environment, started, until

NO_DESKTOP = {"SDL_VIDEODRIVER": None, "DISPLAY": None, "WAYLAND_DISPLAY": None}


class Desktop:
    def __init__(self, display):
        self.env = environment(**NO_DESKTOP | {"DISPLAY": display})

    def do(self, *words):
        done = subprocess.run(
            ["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True, timeout=PATIENCE_S
        )
        return done.stdout

    def find_window(self, design_width):
        found = until(
            lambda: self.do("search", "--onlyvisible", "--class", ".", "getwindowgeometry", "--shell")
        )
        place = {name: int(value) for name, value in (line.split("=") for line in found.split())}
        self._corner, self._scale = (place["X"], place["Y"]), place["WIDTH"] / design_width
        self.do("mousemove", *self._pixel(960, 540), "windowfocus", "--sync", place["WINDOW"])

    def click(self, x, y):
        self.do("mousemove", *self._pixel(x, y), "click", 1)

    def is_gold(self, x, y):
        red, green, blue = ImageGrab.grab(xdisplay=self.env["DISPLAY"]).getpixel(self._pixel(x, y))
        return red > 220 and green > 150 > blue

    def is_white(self, x, y):
        return min(ImageGrab.grab(xdisplay=self.env["DISPLAY"]).getpixel(self._pixel(x, y))) > 180

    def _pixel(self, x, y):
        return round(self._corner[0] + x * self._scale), round(self._corner[1] + y * self._scale)


@pytest.fixture
def desktop():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("Xvfb and xdotool are not installed")
    words = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with started(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield Desktop(f":{server.stdout.readline().strip()}")


def test_a_round_is_played_with_keys_and_mouse(desktop, tmp_path):
    table, timer, pad_right, podium2, first_rung = (
        Spectator(tmp_path),
        (2130, 270),
        (1970, 752),
        (2076, 610),
        (130, 802),
    )
    with started(command(tmp_path, "--no-phones", "--mock"), env=desktop.env) as evening:
        desktop.find_window(2400)
        until(lambda: desktop.is_white(timer[0], timer[1] - 80))
        table.sees(lambda view: view["choosing"] and view["choosing"]["title"] == "Language")
        desktop.do("key", "Return")
        table.sees(lambda view: not view["choosing"])
        for joined in (["Player 2"], ["Player 2", "Player 2b"], []):
            desktop.click(*podium2)
            table.sees(lambda view, joined=joined: view["home"]["players"] == joined)
        desktop.do("key", "Escape")
        table.sees(lambda view: not view["home"])
        desktop.click(*podium2)
        table.sees(lambda view: view["board"]["turn"] == "Player 2")
        desktop.do("key", "space")
        table.sees_clock("running")
        desktop.click(*pad_right)
        until(lambda: desktop.is_gold(*first_rung))
        desktop.do("key", "--delay", 40, "r", "b", "w")
        table.sees(lambda view: (view["board"]["banked"], view["board"]["turn"]) == (100, "Player 1"))
        desktop.click(*timer)
        table.sees_clock("paused")

        desktop.do("key", "m")
        for wanted in ("settings", "names"):
            while (item := table.sees(lambda view: view["menu"])["menu"]) != wanted:
                desktop.do("key", "Down")
                table.sees(lambda view: view["menu"] != item)
            desktop.do("key", "Return")
            table.sees(lambda view: view["menu"] != item)
        desktop.do("key", "Return")
        until(lambda: desktop.is_white(1700, 400))
        desktop.do("type", "Mr 2 Bx")
        desktop.do("key", "BackSpace", "Return")
        table.sees(lambda view: view["board"]["players"][0]["name"] == "Mr 2 B")

        desktop.do("key", "ctrl+q")
        assert evening.wait(PATIENCE_S) == 0


def test_the_tv_says_when_it_has_lost_the_daemon_and_finds_the_next(desktop, tmp_path):
    warning_sign, first_rung = (930, 478), (130, 802)
    with started(command(tmp_path, "tv", "--size", "960x540"), env=desktop.env) as tv:
        with daemon(tmp_path):
            desktop.find_window(1920)
            table = Spectator(tmp_path)
            table.sees_clock("ready")
            table.link.send(button="timer", down=True)
            table.link.send(button="timer", down=False)
            table.sees_clock("running")
            table.link.send(button="right", down=True)
            until(lambda: desktop.is_gold(*first_rung))
        until(lambda: desktop.is_gold(*warning_sign))
        with daemon(tmp_path):
            until(lambda: desktop.is_gold(*first_rung))
        tv.send_signal(signal.SIGTERM)
        assert tv.wait(PATIENCE_S) == 0


def test_with_no_display_an_attached_tv_gives_up_and_a_lone_one_waits(tmp_path):
    env = environment(**NO_DESKTOP | {"SDL_VIDEODRIVER": "none-such"})
    assert subprocess.run(command(tmp_path, "tv", "--attached"), env=env, timeout=PATIENCE_S).returncode == 3
    with started(command(tmp_path, "tv"), env=env, stderr=subprocess.PIPE, text=True) as tv:
        assert "waiting for one" in tv.stderr.readline()
        tv.send_signal(signal.SIGTERM)
        assert tv.wait(PATIENCE_S) == 0


def test_an_attached_tv_leaves_with_its_parent(tmp_path):
    words = ["sh", "-c", '"$@" & wait', "sh", *command(tmp_path, "tv", "--attached", "--size", "320x180")]
    with started(words, stderr=subprocess.PIPE) as parent:
        assert b"Showing on" in parent.stderr.readline()
        parent.kill()
        os.set_blocking(parent.stderr.fileno(), False)
        until(lambda: parent.stderr.read() == b"")
