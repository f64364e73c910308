"""What the voice is given, through the whole runtime."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from pi_app.api.shelf import Selection
from pi_app.api.viewer import PUBLIC, Viewer
from pi_app.config import Config, Sound
from pi_app.devices.sound.voice import espeak, piper
from pi_app.engine.modes.home import tiles
from pi_app.games import GAMES
from pi_app.games.weakest_link.rules import remarks
from tests.sitting import Sitting

READ = "players=Ann,Bob,Cy questions=starter reader=device"
REVEAL = "do reveal Ann; do reveal Bob; do reveal Cy"


def said(sitting, script):
    view = sitting.play(script)
    assert view["refused"] == []
    return view["spoken"]


def watch(sitting, monkeypatch, *methods):
    speaker = Mock()
    for method in methods:
        monkeypatch.setattr(sitting.rig.runtime.speaker, method, getattr(speaker, method))
    return speaker


def test_a_question_is_read_when_the_clock_runs_and_its_answer_only_once_it_is_up(sitting):
    assert said(sitting, f"game weakest-link {READ} master=rotate") == ["Round 1", "Ann starts"]
    first = sitting.table.match.state.question
    assert said(sitting, "do start") == [first.text]
    assert said(sitting, "do right; do bank") == [(second := sitting.table.match.state.question).text]
    assert said(sitting, "do answer")[0].endswith(second.answer[-3:])
    assert said(sitting, "do undo; do undo")[-1] == first.text
    assert sitting.board()["reader"] is None


def test_a_person_reads_unless_told_otherwise(sitting):
    assert said(sitting, "game weakest-link players=Ann,Bob questions=starter; do start") == [
        "Round 1",
        "Ann starts",
    ]


def test_a_mark_cuts_the_question_off_and_a_bank_does_not(sitting, monkeypatch):
    speaker = watch(sitting, monkeypatch, "say", "cut_off")
    sitting.play(f"game weakest-link {READ}; do start")
    speaker.reset_mock()
    sitting.play("do right; do bank; do pause")
    assert [call[0] for call in speaker.mock_calls] == ["cut_off", "say", "cut_off"]


def test_votes_are_told_only_as_they_turn(sitting):
    sitting.play("game weakest-link players=Ann,Bob,Cy seconds=5")
    assert said(sitting, "do start; do right; do bank; do wrong; wait 6") == [
        "You banked £50",
        "Time to vote",
    ]
    assert said(sitting, "do vote Ann Bob; do vote Bob Cy; do reveal Ann") == []
    assert said(sitting, "do vote Cy Bob") == ["Ann votes for Bob"]
    assert said(sitting, "do reveal Bob") == ["Bob votes for Cy"]
    vote, verdict, remark, *opening = said(sitting, "do reveal Cy")
    assert (vote, verdict, opening) == (
        "Cy votes for Bob",
        "Bob is the weakest link",
        ["Round 2", "Ann starts"],
    )
    assert "£50" in remark


def test_chips_that_were_never_shown_get_no_remark(sitting):
    sitting.play(
        "game weakest-link players=Ann,Bob seconds=5; do start; do wrong; do right; do wrong; wait 6"
    )
    assert said(sitting, "do next") == []


@pytest.mark.parametrize("children", ["", "children=1"])
def test_no_remark_comes_twice_and_a_child_is_consoled(sitting, children):
    sitting.play(f"game weakest-link players=Ann,Bob,Cy seconds=1 rounds=12 {children}")
    made = []
    for _round in range(11):
        sitting.play(f"do starter Ann; do start; {'do wrong; do right; do right;' * 2} wait 2; {REVEAL}")
        made += said(sitting, "do token Ann")[1:-2]
    assert len(made) == len(set(made)) == (4 if children else 8)
    assert ({line.format(name="Ann") for line in remarks._CONSOLING} == set(made)) == bool(children)


def test_kneipenquiz_keeps_each_answer_until_marking_reaches_it(sitting):
    sitting.play(f"game kneipenquiz {READ} tiles=house")
    card, read = sitting.table.match.state.questions, said(sitting, "do start; do secret Ann Otters")
    assert [line for line in read if line in [question.text for question in card]] == [q.text for q in card]
    assert said(sitting, "do finish")[:2] == ["Pens down", card[0].text]
    assert "Otters" not in read + said(sitting, "do right; do right; do right")
    assert said(sitting, "do right") == [card[4].text, "Otters"]
    assert said(sitting, "do right")[2] == "Round 2"


def test_the_buzzer_game_reads_again_after_a_wrong_answer(sitting):
    sitting.play(f"game buzzer {READ}")
    asked = said(sitting, "do open")
    assert asked[0] == (question := sitting.table.match.state.question).text
    assert said(sitting, "do buzz Ann; do wrong") == asked
    assert said(sitting, "do buzz Bob; do right")[0].endswith(question.answer[-3:])


def test_the_brand_quest_reads_its_quiz_with_the_options(sitting):
    sitting.play(
        "game brand-quest players=Ann,Bob reader=device; do roll 3; do land blockage; do roll 2; wait 2"
    )
    read, question = said(sitting, "do quiz"), sitting.table.match.state.quiz.question
    assert read[1:] == [question.text, *question.options]


@pytest.mark.parametrize(
    ("game", "script"),
    [
        ("weakest-link", "do start" + "; do right" * 20),
        ("weakest-link children=2 difficulty=rising", "do start" + "; do wrong" * 9),
        ("buzzer", "; ".join(["do open; do pass"] * 8)),
        ("kneipenquiz", "do start; do finish; do next"),
    ],
)
def test_looking_ahead_finds_the_coming_questions_and_deals_none(tmp_path, model, monkeypatch, game, script):
    dealt = []
    for state_dir in (tmp_path, tmp_path / "voiceless"):
        state_dir.mkdir(exist_ok=True)
        sitting = Sitting(state_dir)
        speaker = watch(sitting, monkeypatch, "say", "prepare")
        sitting.play(f"game {game} {READ}; wait 0.1" + "; wait 0.005" * 100)
        dealt.append(
            (said(sitting, script), sitting.table.factory.shelf.dealer.left(Selection(("starter",))))
        )
        if state_dir == tmp_path:
            ready = speaker.prepare.mock_calls[0].args[0]
        sitting.close()
    assert dealt[0] == dealt[1]
    questions = {line for line in dealt[0][0] if line.endswith("?") and not line.startswith("Nobody")}
    assert len(questions) >= 6
    assert questions <= set(ready)


@pytest.mark.parametrize(
    ("announcer", "script", "speaks"),
    [
        (False, "game buzzer", False),
        (True, "game buzzer", True),
        (False, "do voice on; game buzzer", True),
        (False, "game buzzer reader=device", True),
        (True, "do voice off; unplug; game buzzer reader=device", False),
    ],
)
def test_when_the_voice_is_on(tmp_path, monkeypatch, announcer, script, speaks):
    monkeypatch.setattr("pi_app.devices.sound.Speaker.say", say := Mock())
    sitting = Sitting(tmp_path, Config(sound=Sound(announcer=announcer)))
    assert said(sitting, script)
    sitting.close()
    assert say.called == speaks


def test_home_lets_the_device_read_if_there_is_a_voice(sitting, monkeypatch):
    def reads(script):
        sitting.play(script)
        ways = [way for game in GAMES.values() for way in tiles.ways(sitting.table, game, 3)]
        return {way.id for way in ways if way.options.get("reader") == "device"}

    monkeypatch.setattr(espeak, "program", lambda: "espeak-ng")
    assert reads("wait 0") == set()
    assert reads("do voice on") == {"no-box", "quick", "show"}
    monkeypatch.setattr(piper, "model_for", lambda folder, language: language == "en")
    assert reads("do voice reader") == {"no-box", "quick", "show"}
    assert reads("do mute on") == reads("do mute off; do voice off") == set()
    assert reads("do voice reader; do language de") == set()


@pytest.mark.parametrize(
    ("game", "script"), [("weakest-link", "do start"), ("buzzer", "do open; do buzz Ann")]
)
def test_a_host_who_plays_is_not_shown_the_answer_when_the_device_reads(sitting, game, script):
    sitting.play(f"game {game} {READ}; {script}")
    scene = replace(sitting.table.scene(), has_host_phone=True)
    for viewer in (PUBLIC, Viewer(host=True, seat=0)):
        question = GAMES[game].screen(replace(scene, viewer=viewer)).board["question"]
        assert (question["text"], question["answer"]) == (scene.state.question.text, None)


def test_the_final_s_last_answer_comes_before_the_winner(sitting):
    sitting.play("game weakest-link players=Ann,Bob questions=starter reader=device; do final")
    sitting.play("do right; do wrong; do right; do wrong; do right")
    answer, winner = said(sitting, "do wrong")
    assert (answer.partition(":")[0], winner) == ("The answer was", "Ann wins")
