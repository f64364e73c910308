"""Draws the pictures of the phone pages: `python -m tests.web.pictures`."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.web.browser import NAME, Screens, button, launch
from tests.web.room import Room
from tests.web.test_editor import write

FOLDER = Path(__file__).parents[2] / "docs" / "img"
SIZE = (360, 720)


def save(page, name):
    page.wait_for_timeout(400)
    page.screenshot(path=FOLDER / f"phone-{name}.png")


def draw(room, screens):
    room.play("game weakest-link players=Ann,Bob,Cat,Dev questions=starter")
    host, ann = screens.open("host", size=SIZE), screens.open("Ann", size=SIZE)
    board = screens.open(path="/board", size=(900, 620))
    room.play("do start; do right; do right; do bank; do wrong; do right; do right; do right; wait 13")
    save(host, "console")
    save(board, "scoreboard")
    room.run_out()
    room.play("do vote Ann Cat; do vote Bob Dev")
    save(ann, "vote")
    room.play("game kneipenquiz players=Ann,Bob,Cat tiles=house; do start")
    room.play("do write 1 Lisbon; do write 2 1969")
    save(ann, "sheet")


def draw_quiz_night(room, screens):
    room.play("do home")
    guest = screens.open(path=f"/#{room.show()['join_code']}", size=SIZE)
    guest.get_by_label("Your name").fill("The Night Owls")
    save(guest, "join")
    room.play("game quiz-night players=Ann,Bob,Cat answers=choices; do next; do pick Bob 2")
    save(screens.open("Ann", size=SIZE), "answer")
    save(screens.open("host", size=SIZE), "host")


def draw_editor(room, screens):
    room.play("do home")
    host = screens.open("host", size=SIZE)
    write(host)
    host.locator("main").evaluate("main => main.scrollTo(0, 0)")
    host.wait_for_function("() => !document.getAnimations().length")
    save(host, "editor")
    host.get_by_text("Where was Grandma born?").tap()
    host.set_viewport_size({"width": 1000, "height": 720})
    button(host, "Done").wait_for()
    save(host, "editor-question")


if __name__ == "__main__":
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Room(Path(folder), names=(NAME,)).ready()) as room,
        sync_playwright() as playwright,
    ):
        screens = Screens(launch(playwright), room)
        draw_quiz_night(room, screens)
        draw(room, screens)
        draw_editor(room, screens)
