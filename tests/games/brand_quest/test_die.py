import json
from collections import Counter
from itertools import pairwise

import pytest

from pi_app.api.game import Setup
from pi_app.api.scene import Move
from pi_app.cli import main
from pi_app.games.brand_quest import GAME as BRAND_QUEST
from pi_app.games.brand_quest.rules import dice
from tests.sitting import column, lit, player

PAIR = "game brand-quest players=Ann,Bob"
TRIO = "game brand-quest players=Ann,Bob,Cat"
AT_INPI = f"{PAIR}; do roll 3; do land inpi; do roll 2"
BLOCKED = f"{PAIR} quiz=off; do roll 3; do land blockage; do roll 2"


def throws(sitting, count):
    return [sitting.board("do roll")["die"] for _ in range(count)]


def test_nobody_has_rolled_at_first_and_no_money_is_shown(sitting):
    view = sitting.play(PAIR)
    board = view["board"]
    assert (view["phase"], view["round"], view["clock"]) == ("turn", None, None)
    assert (board["die"], board["move"], board["roller"], board["next"]) == (None, 0, None, "Ann")
    assert column(board, "cash") == column(board, "levels") == [None, None]


def test_a_press_rolls_and_the_ring_settles_on_the_pips_in_the_rollers_colour(sitting):
    view = sitting.play(f"{PAIR}; tap timer; wait 1")
    assert view["sounds"].count("roll") == 1
    assert lit(view) == view["board"]["die"] == view["board"]["move"]
    red, _, blue = max(sitting.play("do set next Ann; do roll 4; wait 1")["ring"])
    assert red > blue
    red, _, blue = max(sitting.play("do roll 4; wait 1")["ring"])
    assert blue > red


def test_a_long_hold_is_no_roll(sitting):
    assert sitting.board(f"{PAIR}; hold timer 3.2")["die"] is None


def test_turns_go_clockwise_and_every_roll_is_tallied(sitting):
    board = sitting.board(f"{TRIO}; do roll 1; do roll 5; do roll 5")
    assert (board["roller"], board["next"], board["tally"]) == ("Cat", "Ann", [1, 0, 0, 0, 2, 0])


@pytest.mark.parametrize("pips", ["0", "7", "two", "1.5"])
def test_a_die_has_six_sides(sitting, pips):
    sitting.play(PAIR)
    assert "from 1 to 6" in sitting.refusal(f"roll {pips}")


def test_a_six_rolls_again_and_the_third_is_not_moved(sitting):
    board = sitting.board(f"{TRIO}; do roll 6; do roll 6")
    assert (board["next"], board["move"]) == ("Ann", 6)
    board = sitting.board("do roll 6")
    assert (board["next"], board["move"], player(board, "Ann")["status"]) == ("Bob", 0, "blockage")
    assert "once for each roll that moves" in sitting.refusal("pass-start")
    assert "once for each roll that moves" in sitting.refusal("land inpi")


def test_sixes_are_counted_within_one_turn(sitting):
    board = sitting.board(f"{PAIR}; do roll 6; do roll 6; do roll 1; do roll 6; do roll 1; do roll 6")
    assert column(board, "status") == ["free", "free"]


def test_being_held_costs_a_six_its_extra_roll(sitting):
    board = sitting.board(f"{TRIO}; do roll 6; tap podium2")
    assert (board["next"], player(board, "Ann")["status"]) == ("Bob", "blockage")


def test_a_roll_lands_once_and_chance_allows_once_more(sitting):
    sitting.play(PAIR)
    assert "Nobody has rolled" in sitting.refusal("land inpi")
    sitting.board("do roll 2; do pass-start; do land chance; do pass-start; do land inpi")
    assert "lands once" in sitting.refusal("land blockage")
    assert "passed once" in sitting.refusal("pass-start")
    assert player(sitting.board("tap podium2"), "Ann")["status"] == "inpi"


@pytest.mark.parametrize("pips", [1, 6])
def test_a_one_or_a_six_leaves_inpi_with_no_extra_roll(sitting, pips):
    board = sitting.board(f"{AT_INPI}; do roll {pips}")
    assert (player(board, "Ann")["status"], board["move"], board["next"]) == ("free", pips, "Bob")


def test_the_second_miss_at_inpi_is_moved(sitting):
    board = sitting.board(f"{AT_INPI}; do roll 4")
    assert (player(board, "Ann")["status"], board["move"], board["next"]) == ("inpi", 0, "Bob")
    board = sitting.board("do roll 2; do roll 5")
    assert (player(board, "Ann")["status"], board["move"]) == ("free", 5)


def test_a_new_stay_has_all_its_tries(sitting):
    board = sitting.board(f"{AT_INPI}; do roll 4; do roll 2; do roll 1; do land inpi; do roll 2; do roll 4")
    assert player(board, "Ann")["status"] == "inpi"


def test_the_fine_frees_them_to_roll_as_usual(sitting):
    sitting.play(f"{PAIR}; do roll 3; do land inpi")
    assert "not at INPI" in sitting.refusal("pay-fine")
    board = sitting.board("do roll 2; tap podium3; do roll 6")
    assert (player(board, "Ann")["status"], board["next"]) == ("free", "Ann")


def test_only_a_six_or_the_third_miss_leaves_client_blockage(sitting):
    board = sitting.board(f"{BLOCKED}; do roll 1; do roll 2; do roll 5")
    assert (player(board, "Ann")["status"], board["move"]) == ("blockage", 0)
    board = sitting.board("do roll 2; do roll 3")
    assert (player(board, "Ann")["status"], board["move"]) == ("free", 3)
    board = sitting.board(f"{BLOCKED}; do roll 6")
    assert (player(board, "Ann")["status"], board["move"], board["next"]) == ("free", 6, "Bob")


@pytest.mark.parametrize("action", ["buy", "mortgage Ann.1", "pay Ann 50", "land lab", "land Bob.1"])
def test_money_stays_with_the_table_by_default(sitting, action):
    sitting.play(f"{PAIR}; do roll 2")
    assert "bank=device" in sitting.refusal(action)


def test_the_table_can_say_how_a_game_with_banknotes_ended(sitting):
    assert sitting.board(f"{TRIO}; do bankrupt Ann")["next"] == "Bob"
    assert sitting.board("do winner Cat")["winner"] == "Cat"
    assert sitting.refusal("roll") == "The game is over"
    view = sitting.play("wait 3; tap timer")
    assert (view["phase"], column(view["board"], "status")) == ("turn", ["free"] * 3)


def test_neither_undo_nor_a_reboot_nor_a_detour_rolls_afresh(sitting):
    sitting.play(f"{TRIO} quiz=off")
    first = throws(sitting, 8)
    sitting.play("do undo; " * 8 + "unplug; do roll 2; do land inpi; do rename Ann Annie")
    assert throws(sitting, 8) == first


def test_two_unseeded_evenings_differ(tmp_path, capsys):
    script = tmp_path / "evening.txt"
    script.write_text(f"{PAIR} quiz=off\n" + "do roll\nshow\n" * 24)
    evenings = []
    for _ in range(2):
        assert main(["simulate", str(script)]) == 0
        evenings.append([json.loads(line)["board"]["die"] for line in capsys.readouterr().out.splitlines()])
    assert len(evenings[0]) == 24
    assert evenings[0] != evenings[1]


def test_the_die_is_fair_and_forgets_its_last_roll():
    options = {"quiz": "off", "questions": "branding", "bank": "paper", "goal": "1", "board": "cardboard"}
    options["answers"] = "spoken"
    state, rolls = BRAND_QUEST.begin(Setup(["Ann", "Bob"], options, 7, None)), []
    for _ in range(18_001):
        dice.roll(Move(state, None, [], False, 0, None))
        rolls.append(state.die)
    pairs = Counter(pairwise(rolls))
    # Chi-squared, against what a fair die passes 999 times in 1000.
    assert sum((count - 3000) ** 2 / 3000 for count in state.tally) < 20.5
    assert len(pairs) == 36
    assert sum((count - 500) ** 2 / 500 for count in pairs.values()) < 66.6


def test_players_join_late_and_sit_out(sitting):
    sitting.play(PAIR)
    assert "Too few" in sitting.refusal("sit-out Ann")
    board = sitting.board("do add Cat; do sit-out Ann")
    assert (column(board, "name"), board["next"]) == (["Bob", "Cat"], "Bob")
    assert sitting.board("do roll 1; do sit-in Ann; do roll 1")["next"] == "Ann"
    sitting.play("do add Dev")
    assert "seats are taken" in sitting.refusal("add Eve")
