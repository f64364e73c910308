"""The quiz editor: a whole quiz in a real browser, and what its routes keep and refuse."""

import io
import json
import wave
from contextlib import closing
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

from pi_app.questions import store
from pi_app.questions.card import Card
from pi_app.store.backup.packing import back_up
from tests.web.browser import NAME, NARROW, Screens, button, layout_faults
from tests.web.room import Room, eventually

# The question, the answer, the wrong choices, and a file.
QUIZ = [
    ("Where was Grandma born?", "Leeds", ["York", "Hull", "Bath"], None),
    ("What was her first pet?", "A goat", ["A cat"], None),
    ("Which flower does she grow?", "Dahlia", [], None),
    ("What does she bake on Sundays?", "Scones", [], None),
    ("Which instrument did she play?", "Tuba", [], None),
    ("Who taught her to drive?", "Her aunt", [], None),
    ("What colour was her first car?", "Red", ["Blue", "Green"], "tomato"),
    ("Which <i>sea</i> is this?", "The Baltic", [], "steelblue"),
    ("Where did she get married?", "In a forest", [], "seagreen"),
    ("Which song did she dance to?", "The long note", [], "song"),
]


def photo(colour):
    Image.new("RGB", (400, 300), colour).save(file := io.BytesIO(), "JPEG")
    return {"name": "IMG_1.JPG", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def song():
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(range(100, 140)) * 800)
    return {"name": "song.wav", "mimeType": "audio/wav", "buffer": file.getvalue()}


def at_home(state_dir):
    room = Room(state_dir, names=(NAME,)).ready()
    room.play("do home; do home join 1 Ann; do home join 2 Bob")
    return closing(room)


def write(host):
    button(host, "Write a quiz").tap()
    host.get_by_label("Name of the quiz").fill("Grandma's 80th")
    button(host, "Begin a new quiz").tap()
    for number, (question, answer, wrong, file) in enumerate(QUIZ, 1):
        if title := {1: "Early days", 7: "Look and listen"}.get(number):
            button(host, "Add a round").tap()
            host.keyboard.insert_text(title)
        button(host, "Add a question").tap()
        host.get_by_label("Question", exact=True).fill(question)
        if number == 2:
            host.reload()
            expect(host.locator(".tv-sketch")).to_contain_text(question)
        host.get_by_label("Right answer").fill(answer)
        for at, text in enumerate(wrong, 1):
            host.get_by_label(f"Wrong choice {at}").fill(text)
        if file == "song":
            host.get_by_label("Add a song").set_input_files(song())
            host.get_by_label("Start at").fill("0:03")
            button(host, "Use this part").tap()
            host.wait_for_function("() => document.querySelector('audio').duration < 2")
        elif file:
            host.get_by_label("Add a photo").set_input_files(photo(file))
            button(host, "Remove the photo").wait_for()
        if number in (6, 10):
            assert layout_faults(host) == []
            button(host, "Done").tap()


def play_to_the_end(room, host):
    """Returns the rounds' titles, and each question with its choices and media."""
    host.get_by_role("button", name="Play my quiz").tap()
    button(host, "Start round 1").wait_for()
    asked = []
    while (view := room.show("host"))["phase"] != "over":
        if view["phase"] != "question":
            room.play("do next")
            continue
        board = view["board"]
        asked.append([board[name] for name in ("title", "question", "answer", "choices", "media")])
        assert not board["media"] or room.request("GET", board["media"]["url"]).status == 200
        room.rig.call(lambda answer=board["answer"]: room.table.run(("answer", "Ann", answer)))
        room.play("do finish")
    assert (view["board"]["winners"], view["board"]["players"][0]["points"]) == (["Ann"], 10)
    return asked


@pytest.mark.journey
def test_a_quiz_is_written_printed_played_exported_and_played_on_another_quizring(tmp_path, chromium):
    with at_home(tmp_path / "first") as room, closing(Screens(chromium, room)) as screens:
        host = screens.open("host", size=NARROW)
        loaded = host.evaluate("performance.getEntriesByType('resource').map(({name}) => name).join()")
        assert "editor" not in loaded
        write(host)
        button(host, "Move down: Question 1").tap()
        assert layout_faults(host) == []
        with host.expect_download() as download:
            button(host, "Export as a ZIP").tap()
        download.value.save_as(exported := tmp_path / download.value.suggested_filename)

        button(host, "Print").tap()
        expect(host.locator(".paper")).to_contain_text("→ Dahlia")
        button(host, "The picture round").tap()
        expect(host.locator(".paper img")).to_have_count(3)
        button(host, "Answer sheet").tap()
        expect(host.locator(".paper li")).to_have_count(10)
        assert [host.pdf(format=size).count(b"/Type /Page\n") for size in ("A4", "Letter")] == [1, 1]
        button(host, "Back").tap()
        first = play_to_the_end(room, host)
        assert screens.errors == []
    assert [row[1] for row in first] == [row[0] for row in (QUIZ[1], QUIZ[0], *QUIZ[2:])]
    assert [row[0] for row in first] == ["Early days"] * 6 + ["Look and listen"] * 4
    assert [row[4]["kind"] for row in first[6:]] == ["picture"] * 3 + ["sound"]

    with at_home(tmp_path / "second") as room, closing(Screens(chromium, room)) as screens:
        host = screens.open("host", size=NARROW)
        for name in ("More", "Add questions"):
            button(host, name).tap()
        host.get_by_label("Choose a file").set_input_files(exported)
        button(host, "Import").tap()
        host.get_by_text("They are in the pack").wait_for()
        host.reload()
        assert play_to_the_end(room, host) == first


def cards_of(state_dir, pack_id):
    with store.opened(state_dir / "packs", pack_id) as pack:
        return [placed.card for placed in pack.cards()], pack.credits()


def test_an_edit_keeps_all_else_and_half_written_questions_come_back_from_a_backup(room, tmp_path):
    state_dir, host = room.rig.parts.state_dir, room.cookie("host")
    cards = [
        Card("How high?", "8849", (), "Hills", "hard", "final", "estimate", "50", "Metres", round="Far"),
        Card("Who?", "(The) owl", tuple("abcde"), shown="Owl", accept=("Hooter",), ask="type", round="Near"),
        Card("Name a fruit", "", kind="prompt", language="en", round="Near"),
    ]
    store.import_cards(state_dir / "packs", "club", cards, credit="By the club")
    entries = json.loads(room.request("GET", "/quizzes/club", cookie=host).body)["entries"]
    sent = room.request("POST", "/quizzes/club/media?name=a.jpg", photo("red")["buffer"], host)
    half = {"key": "half", "item": {"question": "Wha", "media": json.loads(sent.body)["name"]}}
    changed = {"key": entries[3]["key"], "item": entries[3]["item"] | {"question": "Who hoots?"}}
    edits = [half | {"after": entries[1]["key"]}, changed]
    assert [room.post("/quizzes/club/edits", host, edits=edits).status for _again in range(2)] == [200, 200]

    back_up(state_dir, tmp_path / "backup.zip")
    with ZipFile(tmp_path / "backup.zip") as backup:
        backup.extractall(restored := tmp_path / "restored")
    with closing(Room(restored).ready()) as other:
        cards[1] = cards[1]._replace(question="Who hoots?")
        eventually(lambda: cards_of(restored, "club") == (cards, ["By the club"]))
        host = other.cookie("host")
        again = json.loads(other.request("GET", "/quizzes/club", cookie=host).body)["entries"]
        assert again.pop(2) == half
        assert [entry["key"] for entry in again] == [entry["key"] for entry in entries]
        assert other.request("GET", f"/quizzes/club/media/{half['item']['media']}", cookie=host).status == 200
        other.play("do home; do home join 1 Ann; do home pick; do home pick quiz-night; do home pick own")
        assert other.show()["board"]["title"] == "Far"
        assert other.post("/quizzes/club/remove", host).status == 200
        assert list((restored / "packs").iterdir()) == []


def test_only_the_host_writes_and_bad_input_is_refused_by_name(room):
    host, ann = room.cookie("host"), room.cookie("Ann")
    assert json.loads(room.post("/quizzes", host, title="Pub").body) == {"pack": "pub-2"}
    routes = [("GET", path) for path in ("", "/pub-2", "/pub-2/export", "/pub-2/media/a.jpg")]
    routes += [
        ("POST", path) for path in ("", "/pub-2/edits", "/pub-2/save", "/pub-2/remove", "/pub-2/media")
    ]
    for cookie in (ann, None):
        assert {room.request(how, f"/quizzes{path}", cookie=cookie).status for how, path in routes} == {403}
    assert room.post("/quizzes/pub/edits", host, edits=[]).status == 404
    for name, value in {"seconds": "soon", "media": "../a.jpg", "wrong": "a", "answer": "a" * 9999}.items():
        answer = room.post("/quizzes/pub-2/edits", host, edits=[{"key": "a", "item": {name: value}}])
        assert (answer.status, answer.body.decode().split()[0]) == (400, name)
    lost = {"key": "a", "item": {"answer": "Gran", "media": "0" * 24 + ".jpg"}}
    room.post("/quizzes/pub-2/edits", host, edits=[lost])
    assert json.loads(room.request("GET", "/quizzes/pub-2", cookie=host).body)["entries"] == [lost]
    broken = room.request("POST", "/quizzes/pub-2/media?name=gran.jpg", b"not a photo", host)
    assert (broken.status, broken.body[:20]) == (422, b"gran.jpg: is damaged")
