"""A question's picture and song in play: who can fetch them, and where they are seen and heard."""

import urllib.request
from contextlib import closing
from urllib.error import HTTPError

import pytest

from pi_app.cli import main
from pi_app.platform.sdl import pygame
from pi_app.render.tv.still import still
from pi_app.render.tv.toolkit import photos
from tests.questions.test_media import BLUE, QUIZ, RED, zipped
from tests.sitting import Sitting
from tests.web.browser import NAME, Screens, button, layout_faults
from tests.web.room import Room, eventually

ALBUM = "game quiz-night players=Ann,Bob quiz=album"
_NOTE_SONGS = """window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...given) {
  window.heard.push(this.buffer.getChannelData(0).some((level) => level > 0.47));
  start.apply(this, given);
};"""


@pytest.fixture
def state(tmp_path):
    (tmp_path / "album.zip").write_bytes(zipped(QUIZ))
    main(["questions", "import", str(tmp_path / "album.zip"), f"--state-dir={tmp_path / 'state'}"])
    photos.use_packs(tmp_path / "state" / "packs")
    return tmp_path / "state"


@pytest.fixture
def room(state):
    with closing(Room(state, names=(NAME,)).ready()) as room:
        room.play(ALBUM)
        yield room


def status(room, url):
    try:
        with urllib.request.urlopen(f"http://127.0.0.1:{room.port}{url}") as answer:
            return answer.status
    except HTTPError as error:
        with error:
            return error.code


def shows(view, colour):
    picture = still(view, (480, 270))
    return pygame.mask.from_threshold(picture, colour, (6, 6, 6)).count() > 200


def test_an_address_works_only_while_its_question_is_up(room):
    room.play("do next; do finish")
    asked, answer = (room.show()["board"][key]["url"] for key in ("media", "answer_media"))
    assert (status(room, asked), status(room, answer)) == (200, 200)
    room.play(ALBUM)
    assert (status(room, asked), status(room, answer)) == (404, 404)
    room.play("do next")
    assert (status(room, asked), status(room, answer)) == (200, 404)


@pytest.mark.journey
def test_a_phone_shows_the_picture_and_the_board_plays_the_song(room, chromium):
    with closing(Screens(chromium, room)) as screens:
        ann = screens.open("Ann")
        board = screens.open(path="/board", size=(640, 360), before=lambda p: p.add_init_script(_NOTE_SONGS))
        button(board, "Sound and full screen").tap()
        room.play("do next")
        eventually(lambda: ann.locator("img.media").evaluate("picture => picture.naturalWidth") == 60)
        assert layout_faults(ann) == []
        room.play("do finish; do next; do finish; do next; do next")
        ann.locator("audio").evaluate("song => song.play()")
        eventually(lambda: any(board.evaluate("heard")))
        assert screens.errors == []


@pytest.mark.parametrize(
    ("game", "start"),
    [
        ("quiz-night", "do next"),
        ("buzzer", "tap timer; wait 1"),
        ("weakest-link", "do start"),
        ("kneipenquiz", "do start"),
    ],
)
def test_the_tv_shows_the_picture_in_each_game(state, tmp_path, game, start):
    (tmp_path / "one.zip").write_bytes(zipped({"Oma.jpg": QUIZ["Quiz/Photos/oma.JPG"]}))
    main(["questions", "import", str(tmp_path / "one.zip"), f"--state-dir={state}"])
    with closing(Sitting(state)) as sitting:
        assert not sitting.play(f"game {game} players=Ann,Bob,Cat questions=one")["board"].get("media")
        view = sitting.play(start)
    assert view["board"]["media"]["kind"] == "picture" and shows(view, RED) and not shows(view, BLUE)


def test_an_evening_has_a_round_of_pictures_and_one_of_tunes(tmp_path):
    with closing(Sitting(tmp_path)) as sitting:
        sitting.play("game quiz-night players=Ann rounds=6 length=1")
        boards = []
        for _round in range(6):
            boards.append(sitting.board("do next"))
            sitting.play("do finish; do next")
    kinds = [board["media"] and board["media"]["kind"] for board in boards]
    assert kinds == [None, None, "picture", None, "sound", None]
