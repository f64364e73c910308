import random
from contextlib import closing

import pytest

from pi_app.api.refusal import Refused
from pi_app.engine.door import DoorShut, NameSeated
from pi_app.games import GAMES
from tests.sitting import Sitting

FOUR = ["Ann", "Bob", "Cat", "Dan"]
PRESS = "wait 1.1; tap timer"


@pytest.fixture
def home(tmp_path):
    with closing(Sitting(tmp_path, home=True)) as sitting:
        yield sitting


def seats(view):
    return [(seat["name"], seat["podium"]) for seat in view["seating"]]


def begin(home, game):
    home.board(f"do home pick; do home pick {game}; do home pick no-box")


def test_a_first_time_host_with_four_guests_is_in_a_game_within_five_presses(home):
    home.table.set_device(serves_phones=True, can_open_network=True)
    home.play("tap right")
    assert home.table.preferences.lan
    home.join(*FOUR)
    view = home.play(f"{PRESS}; {PRESS}; {PRESS}")
    assert view["home"] is None and seats(view) == [(name, None) for name in FOUR]
    home.play("unplug")
    assert home.table.preferences.lan


def test_guests_follow_the_podiums_at_home_and_outlast_a_power_cut(home):
    home.join("Ann")
    code = home.play("do home join 2 Bob")["join_code"]
    home.play("unplug")
    home.join("Cat")
    view = home.show()
    assert [(seat["name"], seat["podium"]) for seat in view["home"]["seats"]] == [
        ("Bob", 2),
        ("Ann", None),
        ("Cat", None),
    ]
    assert view["join_code"] == code == home.seen_by("Ann")["join_code"]
    assert "join_code" not in home.seen_by("stranger")


def test_home_takes_a_hundred_and_offers_only_games_that_do(home):
    home.join(*(f"Team {number}" for number in range(100)))
    with pytest.raises(Refused, match="All 100 seats"):
        home.join("One more")
    view = home.play("do home pick")
    if fitting := [game.id for game in GAMES.values() if 100 in game.seats]:
        assert [tile["id"] for tile in view["home"]["tiles"]] == fitting
    else:
        assert view["refused"] == ["No game is for 100 players"]


def test_a_late_guest_is_seated_as_soon_as_the_game_allows_and_takes_no_podium(sitting):
    sitting.board("game buzzer players=Ann,Bob; do open")
    sitting.join("Cat")
    assert sitting.seen_by("Cat")["guest"] == {"name": "Cat", "is_waiting": True}
    assert seats(sitting.play("do pass")) == [("Ann", 1), ("Bob", 2), ("Cat", None)]
    assert seats(sitting.play("unplug"))[2] == ("Cat", None)
    assert sitting.seen_by("Cat")["you"]["name"] == "Cat"


def test_a_guest_for_whom_the_match_has_no_room_is_at_home_afterwards(sitting):
    sitting.board("game weakest-link players=A,B,C,D,E,F,G,H")
    sitting.join("Ivy")
    assert len(sitting.show()["seating"]) == 8
    assert sitting.play("do home")["home"]["players"] == ["Ivy"]


def test_a_guest_who_is_left_out_of_a_match_waits_for_the_next(home):
    home.join(*FOUR)
    assert len(home.play("do setup buzzer players=Ann,Bob,Cat")["seating"]) == 3
    assert seats(home.play("do new-match"))[3] == ("Dan", None)


def test_a_name_that_has_played_is_offered_and_is_the_same_person(sitting):
    sitting.board("game buzzer players=Ann,Bob")
    ann = sitting.table.seated()["Ann"]
    sitting.board("game buzzer players=Bob,Cat")
    assert sitting.table.door.known_names() == ["Ann"]
    sitting.join("Ann")
    assert sitting.table.seated()["Ann"] == ann


def test_a_seat_in_the_match_behind_home_is_not_free(sitting):
    sitting.board("game weakest-link players=Ann,Bob,Cat; do start; do home")
    with pytest.raises(NameSeated):
        sitting.join("ann")


def test_a_seat_is_taken_over_by_one_press_while_the_tv_names_it(sitting):
    sitting.board("game weakest-link players=Ann,Bob,Cat")
    sitting.join("Dan")
    sitting.table.door.ask_for_seat("new", "dan")
    asked = sitting.play("tap timer")["consent"]
    assert asked["text"] == "A phone asks to play as Dan" and "still connected" in asked["detail"]
    assert "you" not in sitting.seen_by("new")
    view = sitting.play(PRESS)
    assert "consent" not in view and view["clock"]["state"] == "ready"
    assert sitting.seen_by("new")["you"]["name"] == "Dan" and "join_code" not in sitting.seen_by("Dan")


@pytest.mark.parametrize("answer", ["wait 1.1; tap podium1", "wait 121"])
def test_a_request_that_is_refused_or_ignored_gives_nothing(home, answer):
    home.join("Ann")
    home.table.door.ask_to_host("Ann", "Somebody else")
    assert home.show()["consent"]["text"] == "Ann asks to be the host"
    with pytest.raises(Refused):
        home.send("Ann", "allow", "1")
    view = home.play(answer)
    assert "consent" not in view and view["home"]["players"] == ["Ann"]
    assert not home.table.viewer("Ann").host


def test_a_request_leaves_a_running_clock_its_buttons_and_the_host_can_answer_it(sitting):
    sitting.board("game weakest-link players=Ann,Bob,Cat; do start")
    sitting.join()
    sitting.table.door.ask_for_seat("new", "Bob")
    view = sitting.show("host")
    assert "consent" not in view
    sitting.board(f"do allow {view['request']['number']}")
    assert sitting.table.viewer("new").seat == 1


def test_the_host_removes_a_guest_and_shuts_the_door(home):
    home.join(*FOUR)
    view = home.play("do remove-guest Bob; do door shut")
    assert view["home"]["players"] == ["Ann", "Cat", "Dan"] and view["join_code"] is None
    with pytest.raises(DoorShut):
        home.join("Bob")
    begin(home, "buzzer")
    assert home.board("do remove-guest Cat")["resting"] == ["Cat"]
    assert "you" not in home.seen_by("Cat")
    home.board("do door open")
    home.join("Bob")
    assert home.seen_by("Bob")["you"]["name"] == "Bob"


def test_forgetting_phones_or_six_idle_hours_draws_a_new_code(home):
    home.join()
    first = home.show()["join_code"]
    assert home.play("wait 21000; tap timer; wait 21000")["join_code"] == first
    second = home.play("wait 700")["join_code"]
    assert first != second != home.play("do forget-phones")["join_code"]


def test_a_question_soon_goes_on_without_its_readers_phone(sitting):
    sitting.board("game weakest-link players=Ann,Bob,Cat questions=starter")
    sitting.join()
    sitting.pair()
    sitting.board("do start")
    sitting.table.set_connected(frozenset())
    assert sitting.board("wait 14")["question"] is None
    assert sitting.board("wait 2")["question"]["answer"] is None


def test_the_tv_warns_when_the_hotspot_is_nearly_full(home):
    home.table.set_device(hotspot={"name": "Quizring-abcd", "password": "secret"}, hotspot_limit=7)
    home.join(*FOUR)
    assert "hotspot_warning" not in home.table.room_view()
    home.join("Eve")
    assert home.table.room_view()["hotspot_warning"] == "The hotspot holds 7 phones, and has 5"


@pytest.mark.parametrize("game", GAMES)
def test_guests_play_every_game_to_its_end_with_their_phones_and_the_timer(home, game):
    rng, movers = random.Random(1), set()
    home.join(*FOUR[:3])
    home.board(f"do home pick; do home pick {game}; do home pick quick")
    for _ in range(1500):
        if home.table.match.is_over:
            break
        views = {name: home.table.own_view(home.table.viewer(name)) for name in FOUR[:3]}
        moves = [(n, o) for n, view in views.items() for o in view["offers"] if o["group"] == "play"]
        if moves and rng.random() < 0.8:
            name, offer = rng.choice(moves)
            words = [
                rng.choice(a["choices"])["value"] if a["choices"] else a["default"] for a in offer["asks"]
            ]
            try:
                home.table.do((*offer["command"], *words), home.table.viewer(name))
                movers.add(name)
            except Refused:
                continue
        else:
            home.run("wait 20" if home.table.match.running_clock else "wait 2.1")
            if not home.table.match.running_clock:
                home.run("tap timer")
    assert home.table.match.is_over, moves
    assert movers == set(FOUR[:3])


def test_guests_stay_joined_when_a_match_is_broken_off(home):
    home.join(*FOUR)
    begin(home, "quiz-night")
    home.board("do next")
    assert home.play("do home")["home"]["players"] == FOUR
    assert seats(home.play("do home close")) == [(name, None) for name in FOUR]
