"""Pasting and correcting a question on the host's phone."""

import pytest
from playwright.sync_api import expect

from tests.web.browser import button, layout_faults
from tests.web.room import eventually


@pytest.mark.journey
def test_the_host_pastes_a_question_plays_it_and_corrects_it(room, screens):
    host = screens.open("host")
    for name in ("More", "Add questions"):
        button(host, name).tap()
    host.get_by_label("Or paste or type questions").fill("Which river runs through Warsaw? Wisła")
    assert layout_faults(host) == []
    for name in ("Read the text", "Import", "Set up a game with them", "Begin a new match", "Start"):
        button(host, name).tap()
    expect(host.locator(".answer")).to_have_text("Wisła")
    for name in ("More", "Correct this question"):
        button(host, name).tap()
    expect(host.get_by_label("The question")).to_have_value("Which river runs through Warsaw?")
    host.get_by_label("The answer").fill("The Vistula")
    assert layout_faults(host) == []
    host.get_by_label("The answer").press("Enter")
    eventually(lambda: room.show("host")["board"]["question"]["answer"] == "The Vistula")
