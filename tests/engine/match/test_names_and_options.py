import re

import pytest

from pi_app.api.seats import new_name, spare_name
from pi_app.platform.errors import InputError
from tests.sitting import column


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ann \t Lee\n", "Ann Lee"),
        ("A\u200bn\0n\u202e\ud800", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("x" * 60, "x" * 60),
    ],
)
def test_a_name_is_kept_as_it_will_be_seen(typed, shown):
    assert new_name(typed, []) == shown


def test_an_unnamed_seat_takes_a_number_that_is_free():
    assert spare_name(["Player 3", "Ann"]) == "Player 4"


def test_a_name_is_found_whatever_its_case_and_may_hold_a_comma(sitting):
    board = sitting.board("game weakest-link 'player=Lee, Ann' player=Bob; do starter BOB")
    assert (column(board, "name"), board["turn"]) == (["Lee, Ann", "Bob"], "Bob")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("weakest-link players=Ann,a\u200bnn", "Two players cannot both be called ann"),
        ("weakest-link players=Ann,,Bob", "A name cannot be empty"),
        ("weakest-link players=Ann,\u200d\u3164\ufe0f", "A name cannot be empty"),
        (f"weakest-link players=Ann,{'x' * 61}", "60 letters at most"),
        ("weakest-link players=Ann", "is for 2 to 8 players, not 1"),
        ("weakest-link players=A,B,C,D,E,F,G,H,I", "is for 2 to 8 players, not 9"),
        ("weakest-link players=A,B master=rotate", "at least 3 players"),
        ("weakest-link players=A,B rules=show", "at least 3 players"),
        ("weakest-link rounds=101", 'rounds must be a whole number from 1 to 100, not "101"'),
        ("weakest-link seconds=1.5", "seconds must be a whole number from 1 to 3600"),
        ("weakest-link reveal=never", "reveal must be one of each, together"),
        ("weakest-link chain=50,50", "worth more than the one before"),
        ("weakest-link chain=", "1 to 12 steps"),
        ("weakest-link colour=red", 'has no option "colour". It has: players, rounds'),
        ("weakest-link rounds", "name=value"),
        ("weakest-link rounds=1 rounds=2", "given twice"),
        ("weakest-link questions=../../etc", "questions must be one of cards, starter"),
        ("kneipenquiz tiles=../house", "tiles must be one of cardboard, house"),
        ("chess", 'There is no game "chess"'),
    ],
)
def test_a_bad_set_up_says_why_and_leaves_the_match_alone(sitting, line, message):
    sitting.play("do start; do right")
    with pytest.raises(InputError, match=re.escape(message)):
        sitting.run(f"game {line}")
    assert sitting.board()["chain"] == 50
