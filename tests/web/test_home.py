"""Home, short questions and the coaching, on the host's phone, a seat's and the scoreboard."""

import pytest
from playwright.sync_api import expect

from tests.web.browser import NARROW, TABLET, button, layout_faults


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.tap()


@pytest.mark.journey
def test_the_host_begins_a_match_from_home_and_the_scoreboard_teaches_it(room, screens):
    host, ann = screens.open("host", size=NARROW), screens.open("Ann", size=NARROW)
    board = screens.open(path="/board", size=TABLET)

    def all_show(text):
        for page in (host, ann, board):
            expect(page.locator("body")).to_contain_text(text)
            assert layout_faults(page) == [], text

    tap(host, "More", "Home", "Join at podium 1")
    host.get_by_label("Name at podium 3").fill("Wilhelmina")
    tap(host, "Join at podium 3", "Wilhelmina is a child")
    room.play("do home join 3 Dev; do home join 4")
    tap(host, "Remove: Dev")
    all_show("Wilhelmina")
    expect(ann.get_by_role("timer")).to_have_count(0)
    for page in (ann, board):
        page.wait_for_selector(".poster img")
        assert page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")

    room.rig.call(lambda: [room.table.key(key) for key in ("left", "previous")])
    expect(board.locator(".cells")).to_contain_text("Spell a name")
    host.get_by_label("Name", exact=True).fill("Eve")
    tap(host, "Done", "Choose a game")
    all_show("Kneipenquiz")
    tap(host, "Weakest Link", "Options", "Rounds: 10")
    for name in ("7", "Play"):
        button(host, name).tap()
    expect(board.locator(".lesson")).to_contain_text("I got it wrong")
    view = room.show()
    assert [tuple(seat.values()) for seat in view["seating"]] == [
        ("Ann", 1, False),
        ("Wilhelmina", 3, True),
        ("Eve", 4, False),
    ]
    assert (view["board"]["rounds"], view["kit"]["own"], layout_faults(board)) == (7, True, [])

    room.play("do start; do right")
    expect(board.locator(".presses li")).to_have_text(["Wilhelmina3TapRight", "3HoldWrong", "3Tap twiceBank"])
    expect(board.locator(".podium .number")).to_have_text(["1", "3", "4"])
    room.rig.set_button("podium1", True)
    room.rig.set_button("podium4", True)
    expect(board.locator(".filling")).to_contain_text("Keep holding: Undo")


def test_a_reader_marks_and_the_strongest_link_breaks_a_tie_whose_picture_stays(room, screens):
    room.play("game weakest-link players=Ann,Bob,Cat master=rotate questions=starter; do start")
    ann, board = screens.open("Ann", size=NARROW), screens.open(path="/board", size=TABLET)
    expect(ann.locator(".answer")).to_have_text(room.show("seat Ann")["board"]["question"]["answer"])
    assert layout_faults(ann) == []
    tap(ann, "Right")
    expect(ann.locator(".headline")).to_have_text("Cat")
    expect(board.locator(".answer")).to_have_count(0)

    room.play("game weakest-link players=Ann,Bob,Cat rounds=1; do start; do right")
    room.run_out()
    expect(ann.get_by_text("Who is the weakest link?")).to_be_visible()
    expect(button(ann, "Reveal")).to_have_count(0)
    room.play(
        "do vote Ann Bob; do vote Bob Cat; do vote Cat Ann; do reveal Ann; do reveal Bob; do reveal Cat"
    )
    ann.locator(".offer", has_text="A tie").get_by_role("button", name="Cat").tap()
    expect(board.locator(".stat", has_text="Takes the token")).to_contain_text("Cat")
    expect(board.locator(".prompt")).to_have_text("Cat is the weakest link. On to the final")
    expect(board.get_by_role("timer")).to_have_count(0)


def test_the_host_is_reminded_of_forgotten_tiles_and_gives_the_owls_result(room, screens):
    a_round = "do start; do finish" + "; do right" * 5
    room.play(f"game kneipenquiz players=Ann; do tiles A:1/3 B:2/4 owl:2 C:1/2 D:0/3; {a_round}")
    room.play("do start; do finish")
    host = screens.open("host", size=NARROW)
    expect(button(host, "Enter this round's tiles")).to_be_in_viewport(ratio=1)
    room.play("; ".join(["do right"] * 5 + [a_round] * 3))
    tap(host, "The owl won")
    expect(button(host, "The owl won")).to_have_count(0)
    expect(host.get_by_text("Round 2 had no tiles")).to_be_visible()
    expect(host.get_by_label("The race")).to_have_count(0)
    assert room.show()["board"]["result"] == "won"
    room.play("do home")
    expect(host.locator(".stat", has_text="Ann")).to_contain_text("1 won of 1")


def test_a_seat_s_phone_shows_the_league_and_its_records(room, screens):
    ann = screens.open("Ann", size=NARROW)
    room.play("game weakest-link 'players=Ann,<b>Bob' rounds=1; do start; do right; do bank")
    room.run_out()
    room.play("do token Ann; " + "; ".join(["do right; do wrong"] * 3))
    tap(ann, "More", "The league")
    for text in ("<b>Bob", "1 won of 1", "0 won of 1", "Biggest bank"):
        expect(ann.locator("main")).to_contain_text(text)
    expect(ann.locator(".row", has_text="Biggest bank")).to_contain_text("Ann, <b>Bob")
    assert layout_faults(ann) == []


def test_the_setup_form_starts_from_home_and_no_typed_name_is_lost_in_silence(room, screens):
    room.play("do home; do home join 1 Dev")
    host = screens.open("host")
    host.get_by_label("Name at podium 2").fill("Eve")
    tap(host, "More", "Set up a game")
    for seat, name in enumerate(("Dev", "Eve"), 1):
        expect(host.get_by_label(f"Seat {seat}", exact=True)).to_have_value(name)

    tap(host, "Back", "Back")
    host.get_by_label("Name at podium 3").fill("Fay")
    tap(host, "Choose a game")
    expect(host.locator(".party li")).to_have_text(["Dev", "Eve", "Fay"])

    tap(host, "Back")
    host.get_by_label("Name at podium 4").fill("Gus")
    room.play("do home pick")
    expect(host.get_by_text("Typed, but not joined: Gus")).to_be_visible()
