import random

import pytest

from pi_app.api.seats import is_unnamed
from pi_app.api.ways import Party
from pi_app.games import GAMES
from pi_app.store.shelf import FolderShelf
from tests.guest import arriving
from tests.sitting import lit

ON = "tap timer; wait 1.2"
WAYS = [(game, way) for game in GAMES for way in ("box", "no-box", "quick")]


@pytest.fixture
def guest(tmp_path):
    with arriving(tmp_path) as guest:
        yield guest


def has_begun(view):
    return view["clock"]["state"] == "running" if view["clock"] else not view["lesson"]


@pytest.mark.parametrize(("game", "way"), WAYS)
def test_a_guest_starts_in_ten_presses_plays_to_the_end_and_starts_again_in_four(guest, tmp_path, game, way):
    if way not in [way.id for way in GAMES[game].ways(Party(3, "en", FolderShelf(tmp_path)))]:
        assert way == "box" and guest.begin(game, "no-box")["home"] is None
        return
    assert len(guest.begin(game, way)["lesson"]) == 3
    assert has_begun(guest.timer()) and guest.view["lesson"] is None
    further = max(0, list(GAMES).index(game) - 3)  # Each game after the fourth is one more tile away.
    assert guest.presses - further <= {"no-box": 10, "quick": 11, "box": 11}[way] and guest.holds == 0

    end = guest.play_to_the_end(random.Random(1))
    match = guest.sitting.table.match
    winners = [match.names[seat] for seat in match.game.winners(match.state)]
    assert end["board"].get("result") == "lost" or winners
    assert "owl" in end["prompt"] or winners[0] in end["prompt"]

    guest.sitting.run("unplug")
    guest.presses, guest.view = 0, guest.sitting.show()
    while guest.view["home"] or not has_begun(guest.view):
        guest.timer()
    assert (guest.presses, guest.view["game"], guest.sitting.table.match.options["way"]) == (4, game, way)
    assert [seat["podium"] for seat in guest.view["seating"]] == [1, 3, 4]


def test_a_podium_seats_one_then_two_then_none(sitting):
    seen = [sitting.play("do home; tap podium2")["home"]["players"] for _ in range(3)]
    assert seen == [["Player 2"], ["Player 2", "Player 2b"], []]


def test_joining_lights_the_ring_and_sounds(sitting):
    before, after = sitting.play("do home"), sitting.play("tap podium1")
    assert after["sounds"] == ["paired"] and after["ring"][0][0] > 3 * before["ring"][0][0]
    assert after["ring"][6:] == before["ring"][6:] and lit(after)


def test_only_games_that_this_many_can_play_are_offered(sitting):
    def tiles(taps):
        view = sitting.play(f"do home close; do home; {taps}; {ON}")
        return [tile["id"] for tile in view["home"]["tiles"]]

    assert tiles("tap podium1") == ["kneipenquiz", "quiz-night"]
    assert "brand-quest" not in tiles("tap podium1; tap podium1; tap podium2; tap podium3; tap podium4")


def test_each_name_that_played_comes_back_with_one_hold_at_its_podium(sitting):
    sitting.play("game kneipenquiz players=Ann,Bob,Cat; game weakest-link; unplug; do home")
    assert sitting.play("hold podium3 0.7; hold podium1 0.7")["home"]["players"] == ["Ann", "Cat"]
    seen = [sitting.play("hold podium1 0.7")["home"]["players"][0] for _ in range(3)]
    assert seen == ["Bob", "Player 1", "Ann"]


def test_a_name_is_spelt_with_the_podiums_alone(guest):
    guest.press("Spell a name", "podium2")
    guest.choose("Spell a name")
    for label in ("E F G H", "E", "U V W X", "V", "A B C D", "B", "Rub out", "A B C D", "A"):
        guest.choose(label)
    assert guest.view["choosing"]["text"] == "Eva"
    assert guest.choose("Done")["home"]["players"] == ["Eva"]


def test_the_long_hold_does_not_take_the_name_that_it_passes(sitting):
    sitting.play("game weakest-link players=Ann,Bob; do home; do home join 1 Zoë; hold podium1 2.6")
    assert (sitting.show()["choosing"]["title"], sitting.show()["home"]["players"]) == ("Zoë", ["Zoë"])


def test_arrow_keys_and_typing_do_all_of_it(sitting):
    table = sitting.table
    for key in ("home", "right", "pick", "right", "pick", "previous"):
        table.key(key)
    table.type("Zoëy")
    for key in ("rub-out", "pick", "left", "left", "pick", "right", "pick", "pick"):
        table.key(key)
    view = sitting.show()
    assert (view["home"], view["game"], table.match.names) == (None, "kneipenquiz", ["Player 1", "Zoë"])
    assert view["board"]["tiles"]


def test_the_hosts_phone_does_all_of_it_by_its_offers(sitting):
    def take(label, *words):
        offer = next(offer for offer in sitting.show("host")["offers"] if offer["label"] == label)
        sitting.send("host", *offer["command"], *words)

    sitting.pair()
    sitting.run("do home")
    take("Join at podium 2", "Ann")
    take("A child: easier questions")
    take("Join at podium 4", "")
    for label in ("Choose a game", "Weakest Link", "Options", "Rounds: 10", "7", "Play"):
        take(label)
    view = sitting.show()
    assert view["seating"] == [
        {"name": "Ann", "podium": 2, "child": True},
        {"name": "Player 4", "podium": 4, "child": False},
    ]
    assert (view["home"], view["choosing"], view["board"]["rounds"], view["kit"]["own"]) == (
        None,
        None,
        7,
        True,
    )


def test_an_unfinished_match_waits_paused_and_the_timer_goes_back_to_it(sitting):
    view = sitting.play("tap timer; tap right; do home")
    assert view["clock"]["state"] == "paused" and "goes back to Weakest Link" in view["prompt"]
    view = sitting.play("tap timer")
    assert (view["home"], view["clock"]["state"], view["board"]["chain"]) == (None, "paused", 50)


def test_a_nervous_timer_goes_on_one_step(sitting):
    assert sitting.play("do home; tap podium1; tap podium2; tap timer; tap timer")["home"]["step"] == "game"


@pytest.mark.parametrize("upset", ["unplug", "wait 200; tap podium4", "down podium1; unplug; up podium1"])
def test_home_survives(sitting, upset):
    before = sitting.play(f"do home; tap podium1; tap podium2; {ON}; tap podium1")["home"]
    assert sitting.play(upset)["home"] == before and before["choice"] == "kneipenquiz"


def test_it_opens_by_itself_only_with_podiums_a_screen_and_no_match_under_way(guest):
    sitting = guest.sitting
    assert guest.view["home"]["step"] == "players"
    assert sitting.play("tap timer; unplug")["home"] is None
    sitting.rig.opens_home = False
    assert sitting.play("game weakest-link; unplug")["home"] is None


def test_with_no_screen_the_timer_begins_a_new_match_as_the_toy_would(sitting):
    end = "game brand-quest players=Ann,Bob buttons=own way=box; do winner Ann; wait 2.1; tap timer"
    assert sitting.play(end)["home"]["players"] == ["Ann", "Bob"]
    sitting.table.set_screen(False)
    assert (sitting.play(end)["home"], sitting.show()["phase"]) == (None, "turn")


def test_the_seating_plan_survives_a_rematch_another_game_and_a_late_player(sitting):
    def podiums(script):
        return [seat["podium"] for seat in sitting.play(script)["seating"]]

    assert podiums("game weakest-link players=A,B,C buttons=own podiums=1,1,3; do new-match") == [1, 1, 3]
    assert podiums("do game kneipenquiz; do add D") == [1, 1, 3, 4]
    assert podiums("game weakest-link players=U,V,W,X,Y buttons=own") == [1, 2, 3, 4, 4]


def test_an_unnamed_seat_is_known_in_every_language(sitting):
    for language in ("de", "en"):
        names = sitting.play(f"do language {language}; do home close; do home; tap podium1; tap podium1")
        assert [is_unnamed(name) for name in (*names["home"]["players"], "Playboy 1")] == [True, True, False]


def test_a_phone_paired_at_home_follows_whoever_stands_at_that_podium(sitting):
    sitting.play("game weakest-link players=Ann,Bob,Cat; do home; do home join 1 Zed; do home join 2 Ann")
    sitting.table.set_device(address="http://quizring.local/")
    sitting.table.key("menu")
    while sitting.table.modes.top.walk.option.id != "pair":
        sitting.table.key("next")
    sitting.table.key("pick")
    sitting.rig.call(lambda: sitting.table.ask_to_pair("phone"))
    sitting.play(
        "wait 1; tap podium1; wait 1; tap timer; do home pick; do home pick weakest-link; do home pick"
    )
    assert sitting.table.match.names == ["Zed", "Ann"]
    assert sitting.table.viewer("phone").seat == 0


def test_the_menu_of_a_match_from_home_opens_on_the_way_back(sitting):
    sitting.play("do home; do home join 1; do home join 2; do home pick; do home pick; do home pick; wait 2")
    assert sitting.play("down timer; wait 0.1; tap podium1; up timer; wait 1.2")["menu"] == "home"
    assert sitting.play("tap timer")["home"]["step"] == "players"
