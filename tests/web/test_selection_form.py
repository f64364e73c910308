"""Picking packs and topics on the host's phone."""

from playwright.sync_api import expect

from tests.web.browser import button, layout_faults
from tests.web.room import eventually


def test_the_topics_follow_the_packs_that_are_ticked(room, screens):
    host = screens.open("host")
    for name in ("More", "Set up a game", "Kneipenquiz", "For children", "Long ago", "General knowledge"):
        button(host, name).tap()
    for name in ("Pub quiz", "Space", "Music", "For children", "Hard"):
        host.get_by_role("button", name=name, exact=True).tap()
    expect(button(host, "Long ago")).to_have_count(0)
    assert layout_faults(host) == []
    button(host, "Begin a new match").tap()
    eventually(lambda: room.table.match.game.id == "kneipenquiz")
    chosen = [room.table.match.options[key] for key in ("questions", "topics", "difficulty")]
    assert chosen == ["starter,pub", "space,music", "hard"]
