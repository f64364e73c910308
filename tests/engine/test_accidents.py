"""No slip of a finger costs play."""

from contextlib import closing

import pytest

from pi_app.api.refusal import Refused
from tests.engine.test_people import ANN_BOB_CAT, ANN_WINS, pair_by
from tests.guest import REFERENCE_KIT
from tests.sitting import Sitting

LINK = "game weakest-link players=Ann,Bob,Cat"
PUB = "game kneipenquiz players=Ann,Bob tiles=house questions=pub"
FROM_HOME = f"do home; {ANN_BOB_CAT}; do home pick; do home pick weakest-link; do home pick box"
BANKED = "do start; do right; do bank; do pause"


@pytest.fixture
def home(tmp_path):
    with closing(Sitting(tmp_path, REFERENCE_KIT, home=True)) as sitting:
        sitting.table.set_device(address="http://127.0.0.1:8737/")
        yield sitting


@pytest.mark.parametrize("between", ["", "unplug"])
def test_the_timer_at_home_carries_on_a_match_that_was_begun_over_twice(home, between):
    home.board(f"{FROM_HOME}; {BANKED}; {FROM_HOME}; {FROM_HOME}; {between}; do home")
    view = home.play("wait 1.1; tap timer")
    assert (view["home"], view["board"]["banked"], view["clock"]["state"]) == (None, 50, "paused")


def test_every_unfinished_match_is_listed_and_can_be_carried_on_after_a_reboot(home):
    for rights in range(1, 6):
        home.board(f"{FROM_HOME}; do start; {'do right;' * rights} do pause")
    chains = set()
    for _each in range(5):
        view = home.play("unplug; do home; hold timer 1.6; tap timer")
        assert len(view["choosing"]["choices"]) == 5
        chains.add(home.board("do choose 5")["chain"])
    assert len(chains) >= 2


def test_the_same_people_are_offered_their_match_first(home):
    home.board(f"{FROM_HOME}; {BANKED}; do home; {ANN_BOB_CAT}; do home pick")
    view = home.play("do home pick weakest-link")
    assert view["home"]["choice"] == view["home"]["tiles"][0]["id"] == "carry-on"
    assert home.board("do home pick")["banked"] == 50


def test_an_option_that_needs_a_new_match_asks(sitting):
    view = sitting.play(f"{LINK}; {BANKED}; do option buttons own")
    assert (view["choosing"]["choices"], view["board"]["banked"]) == (["No", "Yes"], 50)
    assert sitting.board("do choose 1")["banked"] == 50
    view = sitting.play("do option buttons own; do choose 2")
    assert (view["kit"]["own"], view["board"]["banked"]) == (True, 0)


def test_an_option_set_to_what_it_is_changes_nothing(sitting):
    view = sitting.play(f"{LINK}; {BANKED}; do option buttons shared")
    assert (view["choosing"], view["board"]["banked"]) == (None, 50)


def test_phones_wait_while_the_timer_is_held_past_the_restart(sitting):
    sitting.board(f"{LINK}; do start; do right; do bank")
    ticket = sitting.pair("Bob")
    sitting.play("down timer; wait 5")
    seen = sitting.seen_by(ticket)
    assert (seen["board"]["banked"], seen["offers"]) == (50, [])
    with pytest.raises(Refused):
        sitting.table.do(("starter", "Bob"))
    view = sitting.play("wait 3.5; up timer")
    assert view["menu"] and view["board"]["banked"] == 50


@pytest.mark.parametrize("leaning_s", [4, 30])
def test_a_podium_that_is_leant_on_turns_no_hold_into_undo(sitting, leaning_s):
    sitting.board(f"{LINK} buttons=own; {BANKED}; do resume; wait 1.2")
    turn = sitting.board()["turn"]
    view = sitting.play(f"down podium4; wait {leaning_s}; hold podium2 1.6; wait 0.6")
    assert turn == "Bob" and (view["board"]["banked"], view["board"]["turn"]) == (50, "Cat")


def test_a_stuck_button_is_named_until_it_comes_up(sitting):
    view = sitting.play(f"{LINK}; down podium4; wait 13")
    assert view["problems"][0]["text"] == "Podium 4 is stuck down, and is being ignored"
    assert sitting.play("up podium4; wait 0.1")["faults"] == []


def test_undo_into_the_last_round_keeps_this_rounds_sheet_and_clock(sitting):
    sitting.board(f"{PUB}; do start; do finish; {'do right;' * 5} do start")
    ann, bob = sitting.pair("Ann"), sitting.pair("Bob")
    sitting.send(ann, "write", "1", "Paris")
    sitting.send(bob, "secret", "Bob", "Rome")
    before = sitting.play("wait 303", "seat Bob")
    assert sitting.play("tap undo")["round"] == 1
    sitting.board("unplug; do wrong")
    after = sitting.show("seat Bob")
    assert (after["round"], after["clock"], after["phase"]) == (2, before["clock"], before["phase"])
    assert after["board"]["card"] == before["board"]["card"]
    assert (after["board"]["card"][0]["written"], after["board"]["card"][4]["answer"]) == ("Paris", "Rome")


def test_an_answer_stays_with_its_question_through_the_undo_of_a_skip(sitting):
    sitting.board(f"{PUB}; do start")
    ann = sitting.pair("Ann")
    sitting.send(ann, "write", "1", "First")
    sitting.board("do skip 1")
    sitting.send(ann, "write", "1", "Second")
    assert sitting.board("do undo", "seat Ann")["card"][0]["written"] == "First"
    assert sitting.board("do redo", "seat Ann")["card"][0]["written"] == "Second"


def test_a_secret_answer_outlives_the_undo_of_a_rename(sitting):
    sitting.board(f"{PUB}; do start")
    ann = sitting.pair("Ann")
    sitting.board("do rename Ann Anna")
    sitting.send(ann, "secret", "Anna", "Rome")
    sitting.board("do undo")
    assert (sitting.table.match.names[0], sitting.table.match.state.secret) == ("Ann", "Rome")


def test_two_podiums_held_long_after_the_win_ask_first(sitting):
    together = "down podium1; down podium2; wait 1.6; up podium1; up podium2"
    view = sitting.play(f"{ANN_WINS.replace('Bob', 'Bob buttons=own')}; wait 60; {together}")
    assert view["phase"] == "over" and view["choosing"]["choices"] == ["No", "Yes"]
    assert sitting.play("do choose 2")["phase"] != "over"


def test_the_hosts_home_works_while_asleep_and_while_pairing(home):
    def can_join():
        return any(offer["command"][:2] == ["home", "join"] for offer in home.show("host")["offers"])

    assert home.play("wait 200")["asleep"] and can_join()
    home.play("tap timer")
    pair_by(home, "host", "timer")
    assert can_join() and not home.show("host")["knock"]
    assert home.play("do home join 1 Ann")["home"]["players"] == ["Ann"]


def test_a_phone_that_has_stopped_asking_is_not_said_to_ask(sitting):
    with pytest.raises(Refused):
        sitting.table.ask_to_pair("phone")
    assert sitting.show("host")["knock"]
    sitting.table.stop_asking_to_pair("phone")
    assert not sitting.show("host")["knock"]
