"""A browser at /board is the TV."""

import http.client
import io
import json

import pytest
from playwright.sync_api import expect

from pi_app.platform.sdl import pygame
from pi_app.render.tv.still import still
from pi_app.web import limits
from tests.web.browser import button
from tests.web.room import eventually

_COUNT_SOUNDS = """window.heard = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...given) { window.heard++; start.apply(this, given); };"""


def _difference(page, view):
    """From the pygame screen, as the mean over every pixel's colours."""
    seen = pygame.image.load(io.BytesIO(page.screenshot()))
    own = still(view | {"kit": view["kit"] | {"ring": True}}, seen.get_size())
    one, other = (
        pygame.image.tobytes(pygame.transform.smoothscale(s, (160, 90)), "RGB") for s in (seen, own)
    )
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) / len(one)


def test_it_has_the_tvs_picture_and_after_a_tap_its_sounds(room, screens):
    board = screens.open(path="/board", size=(1280, 720), before=lambda p: p.add_init_script(_COUNT_SOUNDS))
    expect(board.locator("canvas.tv")).to_be_visible(timeout=15_000)
    room.play("do start; do pause")
    assert board.evaluate("heard") == 0
    button(board, "Sound and full screen").tap()
    eventually(lambda: room.play("do resume; do pause") or board.evaluate("heard"))
    eventually(lambda: _difference(board, room.show()) < 1.5)


@pytest.fixture
def first_frame(room):

    opened = []

    def ask(cookie):
        opened.append(line := http.client.HTTPConnection("127.0.0.1", room.port, timeout=20))
        line.request("GET", "/board/picture?height=720", headers={"Cookie": f"quizring={cookie}"})
        answer = line.getresponse()
        return (
            next(json.loads(text) for text in answer if text.strip())
            if answer.status == 200
            else answer.status
        )

    yield ask
    for line in opened:
        line.close()


def test_only_a_screen_that_is_let_in_draws_the_code_and_strangers_cannot_keep_it_out(
    room, first_frame, monkeypatch
):
    monkeypatch.setattr(limits, "BOARD_PICTURES", 1)
    room.rig.call(lambda: room.table.set_device(address="http://quizring.test:8737/"))
    room.play("do home")
    screen = room.cookie()
    assert room.post("/join/screen", screen).status == 202
    room.play("do allow 1")
    strangers = first_frame(room.cookie())
    assert first_frame(room.cookie()) == 503
    assert not room.table.device.has_board
    assert first_frame(screen)["new"] != strangers["new"]
    assert room.table.device.has_board
