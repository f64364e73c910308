"""A game with nothing but blocks, on the TV, the terminal and a phone."""

from contextlib import closing
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from pi_app.api import blocks
from pi_app.api.actions import Action, Intent, everybody, in_phase
from pi_app.api.asks import Ask
from pi_app.api.dialog import Option
from pi_app.api.game import Game
from pi_app.api.seats import MOST_SEATS, Seat
from pi_app.games import GAMES
from pi_app.platform.sdl import pygame
from pi_app.render.tv import game_themes
from pi_app.render.tv.compose import compose
from pi_app.render.tv.toolkit.motion import Motion
from tests.terminal.looking import shown
from tests.tv.looking import cut_texts, stray_texts, words
from tests.web.browser import NAME, Screens, button, layout_faults
from tests.web.room import Room, eventually

CITIES = ["Lisbon", "Oslo", "Bern", "Riga"]
PHASES = ("pick", "type", "card", "standings", "over")


@dataclass
class State:
    seats: list[Seat]
    points: list[int]
    phase: str = "pick"
    round: int | None = 1
    given: str = ""


def give(move, text):
    move.state.given = text
    move.enter("an answer")


def go_on(move):
    move.state.phase = PHASES[PHASES.index(move.state.phase) + 1]
    move.enter("going on")


def screen(scene):
    state = scene.state
    players = blocks.scores(state.seats, state.points, lit=[0], target=10)
    table = blocks.standings(state.seats, state.points)
    choices = blocks.Choices(CITIES, "pick", state.given, "Oslo" if state.given else None, struck=["Riga"])
    figures = blocks.Figures({"Streak": "3", "Cards left": "41"})
    found = {
        "pick": [blocks.Question("Which is furthest north?"), choices, players],
        "type": [blocks.Question("Name a river"), blocks.Input("Your river", "type"), players],
        "card": [blocks.Art("card", ["Seven"]), blocks.Marks([True, False], 5), figures, players],
        "standings": [table, blocks.Text("Next: rivers")],
        "over": [blocks.winners([state.seats[0].name], "With a perfect round"), table],
    }
    return blocks.Screen("Have a go", "Round 1", found[state.phase], {"given": state.given})


GAME = Game(
    id="plain",
    title="Plain",
    colour=(255, 120, 30),
    seats=range(1, MOST_SEATS + 1),
    state_type=State,
    begin=lambda setup: State(
        [Seat(name) for name in setup.players], [9 - at // 2 % 9 for at in range(len(setup.players))]
    ),
    actions=[
        Action("next", go_on, "Next", Intent.GO),
        Action(
            "pick",
            give,
            when=in_phase("pick"),
            phones=everybody,
            options=lambda scene: [Option(city, command=(city,)) for city in CITIES],
        ),
        Action("type", give, "Type", when=in_phase("type"), phones=everybody, asks=lambda scene: [RIVER]),
    ],
    screen=screen,
    winners=lambda state: [0],
)
RIVER = Ask("text", "River", "")


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.setitem(GAMES, GAME.id, GAME)
    monkeypatch.setattr(game_themes, "THEMES", {})


def begin(count):
    return "game plain players=" + ",".join(f"Team{number}" for number in range(1, count + 1))


@pytest.mark.parametrize("count", [1, 4, 8, 9, 100])
def test_every_block_fits_the_tv_and_the_terminal(sitting, count):
    view = sitting.play(begin(count))
    for text in ("Oslo", "Your river", "Seven", "Next: rivers", "Team1 wins"):
        assert {text, "Team1", "Round 1"} <= set(words(view))
        assert cut_texts(view) + stray_texts(view) == []
        written = [w for w in compose(view, (1920, 1080), Motion(), 0).written if w.text]
        places = [pygame.Rect(w.box.inset(3)) for w in written]
        assert all(len(place.collidelistall(places)) == 1 for place in places)
        page = shown(view)
        assert text in "\n".join(page) and len(page) <= 24
        view = sitting.play("do next") if view["phase"] != "over" else view


@pytest.mark.parametrize("script", ["", "do next; " * 3], ids=["players", "standings"])
def test_the_pages_turn_until_each_of_a_hundred_has_been_shown(sitting, script):
    view, motion, seen = sitting.play(f"{begin(100)}; {script}"), Motion(), set()
    for now_ms in range(1, 60_000, 5000):
        seen |= {written.text for written in compose(view, (640, 360), motion, now_ms).written}
    assert {f"Team{number}" for number in range(1, 101)} <= seen


def test_those_who_are_level_share_a_place():
    seats = [Seat("Ann"), Seat("Bob"), Seat("Cat", resting=True), Seat("Dev")]
    table = blocks.standings(seats, [1, 4, 9, 4])
    assert (table.rows, table.places) == ([("Bob", "4"), ("Dev", "4"), ("Ann", "1")], [1, 1, 3])


def test_a_phone_picks_and_types_with_no_script_of_the_games_own(tmp_path, chromium):
    with closing(Room(tmp_path, names=(NAME,))) as room, closing(Screens(chromium, room)) as screens:
        room.ready().play(begin(3))
        page = screens.open("Team2")
        button(page, "3 Bern").tap()
        expect(button(page, "3 Bern")).to_have_attribute("aria-pressed", "true")
        room.play("do next")
        page.get_by_label("Your river").fill("Nile")
        assert layout_faults(page) == []
        button(page, "Done").tap()
        eventually(lambda: page.title() and room.show()["board"]["given"] == "Nile")
        room.play("do next; do next")
        expect(page.locator("tr.own")).to_have_text("1Team29")
        assert screens.errors == []
