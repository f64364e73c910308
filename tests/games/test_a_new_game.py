"""A game can be a package of its own, which is found by its entry point."""

import importlib
import shutil
import sys
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest

from pi_app.games import GAMES, find_games
from pi_app.render.tv import game_themes
from tests.sitting import Sitting, column
from tests.terminal.looking import shown
from tests.tv.looking import Watcher, words
from tests.web.browser import NAME, Screens, button
from tests.web.room import Room

TO_THE_GAMES = "tap podium1; tap podium3; tap timer; wait 1"


@pytest.fixture
def toy(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).with_name("toy"), tmp_path / "games" / "first_to_three")
    installed = tmp_path / "games" / "first_to_three-1.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Metadata-Version: 2.1\nName: first-to-three\nVersion: 1.0\n")
    (installed / "entry_points.txt").write_text("[quizring.games]\nfirst-to-three = first_to_three:TOY\n")
    monkeypatch.syspath_prepend(tmp_path / "games")
    monkeypatch.setattr(game_themes, "THEMES", {})
    monkeypatch.setitem(GAMES, "first-to-three", find_games()["first-to-three"])
    yield sys.modules["first_to_three"]
    for name in [name for name in sys.modules if name.startswith("first_to_three")]:
        del sys.modules[name]


def test_it_is_played_from_home_on_the_buttons_the_tv_and_the_terminal(toy, tmp_path):
    with closing(Sitting(tmp_path / "state", home=True)) as sitting:
        tv = Watcher()
        tv.show(sitting.play(TO_THE_GAMES + "; tap podium1" * (len(GAMES) - 1)))
        tv.watch(500)
        assert any(tv.surface.get_at((x, 110))[:3] == (255, 0, 255) for x in range(640)), "its poster"
        view = sitting.play("tap timer; wait 1; tap timer; wait 1")
        assert "A point for me" in words(view) and "A point for me" in "".join(shown(view))

        view = sitting.play("tap podium3; tap podium1; tap podium3; unplug; tap podium1; tap undo")
        assert {"Player 1 has 1", "Player 3 has 2", "Three wins it"} <= set(words(view))
        assert "Player 3" in "".join(shown(view)) and "Three wins it" in "".join(shown(view))
        view = sitting.play("tap podium3")
        assert (view["phase"], view["prompt"], view["faults"]) == ("over", "Player 3 wins", [])


def test_its_own_page_is_served_to_a_phone(toy, tmp_path, chromium):
    with (
        closing(Room(tmp_path / "state", names=(NAME,))) as room,
        closing(Screens(chromium, room)) as screens,
    ):
        room.ready().play("game first-to-three players=Ann,Bob")
        bob = screens.open("Bob")
        button(bob, "Score for Bob").tap()
        score = bob.locator(".toy-score", has_text="Bob: 1")
        assert score.evaluate("(score) => getComputedStyle(score).fontSize") == "40px"
        room.play("do home")
        poster = bob.locator(".poster", has_text="First to three").locator("img")
        assert poster.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 0
        assert screens.errors == []


def test_an_older_state_is_upgraded_with_all_that_undo_and_redo_return_to(toy, tmp_path):
    @dataclass
    class Second:
        seats: list[toy.Seat]
        scores: list[int]
        phase: str
        round: int | None
        target: int = field(kw_only=True)

    versions = []

    def upgrade(saved, version):
        versions.append(version)
        return saved | {"target": 3}

    with closing(Sitting(tmp_path / "state")) as sitting:
        sitting.play("game first-to-three players=Ann,Bob; do score Ann; do score Bob; do score Ann; do undo")
        GAMES[toy.TOY.id] = replace(GAMES[toy.TOY.id], version=2, state_type=Second, upgrade=upgrade)
        for script, scores in (("unplug", [1, 1]), ("do redo", [2, 1]), ("do undo; do undo", [1, 0])):
            assert column(sitting.board(script), "score") == scores
            assert sitting.table.match.state.target == 3
        assert column(sitting.board("do score Bob; unplug; do undo; do undo"), "score") == [0, 0]
    assert set(versions) == {1}


def test_the_manual_s_game_is_played_to_its_end(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/adding-a-game.md").read_text()
    (tmp_path / "higher_lower.py").write_text(page.split("```python\n")[1].split("```")[0])
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(GAMES, "higher-lower", importlib.import_module("higher_lower").GAME)
    with closing(Sitting(tmp_path / "state")) as sitting:
        view = sitting.play("game higher-lower players=Ann,Bob; do higher; tap podium2")
        assert (view["round"], view["refused"]) == (3, [])
        for _ in range(60):
            if not sitting.table.match.is_over:
                view = sitting.play("do higher")
        assert view["prompt"] in ("Ann wins", "Bob wins")
