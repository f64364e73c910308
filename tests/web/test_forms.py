"""Forms that are left open, words typed at the last moment, and names that look alike."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.browser import NARROW, TABLET, button, layout_faults
from tests.web.room import eventually


def tap(page, *names):
    for name in names:
        button(page, name).tap()


@pytest.mark.journey
def test_an_open_form_follows_the_table_and_goes_with_its_round(room, screens):
    room.play("do start; do right; do right; do bank")
    host = screens.open("host")
    tap(host, "More", "Pot", "Pot: more")
    room.run_out()
    expect(host.get_by_role("textbox")).to_have_value("100")
    expect(host.get_by_text("This has just changed at the table")).to_be_visible()
    tap(host, "Pot: more", "Done")
    eventually(lambda: host.title() and room.show()["board"]["pot"] == 150)

    tap(host, "More", "Chips this round")
    room.play("do next")
    expect(host.get_by_text("Too late")).to_be_visible()
    expect(button(host, "Done")).to_have_count(0)

    tap(host, "More", "Set up a game")
    host.get_by_label("Seat 1", exact=True).fill("Anna")
    room.play("do rename Bob Robert")
    expect(host.get_by_label("Seat 2", exact=True)).to_have_value("Robert")
    expect(host.get_by_label("Seat 1", exact=True)).to_have_value("Anna")

    room.play("game kneipenquiz players=Ann,Bob")
    tap(host, "Back", "Enter this round's tiles")
    host.get_by_label("Green number", exact=True).first.fill("4")
    host.get_by_role("group", name="Tile 1").get_by_text("C: ").tap()
    expect(host.get_by_label("Green number", exact=True).first).to_have_value("4")


def test_an_offer_with_a_question_asks_it_and_a_knock_is_shown(room, screens):
    sent = []

    def relay(phone):
        def add(text):
            message = json.loads(text)
            if view := message.get("parts"):
                view["knock"] = True
                view.get("timer", {})["confirm"] = "Is everybody back?"
            phone.send(json.dumps(message))

        table = phone.connect_to_server()
        table.on_message(add)
        phone.on_message(lambda text: sent.append(json.loads(text).get("command")) or table.send(text))

    host = screens.open(
        "host", size=NARROW, before=lambda page: page.route_web_socket(re.compile("/ws"), relay)
    )
    assert layout_faults(host) == []
    expect(host.get_by_text("A phone is asking to pair")).to_be_visible()
    tap(host, "Start")
    expect(host.get_by_text("Is everybody back?")).to_be_visible()
    assert ["start"] not in sent
    tap(host, "Start")
    eventually(lambda: host.title() and list(filter(None, sent)) == [["start"]])


def test_what_was_typed_counts_when_the_host_finishes_early(room, screens):
    room.play("game kneipenquiz players=Ann,Bob; do start")
    ann = screens.open("Ann")
    for label, text in (("Answer 1", "New York"), ("Your secret answer", "Blue")):
        ann.get_by_label(label).press_sequentially(text)
    # By the page's own timers, so that a busy computer cannot decide it.
    ann.evaluate("new Promise((resolve) => setTimeout(resolve, 500))")
    room.play("do finish; do right; do right; do right; do right")
    card = room.show("host")["board"]["card"]
    assert (card[0]["written"], card[4]["answer"]) == ("New York", "Blue")


def test_long_names_are_shown_whole(room, screens):
    names = ["Grandmother Wilhelmina the elder", "Grandmother Wilhelmina the younger"]
    room.play(f'game weakest-link "players=Ann,{",".join(names)}"; do start')
    ann, board = screens.open("Ann", size=NARROW), screens.open(path="/board", size=TABLET)
    room.run_out()
    expect(ann.locator(".choice")).to_have_text(names)
    assert layout_faults(ann) == []
    room.play(f'game brand-quest "players={",".join(names)}"; do winner "{names[1]}"')
    expect(board.locator(".headline")).to_have_text(names[1])
    assert layout_faults(board) == []


def test_a_field_at_home_and_a_setting_still_ask_all_that_their_offers_do(room, screens):
    def relay(phone):
        def add(text):
            message = json.loads(text)
            for offer in message.get("parts", {}).get("offers") or []:
                if offer["command"] == ["gentle"]:
                    offer["confirm"] = "Really?"
                if offer["command"] == ["home", "join", "1"]:
                    offer["asks"].append(offer["asks"][0] | {"label": "Team"})
            phone.send(json.dumps(message))

        phone.connect_to_server().on_message(add)

    room.play("do home")
    host = screens.open("host", before=lambda page: page.route_web_socket(re.compile("/ws"), relay))
    host.get_by_label("Name at podium 1").fill("Eve")
    tap(host, "Join at podium 1")
    expect(host.get_by_label("Name", exact=True)).to_have_value("Eve")
    expect(host.get_by_label("Team")).to_be_visible()

    tap(host, "Back", "More")
    host.locator(".setting", has_text="Gentle").get_by_role("button", name="On").tap()
    expect(host.get_by_text("Really?")).to_be_visible()
    assert not room.show()["gentle"]


def test_the_warning_that_a_long_form_has_changed_is_in_view(room, screens):
    room.play("game kneipenquiz players=Ann,Bob")
    host = screens.open("host", size=NARROW)
    tap(host, "More", "Enter this round's tiles")
    button(host, "Done").scroll_into_view_if_needed()
    room.play("do tiles A:1/3 B:2/4 owl:2 C:1/2 D:0/3")
    expect(host.get_by_text("This has just changed at the table")).to_be_in_viewport(ratio=1)


def test_the_brand_quest_shows_the_lap_and_old_payments_leave_the_buttons_in_view(room, screens):
    room.play("game brand-quest players=Ann,Bob board=house" + "; do receive Ann 10" * 8)
    ann = screens.open("Ann", size=NARROW)
    expect(ann.locator(".lap")).to_contain_text("Lap 1")
    expect(ann.locator(".card li")).not_to_have_count(0)
    expect(ann.locator(".podium-button")).to_be_in_viewport(ratio=1)
    assert layout_faults(ann) == []
