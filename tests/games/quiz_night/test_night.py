"""Quiz night's rules, played through the simulator."""

import pytest

from tests.sitting import column
from tests.tv.looking import cut_texts, stray_texts

OURS = "game quiz-night players=Ann,Bob,Cat quiz=ours"
TO_THE_PAINTER = "do next; do finish; do next"
TO_THE_STEPS = f"{TO_THE_PAINTER}; do finish; do next; do next"


def test_a_quiz_keeps_its_rounds_and_time_limits_and_then_ends(night):
    view = night.play(f"{OURS}; do next; do answer Ann ferret; do answer Bob Pony")
    assert (view["board"]["title"], view["clock"]["total_ms"]) == ("Home", 10_000)
    assert (column(view["board"], "answered"), column(view["board"], "given")) == (
        [True, True, False],
        [None] * 3,
    )
    assert (view["board"]["answer"], night.board(who="host")["answer"]) == (None, "Ferret")
    assert column(night.board(who="seat Bob"), "given") == [None, "Pony", None]
    assert column(night.board("wait 10"), "verdict") == ["right", "wrong", None]
    assert night.play("do next")["clock"]["total_ms"] == 40_000
    view = night.play("do finish; do next")
    assert (view["phase"], view["board"]["title"]) == ("standings", "Numbers")
    assert night.board("do next; do finish; do next")["winners"] == ["Ann"]
    rows = night.table.match.game.report(night.table.scene())
    assert [(row["player"], row["answer"], row["points"]) for row in rows] == [
        ("Ann", "Ferret", 1),
        ("Bob", "Pony", 0),
    ]


def test_a_close_call_is_settled_for_all_who_gave_it_and_remembered(night):
    given = f"{TO_THE_PAINTER}; do answer Ann Monet; do answer Bob 'monet!'; do finish"
    assert column(night.board(f"{OURS}; {given}"), "verdict") == ["close", "close", None]
    assert column(night.board("tap podium1"), "points") == [1, 1, 0]
    assert column(night.board("do undo"), "points") == [0, 0, 0]
    assert column(night.board(f"{OURS}; {given}"), "verdict") == ["close", "close", None]
    assert column(night.board(f"do accept MONET; {OURS}; {given}"), "points") == [1, 1, 0]
    assert column(night.board("do void"), "points") == [0, 0, 0]


@pytest.mark.parametrize(("guesses", "points"), [((42, 39, 50), [1, 1, 0]), ((10, 60, 20), [0, 1, 1])])
def test_an_estimate_goes_to_the_nearest_and_to_all_within_its_tolerance(night, guesses, points):
    answers = "do answer Ann {}; do answer Bob {}; do answer Cat {}".format(*guesses)
    assert column(night.board(f"{OURS}; {TO_THE_STEPS}; {answers}; wait 1.1"), "points") == points


def test_speed_and_the_joker(night):
    script = "do joker Bob; do next; do answer Ann Ferret; wait 5; do answer Bob Ferret; do finish"
    assert column(night.board(f"{OURS} scoring=speed; {script}"), "points") == [1000, 1500, 0]
    night.play("do next; do finish; do next")
    assert night.refusal("joker Bob") == "Bob has played the joker already"


def test_in_a_pub_round_answers_can_be_changed_until_they_are_gone_through(night):
    view = night.play(f"{OURS} reveal=round; do next; do answer Ann Pony; wait 10")
    assert (view["phase"], view["board"]["number"], view["board"]["answer"]) == ("question", 2, None)
    night.send(night.pair("Ann"), "change", "Ann", "1", "Ferret")
    board = night.board("do answer Bob 'Claude Monet'; do finish")
    assert (board["number"], column(board, "points")) == (1, [1, 0, 0])
    assert column(night.board("do next"), "points") == [1, 1, 0]


def test_neither_undo_nor_a_pulled_plug_takes_an_answer_back(night):
    night.board(f"{OURS}; do next; do add Dan; do answer Dan Ferret; do answer Ann Pony; unplug")
    board = night.board("do undo; do undo; unplug; do next; do finish")
    assert (column(board, "given"), column(board, "points")) == (["Pony", None, None, "Ferret"], [0, 0, 0, 1])


def test_a_pause_hides_the_question_from_everybody(night):
    night.play(f"{OURS}; do next; tap timer")
    assert all("Ferret" not in str(night.show(who)) for who in ("", "seat Ann"))
    assert "Ferret" in night.board("tap timer")["choices"]


def test_a_bad_answer_gets_a_sentence(night):
    night.play(f"{OURS}; do next")
    assert night.refusal("answer Ann Yak") == '"Yak" is not one of the choices'
    assert night.refusal("answer Ann ' '") == "An answer cannot be empty"
    assert night.refusal(f"answer Ann {'x' * 201}") == "An answer can have 200 characters at most"
    night.play("do finish")
    assert night.refusal("answer Ann Ferret") == "No question is open"


def test_a_phone_that_has_gone_is_not_waited_for(night):
    night.play(f"{OURS} seconds=0")
    night.pair("Cat")
    assert night.play("do next; do pick Ann 1; do pick Bob 2; wait 60")["phase"] == "question"
    night.table.set_connected(frozenset())
    assert night.play("wait 3.1")["phase"] == "reveal"


@pytest.mark.parametrize(("ties", "winners"), [("break", ["Bob"]), ("share", ["Ann", "Bob"])])
def test_a_tie(night, ties, winners):
    view = night.play(
        f"{OURS} ties={ties}; do set points Ann 5; do set points Bob 5; {TO_THE_STEPS}; do finish; do next"
    )
    if ties == "break":
        assert (view["phase"], night.refusal("answer Cat 1")) == ("tie-break", "Cat is not in the tie-break")
        view = night.play("do answer Ann 99999999999999; do answer Bob 7; wait 1.1; do next")
    assert (view["board"]["winners"], column(view["board"], "points")) == (winners, [5, 5, 0])


def test_rounds_differ_and_a_table_that_cannot_type_gets_only_choices(night):
    def rounds():
        boards = [night.board("do next")]
        boards += [night.board("do finish; do next; do next") for _round in range(3)]
        assert len({board["title"] for board in boards}) == 4
        return [bool(board["choices"]) for board in boards]

    night.play("game quiz-night players=Ann,Bob rounds=4 length=1")
    assert rounds() == [True] * 4
    night.pair("Ann"), night.pair("Bob")
    night.play("game quiz-night players=Ann,Bob rounds=4 length=1 topics=all")
    assert rounds()[1::2] == [False, False]


def test_podiums_handsets_and_partners_answer_at_one_table(night):
    night.play(f"connect buzz; {OURS} buttons=own podiums=1,2,2; wait 3; tap timer")
    right = night.board()["choices"].index("Ferret") + 1
    assert night.play(f"tap hand1.{right % 4 + 1}")["lamps"][:2] == [False, True]
    view = night.play("tap podium2; " * right + "wait 1.8")
    assert (column(view["board"], "points"), view["servos"][:2]) == ([0, 1, 1], [False, True])


def test_a_child_s_phone_strikes_out_two_wrong_choices(night):
    night.play(f"{OURS} children=2; do next")
    struck = [
        next(b for b in night.show(f"seat {who}")["blocks"] if b["kind"] == "choices")["struck"]
        for who in ("Ann", "Bob")
    ]
    assert struck[0] == [] and len(struck[1]) == 2 and "Ferret" not in struck[1]


@pytest.mark.parametrize("teams", [2, 100])
def test_every_screen_fits_the_tv(night, teams):
    names = ",".join(f"Team{number}" for number in range(teams))
    steps = [
        "do next; do pick Team0 1",
        "do finish",
        "do next",
        "do answer Team1 Monet; do finish",
        "do next",
    ]
    for script in (
        f"game quiz-night players={names} quiz=ours ties=share",
        *steps,
        "do next; do finish; do next",
    ):
        view = night.play(script)
        assert (view["refused"], cut_texts(view), stray_texts(view)) == ([], [], [])
