"""Options that change during a match, and what the timer asks before it drops anything."""

import pytest

from pi_app.engine.match import common
from pi_app.games import GAMES

WEAKEST = "game weakest-link players=Ann,Bob,Cat seconds=10"
OPENINGS = {
    "weakest-link": "rounds=3 seconds=10; do start; do right; wait 12; do token Ann",
    "kneipenquiz": "seconds=10; do start; do finish; do next",
    "brand-quest": "board=house; do roll 1",
    "buzzer": "questions=starter; do open; do buzz Ann",
    "quiz-night": "length=2; do next; do pick Ann 1",
}


@pytest.mark.parametrize("game", GAMES)
def test_a_live_option_keeps_the_match_and_can_be_undone(sitting, game):
    sitting.play(f"game {game} players=Ann,Bob,Cat {OPENINGS[game]}")
    match = sitting.table.match
    asks = common.options(match.game, sitting.table.factory.shelf)
    assert match.game.live_options
    for key in match.game.live_options:
        ask = asks[key]
        for value in [choice.value for choice in ask.choices[:2]] or ["7"]:
            before, done = match.state, match.done
            sitting.board(f"do option {key} {value}")
            assert sitting.table.match is match
            match.game.check(match.state)
            if match.done > done:  # The value that it has already makes no entry.
                sitting.board("do undo")
            assert match.state == before


def test_weakest_links_round_ends_as_it_began_and_the_next_has_the_new_options(sitting):
    sitting.play(f"{WEAKEST}; do start; do right; do bank")
    changes = (
        "do option seconds 30; do option chain 5,9; do option master rotate; do option questions starter"
    )
    view = sitting.play(changes)
    assert (view["clock"]["total_ms"], view["board"]["banked"], view["board"]["ladder"][0]) == (
        10_000,
        50,
        50,
    )
    assert "worth more" in sitting.refusal("option chain 9,5")
    view = sitting.play("wait 12; unplug; do next", "host")
    board = view["board"]
    assert (view["clock"]["total_ms"], board["pot"], board["ladder"]) == (30_000, 50, [5, 9])
    assert (board["reader"], board["turn"]) == ("Ann", "Bob") and board["question"]
    assert "No round is left" in sitting.play("do option rounds 2; do option seconds 5")["refused"][0]


def test_between_rounds_an_option_applies_at_once(sitting):
    sitting.play("game kneipenquiz; do start; do finish" + "; do right" * 5)
    view = sitting.play("do option seconds 60; do option questions pub; do start")
    assert (view["round"], view["clock"]["total_ms"], view["board"]["right"]) == (2, 60_000, 5)
    assert all(line["text"] for line in view["board"]["card"])


def test_the_buzzer_games_target_stays_above_every_score(sitting):
    sitting.play("game buzzer players=Ann,Bob; do open; do buzz Ann; do right")
    assert "from 2 to" in sitting.refusal("option target 1")
    assert sitting.board("do option target 2; do open; do buzz Ann; do right")["winner"] == "Ann"


@pytest.mark.parametrize(
    ("script", "asks"),
    [
        (f"{WEAKEST}; do start; wait 12", False),
        (f"{WEAKEST}; do start; wait 12; do reveal Ann", False),
        (f"{WEAKEST}; do start; do wrong; wait 12", True),
        (f"{WEAKEST}; do start; wait 12; do vote Ann Bob", True),
        ("game kneipenquiz; do start; do finish", False),
        ("game kneipenquiz; do start; do write 1 Rome; do finish", True),
        ("game kneipenquiz; do start; do finish" + "; do right" * 5 + "; do start; do finish", True),
    ],
)
def test_the_timer_asks_before_the_next_round_only_if_the_device_knows_something(sitting, script, asks):
    timer = sitting.play(script, "host")["timer"]
    assert (timer["command"], bool(timer["confirm"])) == (["next"], asks)


def test_the_last_rounds_votes_reach_a_phone(sitting):
    sitting.play(f"{WEAKEST} rounds=1; do start; do right; wait 12")
    view = sitting.play(
        "do vote Ann Cat; do vote Bob Cat; do vote Cat Ann; do token Cat; wait 20", "seat Bob"
    )
    assert view["phase"] == "final"
    assert [player["vote"] for player in view["board"]["players"]] == ["Cat", "Cat", "Ann"]
