"""The pages in Chromium, tapped as people would."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browser import NARROW, TABLET, Wifi, button, layout_faults
from tests.web.room import eventually

MARKUP = "<img src=x onerror=alert(1)>"
TAP_AS_THE_TIMER_CHANGES = """() => {
  const timer = document.querySelector(".key.timer");
  new MutationObserver((_changes, watch) => {
    watch.disconnect();
    timer.click();
  }).observe(timer, { characterData: true, subtree: true });
}"""


def seat(room, name, who="host"):
    return next(player for player in room.show(who)["board"]["players"] if player["name"] == name)


def podium(page, name):
    return page.locator(".podium", has=page.locator("b", has_text=name))


def test_a_host_and_three_players_pair_play_a_round_vote_and_reveal(room, screens):
    host, players = screens.open(), {name: screens.open(name) for name in ("Ann", "Bob", "Cat")}
    assert not host.evaluate("isSecureContext")
    room.rig.call(lambda: room.table.set_screen(False))
    button(host, "Join the game").tap()
    button(host, "No screen? Pair by colours").tap()
    expect(host.get_by_text("Open the menu at the table")).to_be_visible()
    room.open_pairing()
    expect(host.get_by_text("Does the ring show these colours?")).to_be_visible()
    room.press("timer")

    button(players["Bob"], "I start").tap()
    expect(host.locator(".headline")).to_have_text("Bob")
    button(host, "Start").tap()
    expect(button(host, "Right")).to_be_enabled()
    place = button(host, "Right").bounding_box()
    for mark, turn in (("Right", "Cat"), ("Right", "Ann"), ("Wrong", "Bob"), ("Undo", "Ann")):
        host.locator(".key", has_text=re.compile(f"^{mark}")).tap()
        expect(host.locator(".headline")).to_have_text(turn)
    button(host, "Bank").tap()
    expect(players["Cat"].locator(".stat", has_text="Banked")).to_contain_text("£100")
    expect(podium(host, "Ann").locator(".chip")).to_have_text(["0", "0", "1"])
    expect(podium(players["Cat"], "Ann").get_by_label("Secret")).to_be_visible()

    # A thumb that was on its way to Pause must not skip the vote.
    host.evaluate(TAP_AS_THE_TIMER_CHANGES)
    room.run_out()
    expect(button(host, "Next round")).to_be_visible()
    assert button(host, "Right").bounding_box() == place
    for voter, choice in (("Ann", "Bob"), ("Bob", "Ann"), ("Cat", "Ann")):
        button(players[voter], choice).tap()
        expect(button(players[voter], choice)).to_have_attribute("aria-pressed", "true")
    expect(podium(host, "Cat")).to_contain_text("Has voted")
    assert layout_faults(host) + layout_faults(players["Ann"]) == []
    expect(host.get_by_text("Voted for")).to_have_count(0)
    button(players["Cat"], "Reveal").tap()
    expect(podium(players["Bob"], "Cat")).to_contain_text("Voted for Ann")
    button(players["Ann"], "Reveal").tap()
    podium(host, "Bob").tap()
    expect(players["Bob"].locator(".stat", has_text="Takes the token")).to_contain_text("Ann")
    assert (room.show()["round"], seat(room, "Ann")["tokens"]) == (2, 1)


def test_a_phone_that_loses_its_wifi_says_so_and_its_last_tap_counts_once(room, screens):
    wifi = Wifi()
    room.play("do start")
    host = screens.open("host", before=wifi.fit)
    wifi.brings_replies = False
    button(host, "Right").tap()
    host.evaluate("dispatchEvent(new Event('offline'))")
    expect(host.get_by_text("Offline.")).to_be_visible()
    expect(button(host, "Right")).to_be_disabled()
    wifi.brings_replies = True
    host.evaluate("dispatchEvent(new Event('online'))")
    expect(host.get_by_text("Offline.")).to_be_hidden()
    expect(host.locator(".headline")).to_have_text("Bob")
    assert len(wifi.commands) > len(set(wifi.commands)) == 1
    assert [seat(room, name)["right"] for name in ("Ann", "Bob")] == [1, 0]
    host.reload()
    expect(host.locator(".role")).to_have_text("Host")


@pytest.mark.journey
def test_the_answer_sheet_keeps_what_is_typed_through_news_and_a_dead_network(room, screens):
    wifi = Wifi()
    room.play("game kneipenquiz players=Ann,Bob tiles=house; do start")
    ann = screens.open("Ann", before=wifi.fit)
    tiles = room.show()["board"]["tiles"]
    for number in (1, 3):
        ann.get_by_role("button", name=f"Tile {number}:").tap()
    eventually(lambda: ann.title() and room.show()["board"]["tiles"][:3] == tiles[2::-1])

    ann.get_by_label("Answer 1").tap()
    ann.keyboard.type("Bost")
    expect(ann.locator(".unsent")).to_have_count(0)
    room.play("do write 2 Seven; do write 1 New")
    expect(ann.get_by_label("Answer 2")).to_have_value("Seven")
    expect(ann.get_by_label("Answer 1")).to_have_value("New")
    wifi.is_up = False
    ann.keyboard.type(" York")
    expect(ann.get_by_text("Offline.")).to_be_visible()
    expect(ann.get_by_label("Answer 1")).to_be_focused()
    ann.get_by_label("Your secret answer").fill(MARKUP)
    wifi.is_up = True
    ann.evaluate("dispatchEvent(new Event('online'))")
    expect(ann.locator(".unsent")).to_have_count(0)
    assert layout_faults(ann) == []

    room.run_out()
    expect(ann.locator("input")).to_have_count(0)
    expect(ann.locator(".line.turn")).to_contain_text("The team: New York")
    room.play("do right; do right; do right; do right")
    expect(ann.locator(".line.turn .answer")).to_have_text(MARKUP)
    expect(ann.locator(".line.turn")).to_be_in_viewport()


@pytest.mark.journey
def test_the_host_sets_up_a_game_corrects_it_and_hands_over(room, screens):
    host = screens.open("host")
    room.cookie("Bob")
    for name in ("More", "Set up a game", "Kneipenquiz", "Move up: Seat 2"):
        button(host, name).tap()
    host.get_by_label("Seat 3", exact=True).fill(f"{MARKUP}, jr")
    button(host, "Seconds a round: less").tap()
    assert layout_faults(host) == []
    button(host, "Begin a new match").tap()
    expect(host.get_by_role("timer")).to_have_text("4:30")
    assert room.table.match.names == ["Bob", "Ann", f"{MARKUP}, jr"]

    button(host, "More").tap()
    expect(button(host, f"Rename {MARKUP}, jr")).to_be_visible()
    expect(host.locator("img")).to_have_count(0)
    assert layout_faults(host) == []
    host.get_by_role("slider").fill("35")
    button(host, "Shut down").tap()
    expect(host.get_by_text("Are you sure?")).to_be_visible()
    host.go_back()
    button(host, "Enter this round's tiles").tap()
    host.get_by_role("group", name="Tile 2").get_by_text("The owl").tap()
    button(host, "Yellow number: more").tap()
    assert layout_faults(host) == []
    button(host, "Done").tap()
    expect(host.locator(".tile")).to_have_count(5)
    assert (room.show()["board"]["tiles"][:2], room.table.preferences.volume) == (["A:1/3", "owl:2"], 35)

    room.play("do start; do write 1 Lisbon")
    expect(host.get_by_text("Lisbon")).to_be_visible()
    for name in ("More", "Hand over the host's role", "Bob"):
        button(host, name).tap()
    expect(host.get_by_text("That phone is not connected")).to_be_visible()
    button(host, "Hand over the host's role").tap()
    expect(button(host, "Join the game")).to_be_visible()
    assert "Lisbon" not in host.content()


@pytest.mark.journey
def test_a_player_rolls_buys_and_answers_and_the_scoreboard_follows(room, screens):
    room.play("game brand-quest players=Ann,Bob bank=device")
    ann, board = screens.open("Ann"), screens.open("host", path="/board", size=TABLET)
    button(ann, "Roll").tap()
    expect(board.get_by_label(re.compile("The die shows"))).to_be_visible()
    room.play("do undo; do roll 2; do land blockage; do roll 1; do land free")
    button(ann, "Start the quiz").tap()
    expect(ann.locator("button.option").first).to_be_visible()
    assert layout_faults(ann) == []
    ann.locator("button.option").first.tap()
    expect(board.locator(".mark .icon")).to_have_count(1)

    room.play("game brand-quest players=Ann,Bob board=house")
    room.play(f"do set place Ann {room.show()['board']['track'].index('red 1')}; do roll 1")
    button(ann, "Buy for €175").tap()
    expect(podium(board, "Ann")).to_contain_text("€625")
    # As on the TV, the way leads left from Start at the bottom right.
    start, second, opposite = (board.locator(".space").nth(at).bounding_box() for at in (0, 1, 28))
    assert start["x"] > second["x"] > opposite["x"] and start["y"] == second["y"] > opposite["y"]
    board.set_viewport_size({"width": 768, "height": 1024})
    eventually(lambda: layout_faults(board) == [])
    board.set_viewport_size({"width": 1024, "height": 768})
    expect(board.locator(".space.bought").get_by_label("Ann: Ann.1")).to_be_visible()
    expect(board.locator("main").get_by_role("button")).to_have_count(0)

    room.play("game weakest-link players=Ann,B,C,D,E,F,G,H; do start; do right")
    expect(board.get_by_label("Secret")).to_have_count(8)
    expect(podium(board, "H")).to_be_in_viewport(ratio=1)
    room.open_pairing()
    board.wait_for_selector("img.qr")


def test_german_pages_fit_a_small_phone(room, screens):
    host, ann = screens.open("host", size=NARROW), screens.open("Ann", size=NARROW)
    room.play("do language de")
    for script, word in (
        ("do start; do right; do right; do right; do right; do right; do bank", "Gesichert"),
        ("game kneipenquiz players=Ann,Bob tiles=house; do start", "Zum Tauschen"),
        ("do finish", "Stifte weg"),
        ("game brand-quest players=Ann,Bob bank=device; do roll 2; do land lab", "Marke"),
        ("game brand-quest players=Ann,Bob board=house; do roll 2", "Eine Frage an Ann"),
        ("do home; do home join 2 Wilhelmina; do home child Wilhelmina", "Wer spielt mit?"),
    ):
        room.play(script)
        for page in (host, ann):
            expect(page.locator("body")).to_contain_text(word)
            assert layout_faults(page) == [], script
    for name in ("Mehr", "Spiel einrichten", "Weakest Link"):
        button(host, name).tap()
        assert layout_faults(host) == [], name
    room.play("do language en")
    expect(button(host, "Begin a new match")).to_be_visible()


@pytest.mark.journey
def test_the_host_names_the_columns_of_a_file_sees_the_preview_and_plays_it(room, screens):
    host = screens.open("host")
    for name in ("More", "Add questions"):
        button(host, name).tap()
    sheet = f"Name,Field,Clue\nMars,space,Red planet {MARKUP}\n,art,Painter\n".encode()
    host.get_by_label("Choose a file").set_input_files(
        {"name": "Вопросы.csv", "mimeType": "text/csv", "buffer": sheet}
    )
    for number, role in ((3, "Question"), (1, "Right answer")):
        host.locator("section.card", has_text=f"Column {number}").get_by_text(role, exact=True).tap()
    assert layout_faults(host) == []
    button(host, "Read it again").tap()
    expect(host.get_by_text(f"Red planet {MARKUP}")).to_be_visible()
    expect(host.get_by_text("has no answer")).to_be_visible()
    assert layout_faults(host) == []
    expect(host.get_by_label("Name of the pack")).to_have_value("voprosy")
    host.get_by_label("Name of the pack").fill("Cards")
    button(host, "Import").tap()
    expect(host.get_by_text("another id with “Name of the pack”")).to_be_visible()
    host.get_by_label("Name of the pack").fill("Pub Quiz")
    for name in ("Import", "Set up a game with them", "Begin a new match", "Start"):
        button(host, name).tap()
    expect(host.locator(".answer")).to_have_text("Mars")
    assert room.table.match.options["questions"] == "pub-quiz"


def test_an_added_seat_gets_a_name_that_nobody_has(room, screens):
    room.play("game weakest-link")
    host = screens.open("host")
    for name in (
        "More",
        "Set up a game",
        "Weakest Link",
        "Remove: Seat 2",
        "Add a player",
        "Begin a new match",
    ):
        button(host, name).tap()
    expect(button(host, "Start")).to_be_visible()
    assert room.table.match.names == ["Player 1", "Player 3", "Player 4", "Player 8"]


def test_a_page_whose_websocket_hangs_plays_over_plain_http(room, screens):
    host = screens.open(
        "host", before=lambda page: page.route_web_socket(re.compile("/ws"), lambda _ws: None)
    )
    for name in ("Start", "Right"):
        button(host, name).tap()
    expect(host.locator(".headline")).to_have_text("Bob")
