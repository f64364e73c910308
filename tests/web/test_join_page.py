import pytest
from playwright.sync_api import expect

from pi_app.web.address import own_name
from tests.web.browser import Wifi, button, layout_faults
from tests.web.room import eventually

EIGHT = ["Ada", "Ben", "Cem", "Dee", "Eli", "Fay", "Gus", "Hal"]


def scan(room, screens, name):
    page = screens.open(path=f"/#{room.show()['join_code']}")
    page.get_by_label("Your name").fill(name)
    return page


@pytest.mark.journey
def test_eight_phones_go_from_the_code_to_their_seats_with_no_press_at_the_table(room, screens):
    room.play("do home")
    host = screens.open("host")
    pages = [scan(room, screens, name) for name in EIGHT]
    assert layout_faults(pages[0]) == []
    for page in pages:
        page.evaluate("document.querySelector('form').requestSubmit()")
    for page, name in zip(pages, EIGHT, strict=True):
        expect(page.get_by_text(f"You are in, {name}")).to_be_visible()
    assert layout_faults(host) + layout_faults(pages[0]) == []
    button(host, "Choose a game").tap()
    for tile in ("Buzzer", "A quick game"):
        host.locator("button.poster", has_text=tile).tap()
    button(host, "First question").tap()
    for page, name in zip(pages, EIGHT, strict=True):
        expect(page.locator(".role")).to_have_text(name)
    button(pages[5], "Buzz!").tap()
    eventually(lambda: room.show()["board"]["answering"] == "Fay")


@pytest.mark.journey
def test_a_phone_keeps_what_it_typed_and_asks_the_host_for_a_seat_that_is_taken(room, screens):
    host, page = screens.open("host"), screens.open()
    button(page, "Join the game").tap()
    page.get_by_label("The code on the TV").fill("AAAA")
    expect(page.get_by_text("That is not the code")).to_be_visible()
    page.get_by_label("The code on the TV").fill(room.show()["join_code"].lower())
    page.get_by_label("Your name").fill("Bob")
    page.reload()
    button(page, "Join").tap()
    button(page, "That is me: ask for my seat back").tap()
    expect(host.get_by_text("A phone asks to play as Bob")).to_be_visible()
    button(host, "Yes").tap()
    expect(page.locator(".role")).to_have_text("Bob")
    page.reload()
    expect(page.locator(".role")).to_have_text("Bob")


def test_a_scoreboard_asks_to_show_the_code(room, screens):
    room.play("do home")
    board = screens.open(path="/board", size=(1024, 768))
    button(board, "Show the code here").tap()
    expect(board.get_by_text("A screen asks to show the code")).to_be_visible()
    room.play("do allow 1")
    expect(board.locator(".join-code")).to_have_text(room.show()["join_code"])
    expect(board.locator("svg.qr path")).to_be_visible()


@pytest.mark.journey
def test_a_phone_that_loses_the_address_finds_its_seat_under_the_tables_name(room, screens):
    named, wifi = f"http://{own_name()}.local:{room.port}/", Wifi()
    room.rig.call(lambda: room.table.set_device(named_address=named))

    def fit(page):
        page.clock.install()
        wifi.fit(page)
        page.route(f"{named}**", lambda request: request.fulfill(body=""))

    page = screens.open("Bob", before=fit)
    eventually(lambda: page.title() and any(phone.spare_key for phone in room.table.phones.paired.values()))
    wifi.is_up = False
    eventually(lambda: page.clock.run_for(1000) or "#back=" in page.url)
    # The name leads nowhere here, so a browser with no cookie stands in for the page at that name.
    returned = screens.open(path="/#" + page.url.partition("#")[2])
    expect(returned.locator(".role")).to_have_text("Bob")
