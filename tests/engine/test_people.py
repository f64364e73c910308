"""A phone, a podium and a place in the league stay with the person whom they were given to."""

import random
from contextlib import closing, suppress

import pytest

from pi_app.api.refusal import Refused
from tests.guest import REFERENCE_KIT
from tests.sitting import Sitting

ANN_BOB_CAT = "do home join 1 Ann; do home join 2 Bob; do home join 3 Cat"
BEGIN = "do home pick; do home pick weakest-link; do home pick no-box"
ANN_WINS = "game brand-quest players=Ann,Bob; do roll 1; do winner Ann"


@pytest.fixture
def home(tmp_path):
    with closing(Sitting(tmp_path, REFERENCE_KIT, home=True)) as sitting:
        sitting.table.set_device(address="http://127.0.0.1:8737/")
        yield sitting


def pair_by(sitting, ticket, button):
    sitting.table.key("menu")
    while sitting.show()["menu"] != "pair":
        sitting.table.key("next")
    sitting.table.key("pick")
    sitting.table.ask_to_pair(ticket)
    sitting.play(f"wait 1.1; tap {button}; wait 1.1")


def names(sitting, *tickets):
    return [sitting.seen_by(ticket).get("you", {}).get("name") for ticket in tickets]


def league(sitting):
    return {player["name"]: player["won"] for player in sitting.show("host")["league"]["players"]}


def test_phones_paired_by_empty_podiums_go_to_those_who_join_there(home):
    for podium in (2, 3, 4):
        pair_by(home, f"at{podium}", f"podium{podium}")
        home.play("tap timer")
    home.board(f"do home join 2 Ann; do home join 3 Bob; do home join 4 Cat; {BEGIN}; unplug")
    assert names(home, "at2", "at3", "at4") == ["Ann", "Bob", "Cat"]


def test_whose_is_it_lists_those_who_have_joined(home):
    home.board("do home join 3 Zoe; do home join 4 Yan")
    home.table.phones.open(home.rig.now_ms)
    home.table.ask_to_pair("new")
    (ask,) = next(offer for offer in home.show("host")["offers"] if offer["command"] == ["approve"])["asks"]
    assert [choice["value"] for choice in ask["choices"]] == ["Zoe", "Yan"]


def test_two_at_a_podium_are_asked_whose_phone_it_is(home):
    home.board("do home join 1 Ann; do home join 1 Bob")
    pair_by(home, "phone", "podium1")
    assert home.show()["choosing"]["choices"] == ["Ann", "Bob"]
    home.play("tap podium2; tap timer")
    assert names(home, "phone") == ["Bob"]


@pytest.mark.parametrize(
    ("change", "name"),
    [("rename Ann Anna", "Anna"), ("rename Ann ann", "ann"), ("join 4 Ann", "Ann"), ("join 4 ann", "Ann")],
)
def test_a_phone_stays_through_a_new_name_or_podium(home, change, name):
    home.board(ANN_BOB_CAT)
    ticket = home.pair("Ann")
    home.board(f"do home {change}; {BEGIN}")
    assert names(home, ticket) == [name]


def test_a_removed_players_phone_does_not_take_over_their_name(home):
    home.board(f"{ANN_BOB_CAT}; do home join 4 Dan")
    dan, bob = home.pair("Dan"), home.pair("Bob")
    home.board(f"do home leave Dan; {BEGIN}; do rename Bob Dan")
    assert names(home, dan, bob) == [None, "Dan"]


def test_somebody_else_takes_the_seat_and_not_the_phone(sitting):
    sitting.board("game weakest-link players=Ann,Bob,Cat")
    ticket = sitting.pair("Ann")
    sitting.board("do rename Ann Zed other")
    assert names(sitting, ticket) == [None]
    sitting.board("do undo")
    assert names(sitting, ticket) == ["Ann"]


def test_two_podiums_held_at_home_rename_nobody(home):
    home.board(f"{ANN_BOB_CAT}; {BEGIN}; do home; {ANN_BOB_CAT}")
    view = home.play("down podium1; down podium2; wait 3; up podium1; up podium2; wait 1")
    assert (view["home"]["players"], view["choosing"]) == (["Ann", "Bob", "Cat"], None)


@pytest.mark.parametrize(("who", "winner"), [("", "Ann"), ("other", "Ann"), ("spelling", "Zed")])
def test_only_a_corrected_spelling_moves_a_win(sitting, who, winner):
    sitting.board(f"{ANN_WINS}; do rename Ann Zed {who}")
    assert league(sitting) == {winner: 1, "Bob": 0}
    sitting.board("unplug")
    assert league(sitting) == {winner: 1, "Bob": 0}


def test_a_game_set_up_from_home_keeps_podiums_and_children(home):
    home.board("do home join 2 Ann; do home join 4 Bob; do home child Bob")
    view = home.play("do setup buzzer players=Ann,Bob buttons=own")
    assert [(seat["podium"], seat["child"]) for seat in view["seating"]] == [(2, False), (4, True)]


@pytest.mark.parametrize("seed", range(12))
def test_each_phone_acts_for_and_sees_the_person_it_was_given_to(home, seed):
    """The model knows a person by the name that it last gave them, and never gives one out twice."""
    rng, fresh = random.Random(seed), (f"Name{number}" for number in range(1000))
    owners = {}  # the present name of each phone's person

    def rename(old, new, who):
        is_home = home.show()["home"]
        if (
            not home.play(f"do {'home ' * bool(is_home)}rename {old} {new} {who}")["refused"]
            and who != "other"
        ):
            owners.update({ticket: new for ticket, name in owners.items() if name == old})

    for step in range(45):
        view = home.show()
        here = view["home"]["players"] if view["home"] else [seat["name"] for seat in view["seating"]]
        name, deed = rng.choice(here or [None]), rng.choice("jjjmrropplbbhu")
        if deed == "j" and view["home"]:
            home.play(f"do home join {rng.randint(1, 4)} {rng.choice([next(fresh), *owners.values()])}")
        elif deed == "m" and view["home"] and name:
            home.play(f"do home join {rng.randint(1, 4)} {name}")
        elif deed == "l" and view["home"] and name:
            home.play(f"do home leave {name}")
        elif deed == "r" and name:
            rename(name, rng.choice([next(fresh), name.swapcase()]), rng.choice(["", "spelling"]))
        elif deed == "o" and name:
            rename(name, next(fresh), "other")
        elif deed == "p" and name:
            home.table.phones.open(home.rig.now_ms)
            home.table.ask_to_pair(ticket := f"phone{step}")
            home.play(f"do approve {name}")
            owners = {old: its for old, its in owners.items() if its != name} | {ticket: name}
        elif deed == "b" and view["home"] and len(here) >= 3:
            home.board(f"{BEGIN}; do start; do call; do pause")
        elif deed == "h":
            home.play("do home")
        elif deed == "u":
            home.play("unplug")
        view = home.show()
        here = view["home"]["players"] if view["home"] else [seat["name"] for seat in view["seating"]]
        for ticket, name in owners.items():
            assert names(home, ticket) == [name if name in here else None]
            if not view["home"]:
                seen = home.seen_by(ticket)
                assert seen["board"] == (home.show(f"seat {name}") if name in here else view)["board"]
                for other in set(here) - {name}:
                    with suppress(Refused):
                        home.send(ticket, "rename", other, "Thief")
                        pytest.fail(f"{name} acted for {other}")


def test_a_name_changed_at_home_is_in_the_match_that_goes_on(sitting):
    sitting.play("game weakest-link players=Ann,Bob,Cat; do start; do right; do pause; do home")
    sitting.board("do home join 2 Bob; do home rename Bob Robert; do home close")
    assert sitting.table.match.names == ["Ann", "Robert", "Cat"]
