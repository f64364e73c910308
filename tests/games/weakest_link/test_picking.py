"""Questions that the device marks, the vote on the podiums, and the show's rules."""

import pytest

from tests.sitting import column, player

CHOICES = "game weakest-link players=Ann,Bob,Cat,Dan answers=choices buttons=own"
SHOW = "game weakest-link players=Ann,Bob,Cat,Dan rules=show"


def count(sitting, podium, taps):
    sitting.run(*[f"tap podium{podium}", "wait 0.1"] * taps, "wait 0.8")


def number(sitting, is_right=True):
    question = sitting.table.match.state.question
    return next(at for at, text in enumerate(question.options, 1) if (text == question.answer) == is_right)


def answer(sitting, is_right=True, banks=False):
    podium = sitting.table.match.state.on_turn + 1
    sitting.run(*[f"tap podium{podium}"] * (1 + banks), "wait 1.8")
    count(sitting, podium, number(sitting, is_right))


def vote(sitting, *targets):
    for podium, target in enumerate(targets, 1):
        if target:
            count(sitting, podium, target)


def turn_podiums(sitting):
    sitting.run("wait 1.1")
    while sitting.show()["phase"] == "vote":
        sitting.run("tap timer", "wait 1.1")


def test_a_question_is_seen_only_after_the_call_and_then_it_is_too_late_to_bank(sitting):
    board = sitting.board(f"{CHOICES}; tap timer", "host")
    assert (board["question"], board["has_money"]) == (None, True)
    assert sitting.refusal("pick Ann 1") == "Call for the question first"
    answer(sitting)
    question = sitting.board("do call", "host")["question"]
    assert question["options"]
    assert question["answer"] is None
    assert "before" in sitting.refusal("bank")
    assert sitting.refusal("right") == "The device marks this question"
    assert sitting.refusal("pick Cat 1") == "This is not a question for Cat"
    assert sitting.board("tap timer", "host")["question"] is None
    assert sitting.refusal("pick Bob 1") == "The clock is paused"
    assert sitting.board("tap timer")["question"] == question


def test_twenty_questions_fit_in_two_minutes_with_time_to_read(sitting):
    sitting.run(CHOICES, "tap timer")
    for at in range(20):
        sitting.run("wait 2")
        answer(sitting, banks=at == 2)
    view = sitting.show("host")
    assert (view["phase"], column(view["board"], "right")) == ("round", [5] * 4)
    assert player(view["board"], "Cat")["money"] == 100


def test_a_second_tap_of_the_call_is_no_answer_and_other_podiums_do_nothing(sitting):
    board = sitting.board(f"{CHOICES}; tap timer; tap podium1; tap podium1; tap podium2; wait 2")
    assert (board["turn"], board["last"], bool(board["question"])) == ("Ann", None, True)


def test_shared_podiums_bank_with_a_hold(sitting):
    sitting.run("game weakest-link players=Ann,Bob answers=choices", "tap timer")
    answer(sitting)
    board = sitting.board("hold podium2 1.1")
    assert (board["banked"], bool(board["question"])) == (50, True)


def test_a_child_gets_a_question_for_children(sitting):
    sitting.run(f"{CHOICES} children=2", "tap timer")
    answer(sitting)
    assert sitting.table.match.state.deck.is_for_child
    assert sitting.board("do call")["question"]["options"]


def test_a_guess_is_secret_and_counts_only_at_the_end(sitting):
    sitting.run(CHOICES, "tap timer", "do call")
    ticket, before = sitting.pair("Cat"), sitting.board()
    sitting.send(ticket, "guess", "Cat", str(number(sitting)))
    assert sitting.board() == before
    sitting.run(f"do pick Ann {number(sitting, False)}", "do final", "do finalist Bob", "do finalist Dan")
    for at in range(6):
        sitting.run("do call", f"do pick {sitting.show()['board']['turn']} {number(sitting, at % 2 == 0)}")
    cat = player(sitting.board()["recap"], "Cat")
    assert (cat["right_guesses"], cat["guesses"], cat["right"]) == (1, 1, 0)


def test_votes_are_counted_out_in_secret_and_the_strongest_link_breaks_a_tie(sitting):
    sitting.run(f"{CHOICES} seconds=10", "tap timer")
    answer(sitting)
    sitting.run("wait 12")
    vote(sitting, 2)
    vote(sitting, 4, 3, 4, 3)
    assert column(sitting.board(), "vote") == [None] * 4
    assert column(sitting.board("wait 1; tap podium3; tap timer"), "vote") == ["Dan", None, "Dan", None]
    turn_podiums(sitting)
    assert sitting.board()["chooser"] == "Ann"
    count(sitting, 2, 4)
    count(sitting, 1, 3)
    assert column(sitting.board(), "tokens") == [0, 0, 1, 0]


def test_two_at_one_podium_vote_one_after_the_other(sitting):
    sitting.run(f"{CHOICES} seconds=1 podiums=1,1,2,3", "tap timer", "wait 4")
    for taps in (1, 3, 4):
        count(sitting, 1, taps)
    assert [chips.vote for chips in sitting.table.match.state.chips] == [2, 3, None, None]


@pytest.mark.parametrize(
    ("rules", "starter", "pot"), [("rounds=1", "Ann", 100), ("rules=show", "Bob", 50 + 50 + 150)]
)
def test_a_whole_match_on_podiums_alone(sitting, rules, starter, pot):
    view = sitting.play(f"{CHOICES} {rules}")
    while view["phase"] == "round":
        sitting.run("tap timer")
        answer(sitting)
        answer(sitting)
        answer(sitting, False, banks=True)
        if sitting.play("wait 135")["phase"] == "order":
            sitting.run("hold podium1 0.7", "wait 1.1")
        else:
            last = len(sitting.table.match.state.still_in)
            vote(sitting, *[last] * (last - 1), 1)
            turn_podiums(sitting)
        view = sitting.show()
    first = view["board"]["turn"]
    for at in range(6):
        answer(sitting, at % 2 == 0)
    board = sitting.board()
    assert (first, board["winner"], board["pot"]) == (starter, starter, pot)


def test_the_show_ends_a_round_at_a_thousand_and_the_strongest_who_is_left_starts(sitting):
    view = sitting.play(f"{SHOW}; tap timer; do right; do bank" + "; do right" * 8 + "; do bank")
    assert (view["phase"], view["board"]["pot"]) == ("round", 0)
    view = sitting.play("do right; " * 5 + "do bank")
    assert (view["phase"], view["board"]["pot"], view["clock"]["state"]) == ("vote", 1000, "ended")
    view = sitting.play("do token Bob")
    assert column(view["board"], "out") == [False, True, False, False]
    assert (view["board"]["turn"], view["clock"]["remaining_ms"]) == ("Ann", 120_000)
    sitting.run("tap timer", "wait 125")
    assert sitting.refusal("vote Ann Bob") == "Bob has been voted off"
    assert sitting.refusal("vote Bob Ann")
    assert sitting.play("do token Ann")["clock"]["remaining_ms"] == 90_000
    assert sitting.play("do add Eve")["clock"]["remaining_ms"] == 120_000
