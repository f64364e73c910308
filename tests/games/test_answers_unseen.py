"""Whoever plays does not see an answer that they may still give."""

import json
import random
from dataclasses import replace

import pytest

from pi_app.api.scene import Company
from pi_app.api.viewer import Viewer
from pi_app.engine.match.codec import plain
from pi_app.engine.offers import game_offers
from pi_app.games import GAMES
from pi_app.questions.card import Card
from pi_app.questions.store import import_cards

NAMES = ["Ann", "Bob", "Cat"]
SETUPS = [
    "weakest-link rounds=2",
    "weakest-link rounds=3 master=rotate",
    "buzzer target=6",
    "kneipenquiz",
    "brand-quest",
    "quiz-night reveal=round length=3 rounds=9",
]


def weakest_link(state, clock, rng):
    """Each game gives a likely move, and the seats that can answer each question that is open."""
    if state.phase == "final":
        return rng.choice(["right", "wrong", "answer"]), [(state.question, [state.final_turn])]
    if state.phase != "round":
        return rng.choice([f"finalist {rng.choice(NAMES)}", "next"]), []
    moves = [
        "right",
        "wrong",
        "answer",
        "skip",
        f"sit-out {rng.choice(NAMES)}",
        f"sit-in {rng.choice(NAMES)}",
    ]
    move = "start" if clock.state == "ready" else rng.choice([*moves, "time"])
    return move, [(state.question, [state.turn])]


def buzzer(state, clock, rng):
    moves = {"waiting": ["open"], "open": [f"buzz {name}" for name in NAMES]}
    move = rng.choice(moves.get(state.phase, ["answer", "right", "wrong", "wrong"]))
    return move, [(state.question, state.in_question)]


def kneipenquiz(state, clock, rng):
    if state.phase != "round":
        return "right", []
    return rng.choice(["start", "skip 2", "finish"]), [(asked, range(3)) for asked in state.questions[:4]]


def brand_quest(state, clock, rng):
    if state.quiz:
        return rng.choice(["show-answer", "right", "wrong"]), [(state.quiz.question, [state.quiz.seat])]
    return rng.choice(["quiz", f"set status {NAMES[state.next]} blockage"]), []


def quiz_night(state, clock, rng):
    if not state.is_asking:
        return "next", []
    return rng.choice(["finish", "answer Ann x"]), [(asked, range(3)) for asked in state.sheet]


PLAY = {
    "quiz-night": quiz_night,
    "weakest-link": weakest_link,
    "buzzer": buzzer,
    "kneipenquiz": kneipenquiz,
    "brand-quest": brand_quest,
}


def test_every_game_is_played_here():
    assert PLAY.keys() == GAMES.keys() == {setup.split()[0] for setup in SETUPS}


@pytest.mark.parametrize("setup", SETUPS)
def test_nobody_has_seen_the_answer_to_a_question_that_is_open_to_them(sitting, setup):
    import_cards(sitting.state_dir / "packs", "own", [Card(f"Q{n}?", f"<{n}>") for n in range(200)])
    sitting.play(f"game {setup} players={','.join(NAMES)} questions=own")
    rng, match, seen, checked = random.Random(1), sitting.table.match, ["", "", ""], 0
    for _ in range(70):
        move, open_questions = PLAY[match.game.id](match.state, match.clock, rng)
        for seat in range(3):
            company = Company(
                phones=frozenset(rng.sample(range(3), rng.randrange(4))),
                away=frozenset(rng.sample([None, 0, 1, 2], rng.randrange(3))),
                device_reads=rng.random() < 0.2,
                host_seat=seat,
            )
            scene, viewer = match.scene(True, company), Viewer(host=True, seat=seat)
            shown = [
                match.game.screen(replace(scene, viewer=viewer)).board,
                game_offers(match.game, replace(scene, viewer=viewer)),
            ]
            seen[seat] += json.dumps(plain([*shown, match.game.screen(replace(scene, viewer=viewer)).prompt]))
        # Once it has been given, the answer is put up for the table to mark.
        is_given = getattr(getattr(match.state, "quiz", match.state), "answer_is_up", False)
        for question, seats in [] if is_given else open_questions:
            for seat in seats if question else []:
                assert question.answer not in seen[seat]
                checked += 1
        sitting.run("wait 125" if move == "time" else f"do {move}")
    assert checked > 10


@pytest.mark.parametrize(
    ("game", "steps"), [("weakest-link", "do start"), ("buzzer", "do open; do buzz Ann")]
)
def test_with_a_host_who_plays_the_table_sees_the_question_and_then_its_answer(sitting, game, steps):
    sitting.play(f"game {game} players=Ann,Bob questions=starter; {steps}")
    match, host = sitting.table.match, Viewer(host=True, seat=0)
    company = Company(phones=frozenset({0}), host_seat=0)

    def answers():
        scene = match.scene(True, company)
        return {
            match.game.screen(replace(scene, viewer=viewer)).board["question"]["answer"]
            for viewer in (host, Viewer())
        }

    assert answers() == {None}
    assert ("answer",) in [
        offer.command for offer in game_offers(match.game, replace(match.scene(True, company), viewer=host))
    ]
    sitting.play("do answer")
    assert len(answers()) == 1 and None not in answers()


def test_with_the_hosts_phone_away_the_buzzer_games_timer_shows_the_answer(sitting):
    sitting.play("game buzzer players=Ann,Bob questions=starter")
    sitting.pair()
    assert sitting.play("do open; do buzz Ann")["prompt"] == "Ann answers"
    sitting.table.set_connected(frozenset())
    assert "say your answer" in sitting.show()["prompt"]
    assert sitting.board("wait 1; tap timer")["question"]["answer"]
