from contextlib import closing

import pytest

from tests.bench.fairness import Races


@pytest.mark.parametrize("pair", [("Ann", "Bob"), ("Ann", "Cat"), ("Cat", "Ann")])
def test_whoever_reacted_sooner_wins_over_a_slow_link(tmp_path, pair):
    with closing(Races(tmp_path, 200)) as races:
        assert races.wins(*pair, 8) == 8


def test_a_phone_that_lies_gains_no_more_than_its_round_trip(tmp_path):
    with closing(Races(tmp_path, 50)) as races:
        races.phones["Ann"].claimed_ms = 0
        # Its buzz arrives at least 50 ms late, and no round trip has taken over 150 ms.
        assert {races.winner(Ann=501, Cat=400) for _ in range(5)} == {"Cat"}


def test_a_buzz_that_comes_second_is_counted_and_one_from_the_last_race_is_not(sitting):
    sitting.board("game buzzer players=Ann,Bob,Cat; do open")
    table, bob = sitting.table, sitting.pair("Bob")
    seen = table.step
    sitting.play("tap podium1")
    table.do(("buzz", "Bob"), table.viewer(bob), seen)
    assert sitting.board()["players"][1]["margin_ms"] > 0
    sitting.board("do wrong")
    assert table.progress.is_stale(table.match, "buzz", seen)
