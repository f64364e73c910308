"""The same presses do the same at home, in the menu and in every short question."""

from contextlib import closing

import pytest

from pi_app.api.asks import number
from pi_app.api.dialog import Option
from pi_app.config import Config, Pins
from pi_app.engine.modes.asking import asking
from tests.engine.modes.test_menu import BACK, OPEN, choose
from tests.guest import arriving
from tests.sitting import Sitting

GAMES = "do home; do home join 1; do home join 2; do home pick"
OPTIONS = f"{GAMES}; do home pick; do home pick options"
PLACES = {
    "home": GAMES,
    "menu": OPEN,
    "options": OPTIONS,
    "tiles": "game kneipenquiz buttons=own; tap podium1",
}
A_LOSS = "do start; do right; do bank; do pause"


def lit(view):
    if page := view["menu_page"] or (view["choosing"] and view["choosing"]["page"]):
        return page["above"] + page["at"]
    return [tile["id"] for tile in view["home"]["tiles"]].index(view["home"]["choice"])


@pytest.mark.parametrize("place", PLACES)
def test_every_quick_tap_of_any_podium_moves_on_by_one(sitting, place):
    assert lit(sitting.play(f"{PLACES[place]}; tap podium1; tap podium1; tap podium4")) == 3


@pytest.mark.parametrize("place", PLACES)
def test_the_keys_and_a_handset_move_alike(sitting, place):
    sitting.play(f"connect buzz; wait 3; {PLACES[place]}")
    for key in ("right", "next", "right", "left"):
        sitting.table.key(key)
    assert lit(sitting.show()) == 2
    assert lit(sitting.play("tap hand1.1; tap hand2.1; tap hand3.2")) == 1


@pytest.mark.parametrize("place", PLACES)
def test_the_timer_picks_and_a_hold_goes_back(sitting, place):
    def seen(view):
        return view["menu_page"], view["choosing"], view["home"]

    before = seen(sitting.play(f"{PLACES[place]}; tap podium2; wait 1.1"))
    assert seen(sitting.play("tap timer")) != before
    assert seen(sitting.play(BACK)) == before


def test_mashing_the_timer_answers_no_and_the_options_stay_open(sitting):
    sitting.play(f"{A_LOSS}; {OPEN}")
    assert choose(sitting, "options", "option:buttons", "own")["choosing"]["choices"] == ["No", "Yes"]
    view = sitting.play("tap timer; wait 1.1; tap timer")
    assert (view["board"]["banked"], view["menu"]) == (50, "option:buttons")
    choose(sitting, "option:buttons", "own")
    view = sitting.play("tap podium1; tap timer")
    assert (view["kit"]["own"], view["menu_page"]["items"][view["menu_page"]["at"]]["detail"]) == (
        True,
        "Each player's own",
    )


def test_options_keep_what_was_chosen_through_a_wait_and_a_step_back(tmp_path):
    with arriving(tmp_path) as guest:
        guest.begin("weakest-link", "options")
        guest.choose("Rounds")
        guest.choose("7")
        guest.wait(120)
        guest.press("Close")
        guest.timer()
        assert guest.choose("Play")["board"]["rounds"] == 7


@pytest.mark.parametrize(("lowest", "highest", "step"), [(0, 100, 10), (5, 3600, 30), (1, 10, 1)])
def test_every_number_is_within_five_picks(lowest, highest, step):
    def reached(option, picks):
        if not option.then:
            return {int(option.command[-1])}
        return set().union(*(reached(each, picks - 1) for each in option.then().options if picks))

    option = asking(Option("Time", ("set",)), (number("Time", lowest, highest, lowest, step),))
    assert reached(option, 5) == set(range(lowest, highest + 1))


@pytest.mark.parametrize(
    "script", ["do home; hold timer 1.6", "hold podium2 1.6", "tap timer; tap timer; hold podium3 1.6"]
)
def test_a_short_hold_opens_a_short_menu(sitting, script):
    page = sitting.play(script)["menu_page"]
    assert len(page["items"]) + page["below"] <= 8


def test_with_a_screen_and_the_timer_alone_three_seconds_open_it_before_the_start(tmp_path):
    with closing(Sitting(tmp_path, Config(pins=Pins(podiums=())))) as sitting:
        assert sitting.play("hold timer 3.2; tap timer")["menu"] == "kneipenquiz"
        assert sitting.play("hold timer 3.2")["game"] == "kneipenquiz"


def test_with_no_screen_the_menu_has_the_toys_presses(sitting):
    sitting.table.set_screen(False)
    assert sitting.play("hold podium1 1.6")["menu"] is None
    assert sitting.play(f"{OPEN}; tap timer; tap podium2; tap podium3")["game"] == "brand-quest"


def test_homes_options_are_worked_like_home_when_only_a_browser_shows_them(sitting):
    sitting.table.set_screen(False)
    assert lit(sitting.play(f"{OPTIONS}; tap podium1; tap podium1")) == 2


def test_a_podium_ends_the_timers_round_of_a_menu_that_the_long_hold_opened(sitting):
    assert sitting.play("hold timer 8.2; tap timer; tap podium1; tap timer")["game"] == "brand-quest"
