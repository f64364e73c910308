"""The phones' main journey in other browsers than Chromium. browsers.sh runs it."""

import os
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.system.webdriver import Firefox, WebKit
from tests.web.room import Room

PICTURES = Path(os.environ["QUIZRING_SYSTEM_DIR"])
HOST = os.environ["QUIZRING_LAN_ADDRESS"]


def tap(phone, name):
    # The page ignores a tap on a button that has only just appeared.
    time.sleep(1)
    phone.tap(name)


@pytest.mark.parametrize("browser", [Firefox, WebKit])
def test_a_host_and_a_player_pair_play_a_round_vote_and_reveal(tmp_path_factory, browser):
    with ExitStack() as stack:
        room = stack.enter_context(closing(Room(tmp_path_factory.mktemp("state"), lan=True))).ready()
        room.play("game weakest-link players=Ann,Bob,Cat")
        room.rig.call(lambda: room.table.set_screen(False))
        host, ann = (stack.enter_context(closing(browser(tmp_path_factory.mktemp("phone")))) for _ in "12")
        for phone, button, role in ((host, "timer", "Host"), (ann, "podium1", "Ann")):
            phone.visit(f"http://{HOST}:{room.port}/")
            assert not phone.script("return isSecureContext")
            tap(phone, "Join the game")
            tap(phone, "No screen? Pair by colours")
            if not room.table.phones.is_open:
                phone.sees("Open the menu at the table")
                room.open_pairing()
            phone.sees("Does the ring show these colours?")
            room.press(button)
            phone.sees(role, ".role")

        tap(ann, "I start")
        host.sees("Ann", ".headline")
        tap(host, "Start")
        for mark, turn in (("Right", "Bob"), ("Right", "Cat"), ("Wrong", "Ann"), ("Undo", "Cat")):
            tap(host, mark)
            host.sees(turn, ".headline")
        tap(host, "Bank")
        ann.sees("£100")
        host.save_picture(PICTURES / f"{browser.__name__}-host.png")

        room.run_out()
        tap(ann, "Bob")
        host.sees("Has voted")
        ann.visit(f"http://{HOST}:{room.port}/")
        ann.sees("Ann", ".role")
        ann.save_picture(PICTURES / f"{browser.__name__}-player.png")
        tap(ann, "Reveal")
        for podium in ("podium2", "podium3"):
            room.press(podium)
        host.sees("Voted for Bob")
        for phone in (host, ann):
            assert phone.script("return document.documentElement.scrollWidth <= innerWidth")
