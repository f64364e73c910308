import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from pi_app.api import Clock, Deck, Move, Question
from pi_app.engine.match.calling import perform
from pi_app.games.buzzer import GAME as BUZZER
from pi_app.games.buzzer.rules.race import PHONE_LAG_MS
from pi_app.games.buzzer.rules.state import Player, State
from pi_app.web.limits import LONGEST_ROUND_TRIP_MS
from tests.sitting import column
from tests.tv.looking import cut_texts, stray_texts

GAME = "game buzzer players=Ann,Bob,Cat target=2 questions=starter buttons=own"
OPEN = "tap timer; wait 1.2"


def choose(sitting, podium, is_right):
    question = sitting.table.match.state.question
    taps = next(at for at, text in enumerate(question.options, 1) if (text == question.answer) == is_right)
    return sitting.play("wait 1.2;" + f"tap podium{podium};" * taps + "wait 1.2")


def test_a_wrong_choice_is_struck_out_and_the_same_question_is_stolen(sitting):
    asked = sitting.board(f"{GAME} answers=choices; do set points Ann 1; {OPEN}")
    assert (asked["choices"], asked["question"]["options"]) == ([], [])
    assert len(sitting.board("tap podium1")["choices"]) == 4
    assert "device marks" in sitting.refusal("right")
    board = choose(sitting, 1, False)["board"]
    assert (board["question"]["text"], len(board["struck"])) == (asked["question"]["text"], 1)
    sitting.board("tap podium2")
    assert "struck out" in sitting.refusal(f"pick Bob {board['choices'].index(board['struck'][0]) + 1}")
    assert column(choose(sitting, 2, True)["board"], "points") == [0, 1, 0]


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_match_is_played_to_its_end_on_podiums_with_nobody_judging(sitting, language):
    sitting.board(f"do language {language}; {GAME} answers=choices")
    for _ in range(2):
        views = [sitting.play(OPEN), sitting.play("tap podium3"), choose(sitting, 3, True)]
        assert [text for view in views for text in cut_texts(view) + stray_texts(view)] == []
    assert sitting.board()["winner"] == "Cat"


@pytest.mark.parametrize("answers", ["spoken", "choices"])
def test_stalling_is_wrong_and_a_question_that_nobody_wants_ends(sitting, answers):
    assert sitting.play(f"{GAME} answers={answers}; {OPEN}; tap podium1; wait 4.7")["phase"] == "answering"
    view = sitting.play("wait 14.9")
    assert (view["phase"], column(view["board"], "out")) == ("open", [True, False, False])
    assert sitting.play("wait 0.5")["phase"] == "waiting"


def test_after_the_last_question_a_sole_leader_wins(sitting):
    assert sitting.play(f"{GAME} answers=choices;" + "do open; do pass;" * 15)["heading"] == "Tie-break"
    assert sitting.board("do set points Bob 1; do open; do pass")["winner"] == "Bob"


def test_nobody_is_named_while_a_phone_can_still_have_been_first(sitting):
    sitting.board(f"{GAME}; {OPEN}")
    sitting.pair("Bob")
    board = sitting.board("tap podium1; tap podium3")
    assert (board["answering"], column(board, "margin_ms")) == (None, [None] * 3)
    assert sitting.board("wait 0.75")["answering"] == "Ann"
    assert PHONE_LAG_MS >= LONGEST_ROUND_TRIP_MS


@pytest.mark.parametrize(("after", "first"), [(0.6, "Bob"), (1.1, "Ann")])
def test_a_child_has_a_head_start(sitting, after, first):
    assert sitting.board(f"{GAME} children=2; {OPEN}; tap podium1")["answering"] is None
    assert sitting.board(f"wait {after}; tap podium2")["answering"] == first


def test_a_child_gets_a_share_of_childrens_questions(sitting):
    sitting.board(f"{GAME} children=2")
    dealt = [
        sitting.board("do open; do pass") and sitting.table.match.state.deck.is_for_child for _ in range(3)
    ]
    assert dealt == [False, True, False]


def test_another_player_challenges_a_winning_mark_on_a_podium(sitting):
    sitting.board(f"{GAME}; do set points Ann 1; {OPEN};" + "tap podium1; wait 1.2;" * 3)
    assert sitting.board("wait 1; hold podium2 1.2; wait 1.2")["challenge"]["by"] == "Bob"
    view = sitting.play("hold podium3 1.2")
    assert (view["phase"], column(view["board"], "points")) == ("waiting", [1, 0, 0])


def test_a_challenge_stops_the_clock_and_can_make_a_wrong_mark_right(sitting):
    sitting.board(f"{GAME}; {OPEN}; do buzz Ann; do wrong; do challenge Bob; wait 60; do overturn")
    assert column(sitting.board(), "points") == [1, 0, 0]
    sitting.board(f"wait 1.2; {OPEN}; do buzz Bob; do right; wait 1.2")
    assert sitting.board("hold podium1 1.2")["challenge"]["of"] == "Bob"


def test_a_match_that_was_saved_with_no_clock_goes_on(sitting):
    sitting.board(f"{GAME}; do open; do buzz Ann")
    match = sitting.table.match
    match.entries[-1] = replace(
        match.entries[-1], before=replace(match.entries[-1].before, version=1, clock=None)
    )
    assert sitting.board("do undo; do buzz Bob; do right")["last"]["scorer"] == "Bob"


def masher_loses(seed, target):
    """The masher is always first, and guesses. The other steals what they know, which is half."""
    rng, state = random.Random(seed), State([Player("Masher"), Player("Knower")], target, answers="choices")
    question = Question("", "", "?", "right", ["right", "b", "c", "d"])
    state.deck = Deck("any", seed)
    move = Move(
        state, Clock.ready(1), [], False, 0, SimpleNamespace(dealer=SimpleNamespace(deal=lambda *_: question))
    )
    while state.phase != "over":
        perform(BUZZER, move, ("open",))
        for name, number in (("Masher", rng.randint(1, 4)), ("Knower", rng.choice([1, None]))):
            if state.phase == "open" and number:
                perform(BUZZER, move, ("buzz", name))
                perform(BUZZER, move, ("pick", name, str(number)))
        if state.phase == "open":
            perform(BUZZER, move, ("pass",))
    return state.winner == 1


@pytest.mark.parametrize("target", [5, 10])
def test_a_masher_loses_to_one_who_knows_half(target):
    assert sum(masher_loses(seed, target) for seed in range(100)) >= 95
