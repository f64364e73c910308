"""Quiz night on phones: an evening in a real browser, and what goes over the wire."""

import json
import threading
from contextlib import closing

import pytest

from tests.games.quiz_night.conftest import state_with_quiz  # noqa: F401
from tests.web.browser import NAME, Screens, button, layout_faults
from tests.web.room import Room

OURS = "game quiz-night players=Ann,Bob,Cat quiz=ours seconds=0"


@pytest.fixture
def pub(state_with_quiz):  # noqa: F811
    with closing(Room(state_with_quiz, names=(NAME,)).ready()) as room:
        room.play(OURS)
        yield room


@pytest.mark.journey
def test_an_evening_with_three_phones_and_a_host(pub, chromium):
    def look(*pages):
        assert [layout_faults(page) for page in pages] == [[]] * len(pages)

    def type_in(page, text):
        page.get_by_role("textbox").fill(text)
        button(page, "Done").tap()
        page.get_by_text(f"Your answer is in: {text}").wait_for()

    with closing(Screens(chromium, pub)) as screens:
        host, ann, bob, cat = (screens.open(role) for role in ("host", "Ann", "Bob", "Cat"))
        button(ann, "Joker: this round counts double").tap()
        button(ann, "Joker: this round counts double").last.tap()
        ann.get_by_text("Your joker is on this round").wait_for()
        button(host, "Start round 1").tap()
        ann.get_by_role("button", name="Ferret").tap()
        bob.get_by_role("button", name="Pony").tap()
        host.get_by_text("Still to answer (1): Cat").wait_for()
        look(host, ann)
        cat.get_by_role("button", name="Ferret").tap()
        ann.get_by_text("Right +2").wait_for()
        look(ann, bob)

        button(host, "Go on").tap()
        cat.get_by_role("textbox").fill("Mon")
        cat.reload()
        assert cat.get_by_role("textbox").input_value() == "Mon"
        type_in(bob, "Monet")
        type_in(cat, "monet")
        button(host, "Close the question").tap()
        button(host, "Accept “Monet”").wait_for()
        look(host, bob)
        button(host, "Accept “Monet”").tap()
        cat.get_by_text("Right +1").wait_for()

        button(host, "Go on").tap()
        button(host, "Start round 2").wait_for()
        look(host, bob)
        button(host, "Start round 2").tap()
        type_in(cat, "41")
        button(host, "Close the question").tap()
        button(host, "Go on").tap()
        bob.get_by_text("Cat wins").first.wait_for()
        look(host, cat)
        assert screens.errors == []


def test_an_answer_is_acknowledged_only_from_the_disk_and_the_table_plays_on_meanwhile(pub, monkeypatch):
    pub.play("do next")
    ann, database, is_free = pub.phone("Ann"), pub.rig.runtime.saver._database, threading.Event()
    write = database.write
    monkeypatch.setattr(database, "write", lambda changes: is_free.wait(10) and write(changes))
    ann.send(type="do", id="1", step=ann.view["step"], command=["pick", "Ann", "1"])
    ann.until(lambda view: view["board"]["players"][0]["answered"])
    ann.send(type="ping")
    ann.next("pong")
    assert b'"done"' not in ann.heard
    is_free.set()
    assert ann.next("done")["refused"] is None


def test_a_page_is_sent_only_what_has_changed_and_no_other_team_s_answer(pub):
    pub.play("do next; do finish; do next")
    ann, bob = pub.phone("Ann"), pub.phone("Bob", path="/ws?parts")
    assert json.loads(bob.heard)["parts"]["own_board"]["me"]["name"] == "Bob"
    assert ann.do("answer", "Ann", "Vermeer") is None
    while not (parts := bob.next("parts")["parts"]).get("board"):
        pass
    assert parts["board"]["players"][0]["answered"] and not {"offers", "blocks", "seating"} & set(parts)
    assert b"Vermeer" not in bob.heard and b"Monet" not in bob.heard


def test_a_late_answer_is_told_so(pub):
    pub.play("do next")
    ann = pub.phone("Ann")
    pub.play("do finish")
    assert ann.do("pick", "Ann", "1") == "Too late: the game has moved on"
