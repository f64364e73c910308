"""What must hold in every game. A new game joins by naming its set-ups and its secrets."""

import copy
import json
import random
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pi_app.api.scene import Move
from pi_app.api.viewer import HOST, PUBLIC, Viewer
from pi_app.games import GAMES
from tests import evenings
from tests.sitting import MUTED, Sitting

every_game = pytest.mark.parametrize("game", GAMES)
evening = given(seed=st.integers(0, 2**32), steps=st.integers(30, 70))
quick = settings(max_examples=2)  # The soak plays a thousand.


@contextmanager
def table_for(game, seed):
    rng = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder, closing(Sitting(Path(folder), MUTED, seed)) as sitting:
        sitting.run(evenings.opening(rng, game))
        yield rng, sitting


@every_game
@quick
@evening
def test_no_presses_crash_it_or_leave_it_without_a_way_forward(game, seed, steps):
    with table_for(game, seed) as (rng, sitting):
        for _ in range(steps):
            sitting.run(*rng.choice([evenings.sensible, evenings.mashing])(rng, sitting.table))
            assert sitting.show(rng.choice(["", "host"]))["prompt"]
        assert evenings.goes_on(rng, sitting)


@every_game
@quick
@evening
def test_undo_then_redo_restores_the_match(game, seed, steps):
    with table_for(game, seed) as (rng, sitting):
        for _ in range(steps):
            sitting.run(*evenings.sensible(rng, sitting.table))
            before, clock = evenings.kept(sitting.table), sitting.show()["clock"]
            depth = min(sitting.table.match.done, rng.randint(1, 4))
            sitting.run(*["do undo"] * depth, *["do redo"] * depth)
            assert evenings.kept(sitting.table) == before
            after = sitting.show()["clock"]
            assert after in (clock, clock and clock["state"] == "running" and clock | {"state": "paused"})


@every_game
@quick
@evening
def test_undo_goes_back_to_the_start(game, seed, steps):
    with table_for(game, seed) as (rng, sitting):
        match, start = sitting.table.match, sitting.show("host")["board"]
        state = copy.deepcopy(match.state)
        for _ in range(steps):
            if not match.is_over:
                sitting.run(*evenings.sensible(rng, sitting.table))
            if sitting.table.match is not match:  # It was begun from the menu.
                sitting.run("do undo")
                break
        sitting.run(*["do undo"] * match.done)
        if match.clock and match.clock.state != "ready":
            # Starting the clock and the buzzer are no entries, so the first state is the one to compare with.
            move = Move(state, match.clock, [], False, 0, None)
            if match.clock.state == "ended":
                match.game.timing.time_up(move)
            start = json.loads(json.dumps(match.game.screen(replace(move, viewer=HOST)).board))
        board = sitting.show("host")["board"]
        for player in (player for player in board["players"] if player.get("early")):
            player["early"] = False  # Nor is a false start.
        if game == "quiz-night":
            del board["players"][len(start["players"]) :]  # A late team that has answered stays.
        assert (board, match.records) == (start, [])
        assert sitting.refusal("undo")


@every_game
@quick
@evening
def test_a_reboot_at_any_step_loses_no_entry(game, seed, steps):
    with table_for(game, seed) as (rng, sitting):
        for _ in range(steps // 8):
            for _ in range(rng.randint(1, 15)):
                sitting.run(*evenings.sensible(rng, sitting.table))
            before, entries, clock = (
                evenings.kept(sitting.table),
                sitting.table.match.entries,
                sitting.show()["clock"],
            )
            after = sitting.play("unplug")["clock"]
            assert (evenings.kept(sitting.table), sitting.table.match.entries) == (before, entries)
            if clock and clock["state"] == "running":
                assert after["state"] == "paused"
                assert 0 <= after["remaining_ms"] - clock["remaining_ms"] <= 1000
            else:
                assert after == clock


@every_game
@quick
@evening
def test_a_refused_move_changes_nothing(game, seed, steps):
    with table_for(game, seed) as (rng, sitting):
        for _ in range(steps * 2):
            lines = rng.choice([evenings.sensible, evenings.mashing])(rng, sitting.table)
            before = copy.deepcopy(evenings.kept(sitting.table))
            sitting.run(*lines)
            if sitting.show()["refused"]:
                assert evenings.kept(sitting.table) == before


def change_chips_and_votes(rng, state, viewer):
    result = state.result.chips if state.result and state.phase in ("round", "vote") else []
    for podiums in (state.chips, result):
        for seat, chips in enumerate(podiums):
            if chips.revealed or seat == viewer.seat:
                continue
            if not viewer.host:
                chips.right, chips.wrong, chips.banks, chips.money = (rng.randrange(9) for _ in range(4))
            if chips.vote is not None:
                chips.vote = rng.choice(state.asked)
    if state.question and not (viewer.host or state.answer_is_up or viewer.seat == state.reader is not None):
        state.question.answer += "?"


def change_answers(rng, state, viewer):
    if len(state.marks) < 4 and viewer.seat != state.family_seat:
        state.secret += "?" * bool(state.secret)
    if state.phase == "round" and viewer == PUBLIC:
        # Choices are made in front of the TV, which also says how far the team has got.
        hidden = "?" * bool(state.sheet[4])
        state.sheet = [*state.sheet[:4], hidden] if state.has_choices else ["?"] * 5
    for question in filter(None, state.questions[len(state.marks) + (state.phase == "marking") :]):
        question.answer += "?"


def change_quiz_answer(rng, state, viewer):
    question = state.quiz and state.quiz.question
    if question and not viewer.host:
        question.answer = rng.choice(question.options)


def change_buzzer_answer(rng, state, viewer):
    if state.question and not (viewer.host or state.answer_is_up):
        state.question.answer = rng.choice(state.choices or ["?"])


def change_night_answers(rng, state, viewer):
    for question in [] if viewer.host else state.sheet[(state.at + 1) * state.answer_is_up :]:
        question.answer = rng.choice(question.options or ["?"])
    for seat, team in enumerate(state.seats):
        if not (viewer.host or state.answer_is_up or seat == viewer.seat):
            team.answers = {key: replace(answer, text="?") for key, answer in team.answers.items()}


SECRETS = {
    "quiz-night": change_night_answers,
    "weakest-link": change_chips_and_votes,
    "kneipenquiz": change_answers,
    "brand-quest": change_quiz_answer,
    "buzzer": change_buzzer_answer,
}


@every_game
@quick
@evening
def test_a_secret_changes_nothing_for_those_who_may_not_know_it(game, seed, steps):
    def seen(viewer):
        table, now_ms = sitting.table, sitting.rig.now_ms
        return (
            json.dumps(sitting.rig.runtime.view(now_ms, viewer)),
            table.ring(now_ms),
            table.facing(),
        )

    with table_for(game, seed) as (rng, sitting):
        for _ in range(steps):
            sitting.run(*evenings.sensible(rng, sitting.table))
            match, true_state = sitting.table.match, sitting.table.match.state
            for viewer in (PUBLIC, HOST, Viewer(seat=0)):
                before, match.state = seen(viewer), copy.deepcopy(true_state)
                SECRETS[match.game.id](rng, match.state, viewer)
                assert seen(viewer) == before
                match.state = true_state
