import json

import pytest

from tests.sitting import player

BLOCKED = "game brand-quest players=Ann,Bob; do roll 3; do land blockage; do roll 2"
FAIL = "tap timer; do wrong; do wrong"


def podium(sitting, is_right):
    question = sitting.table.match.state.quiz.question
    place = next(at for at, text in enumerate(question.options, 1) if (text == question.answer) == is_right)
    return sitting.play(f"tap podium{place}")


def test_the_timer_opens_the_quiz_and_two_right_podiums_free_them(sitting):
    assert sitting.play(f"{BLOCKED}; tap timer")["phase"] == "quiz"
    assert podium(sitting, True)["board"]["quiz"]["marks"] == [True]
    assert podium(sitting, False)["board"]["quiz"]["marks"] == [True, False]
    view = podium(sitting, True)
    assert (view["phase"], view["board"]["next"]) == ("turn", "Ann")
    assert player(view["board"], "Ann")["status"] == "free"
    assert sitting.board("do roll 6")["next"] == "Ann"


@pytest.mark.parametrize("buttons", ["own", "shared"])
def test_choices_are_counted_out_on_the_players_own_podium(sitting, buttons):
    sitting.board(BLOCKED.replace(";", f" answers=choices buttons={buttons};", 1) + "; do quiz")
    assert sitting.board("tap podium2; wait 2")["quiz"]["marks"] == []
    for _ in range(2):
        question = sitting.table.match.state.question
        board = sitting.board("tap podium1;" * (question.options.index(question.answer) + 1) + "wait 2")
    assert player(board, "Ann")["status"] == "free"


def test_two_wrong_pass_the_turn_but_the_third_failed_quiz_frees_them(sitting):
    board = sitting.board(f"{BLOCKED}; {FAIL}; do roll 2; tap timer; tap wrong; tap right; tap wrong")
    assert (player(board, "Ann")["status"], board["next"]) == ("blockage", "Bob")
    board = sitting.board(f"do roll 2; {FAIL}")
    assert (player(board, "Ann")["status"], board["next"]) == ("free", "Ann")


def test_a_press_before_the_first_answer_rolls_instead(sitting):
    view = sitting.play(f"{BLOCKED}; tap timer; tap timer")
    assert (view["phase"], view["board"]["roller"], view["board"]["next"]) == ("turn", "Ann", "Bob")
    assert player(sitting.board("do undo; do roll 6"), "Ann")["status"] == "free"


def test_a_press_after_an_answer_gives_up(sitting):
    sitting.play(f"{BLOCKED}; do quiz; do right")
    assert "question to answer" in sitting.refusal("roll 6")
    view = sitting.play("tap timer")
    assert (view["phase"], view["board"]["roller"], view["board"]["next"]) == ("turn", "Bob", "Bob")
    assert player(view["board"], "Ann")["tries_left"] == 2


def test_there_is_no_quiz_for_the_free_or_when_it_is_off(sitting):
    sitting.play("game brand-quest players=Ann,Bob")
    assert "not at Client Blockage" in sitting.refusal("quiz")
    assert "No question" in sitting.refusal("right")
    sitting.play("game brand-quest players=Ann,Bob quiz=off; do set status Ann blockage")
    assert "quiz is off" in sitting.refusal("quiz")


@pytest.mark.parametrize("who", ["", "host", "seat Ann"])
def test_the_answer_is_shown_only_once_it_is_given(sitting, who):
    view = sitting.play(f"{BLOCKED}; do quiz", who)
    question = sitting.table.match.state.quiz.question
    mentions = {json.dumps(view).count(json.dumps(option)) for option in question.options}
    assert (view["board"]["quiz"]["question"]["answer"], len(mentions)) == (None, 1)
    assert question.answer in sitting.board("do wrong", who)["news"][0]


def test_undo_and_a_reboot_bring_back_the_same_question(sitting):
    asked = sitting.board(f"{BLOCKED}; do quiz; do right")["quiz"]
    assert sitting.board("do undo; do undo; unplug; do quiz; do right")["quiz"] == asked


def test_the_quiz_can_be_marked_without_its_questions(sitting, monkeypatch):
    monkeypatch.setattr("pi_app.questions.dealer.PackDealer.deal", lambda *_: None)
    assert "question of your own" in sitting.play(f"{BLOCKED}; tap timer")["prompt"]
    assert player(sitting.board("tap podium1; tap podium1"), "Ann")["status"] == "free"


def test_a_seat_may_send_only_its_own_moves(sitting):
    def moves(name):
        offers = sitting.show(f"seat {name}")["offers"]
        return {(*offer["command"], len(offer["asks"])) for offer in offers if offer["group"] != "names"}

    sitting.play("game brand-quest players=Ann,Bob bank=device")
    assert (moves("Ann"), moves("Bob")) == ({("roll", 0)}, set())
    sitting.play("do roll 1; do land Ann.1")
    assert (moves("Ann"), moves("Bob")) == ({("buy", 0), ("decline", 0), ("pass-start", 0)}, set())
    sitting.play("do buy; do set status Bob blockage; do quiz")
    assert moves("Ann") == {("mortgage", 1)}
    assert {move[0] for move in moves("Bob")} == {"answer", "roll"}


def test_a_match_on_the_board_is_played_to_its_end_on_podiums_with_nobody_judging(sitting):
    view = sitting.play("game brand-quest players=Ann,Bob board=house laps=1 answers=choices buttons=own")
    for _ in range(200):
        if view["phase"] != "over":
            assert not {"right", "wrong"} & {control["action"] for control in view["controls"]}
            view = sitting.play(
                f"tap podium{player(view['board'], view['board']['awaited'])['seat']}; wait 3"
            )
    assert view["board"]["winner"]
