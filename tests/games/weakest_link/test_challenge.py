"""Challenging the mark of a spoken answer."""

from tests.sitting import column

OWN = "game weakest-link players=Ann,Bob,Cat questions=starter buttons=own; tap timer"


def test_a_challenge_stops_play_until_the_table_lets_the_mark_stand(sitting):
    view = sitting.play(f"{OWN}; do right; hold podium3 1.1")
    assert view["board"]["challenge"] == {"by": "Cat", "of": "Ann", "right": True}
    assert (view["clock"]["state"], view["board"]["question"]) == ("paused", None)
    assert sitting.refusal("right") == "Settle the challenge first"
    view = sitting.play("unplug; wait 30; tap timer")
    assert (view["clock"]["state"], view["board"]["chain"]) == ("running", 50)
    assert sitting.refusal("challenge Cat") == "There is no mark to challenge"


def test_a_mark_that_is_turned_round_takes_a_quick_bank_with_it(sitting):
    sitting.play(f"{OWN}; do right; do right; do bank")
    assert sitting.refusal("challenge Bob") == "Nobody can challenge their own mark"
    board = sitting.board("hold podium1 1.1; wait 1.1; hold podium2 1.1", "host")
    assert (board["chain"], board["banked"], board["turn"]) == (0, 0, "Cat")
    assert [column(board, chip) for chip in ("right", "wrong", "banks")] == [[1, 0, 0], [0, 1, 0], [0, 0, 0]]


def test_turning_a_mark_round_can_decide_the_final(sitting):
    sitting.play(
        "game weakest-link players=Ann,Bob; do final" + "; do right; do wrong" * 2 + "; do right; do right"
    )
    assert sitting.board("do challenge Ann; do overturn")["winner"] == "Ann"
