"""The real programs, as windows.sh runs them under Wine."""

import ctypes
import json
import os
import re
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from itertools import pairwise
from pathlib import Path

from pi_app.platform.monotonic import now_ms
from tests.processes import PATIENCE_S, QUIZRING, Screen, start_daemon
from tests.web.phone import Phone
from tests.web.room import eventually, free_port

# Wine's desktop is a process that keeps the pipes of whoever first needs it, which must not be a child.
ctypes.windll.user32.GetDesktopWindow()


def quizring(*words, **options):
    done = subprocess.run([*QUIZRING, *map(str, words)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def post(port, path, body=b"", **headers):
    """None while nobody listens."""
    with suppress(ConnectionRefusedError), closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST", path, body, headers)
        return connection.getresponse()


def join(port, code, name):
    cookie = post(port, "/hello").headers["Set-Cookie"].partition(";")[0]
    assert post(port, "/join", json.dumps({"code": code, "name": name}), Cookie=cookie).status == 200
    return cookie.partition("=")[2]


def test_the_clock_is_finer_than_a_millisecond():
    times = sorted({now_ms() for _ in range(10_000)})
    assert min(later - earlier for earlier, later in pairwise(times)) < 0.1


def test_a_match_with_a_phone_and_sound_outlasts_a_kill(tmp_path):
    port, state = free_port(), tmp_path / "Zoë's games"
    quizring(
        "simulate", "--state-dir", state, input="game weakest-link players=Ann,Bob\ntap timer\ntap timer\n"
    )
    with ExitStack() as stack:

        def start():
            daemon = stack.enter_context(start_daemon(state, "--port", str(port)))
            stack.callback(daemon.kill)
            screen = stack.enter_context(closing(Screen(state)))
            eventually(lambda: post(port, "/hello"))
            return daemon, screen

        daemon, screen = start()
        cookie = join(port, screen.until(lambda view: view.get("join_code"))["join_code"], "Zoë")
        phone = stack.enter_context(closing(Phone(port, cookie)))
        screen.tap("timer")
        phone.until(lambda view: view["clock"]["state"] == "running")
        for _ in range(3):
            screen.tap("right")
        assert phone.until(lambda view: view["board"]["chain"] == 200)["faults"] == []
        quizring("backup", tmp_path / "backup.zip", "--state-dir", state)
        findings = subprocess.run([*QUIZRING, "doctor", "--state-dir", state], capture_output=True).stdout
        # Wine lacks a function that listing the serial ports needs.
        assert b"It answers" in findings and set(re.findall(rb"FAULT (\w+)", findings)) <= {b"pico"}
        daemon.kill()
        daemon.wait(PATIENCE_S)

        _daemon, screen = start()
        view = screen.until(lambda view: view.get("join_code"))
        assert (view["clock"]["state"], view["board"]["chain"]) == ("paused", 200)
        with closing(Phone(port, cookie)) as phone:
            assert phone.view["board"]["chain"] == 200
        assert "Restored" in quizring("restore", tmp_path / "backup.zip", "--state-dir", state)
        assert screen.until(lambda view: "restored" in (view["notice"] or ""))


def test_a_pack_in_play_can_be_added_to_and_removed(sitting, tmp_path):
    sheet, place = tmp_path / "own.csv", ("--state-dir", sitting.state_dir)
    for first in (0, 20):
        rows = (f"What follows {number}?,{number + 1}\n" for number in range(first, first + 20))
        sheet.write_text("question,answer\n" + "".join(rows))
        assert f"{first + 20} in all" in quizring("questions", "import", sheet, *place)
        board = sitting.board("game weakest-link questions=own; do start; do right", "host")
        assert board["question"]["text"].startswith("What follows")
    quizring("questions", "remove", "own", *place)


def test_the_window_opens_and_leaves_with_its_daemon(tmp_path):
    command = [*QUIZRING, "--no-phones", "--state-dir", str(tmp_path)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as play:
        try:
            assert any("Showing on" in line for line in play.stderr)
            time.sleep(3)
        finally:
            play.kill()
        # This ends only when the window's process, which shares the pipe, has gone too.
        assert "Traceback" not in play.stderr.read()


def test_the_card_is_found_on_a_drive():
    """windows.sh has made an empty drive Q."""
    card = Path("Q:/")
    (card / "config.txt").touch()
    (card / "cmdline.txt").write_text("root=PARTUUID=1234-02\n")
    assert "The card is Q:" + os.sep in quizring("card", input="")
    for file in ("cmdline.txt", "quizring/setup/plant.sh", "quizring/setup/words.txt"):
        assert b"\r" not in (card / file).read_bytes()
