import pytest

from pi_app.api.refusal import Refused
from pi_app.api.viewer import HOST, PUBLIC, Viewer
from tests.engine.modes.test_menu import OPEN, choose


@pytest.fixture
def sitting(sitting):
    sitting.run("game weakest-link players=Ann,Bob,Cat")
    sitting.table.set_device(address="http://127.0.0.1:8737/")
    return sitting


def pair(sitting, **buttons):
    sitting.play(OPEN)
    choose(sitting, "pair")
    for ticket, button in buttons.items():
        sitting.table.ask_to_pair(ticket)
        sitting.play(f"tap {button}")
    sitting.play("tap timer")


def viewers(sitting, *tickets):
    return [Viewer(found.host, found.seat) for found in map(sitting.table.viewer, tickets)]


def test_the_timer_approves_a_host_and_a_podium_its_seat_for_good(sitting):
    pair(sitting, a="timer", b="podium2")
    assert sitting.play("unplug")["clock"]["state"] == "ready"
    assert viewers(sitting, "a", "b", "c") == [HOST, Viewer(seat=1), PUBLIC]


def test_no_phone_can_open_the_window_but_one_asking_puts_it_in_the_timers_reach(sitting):
    assert sitting.refusal("pair")
    with pytest.raises(Refused, match="Open the menu"):
        sitting.table.ask_to_pair("a")
    assert sitting.play("hold timer 8" + "; tap timer" * 4)["menu"] == "pair"


def test_one_phone_waits_at_a_time_and_the_ring_shows_its_pattern(sitting):
    sitting.play(OPEN)
    choose(sitting, "pair")
    sitting.table.ask_to_pair("a")
    with pytest.raises(Refused, match="Another phone"):
        sitting.table.ask_to_pair("b")
    view = sitting.show()
    assert view["ring"][::6] == view["pairing"]["pattern"]
    assert sitting.play("wait 31")["pairing"] == {"pattern": None}
    assert sitting.play("wait 60")["pairing"] is None


def test_handing_over_takes_the_role_from_the_old_phone_and_forgetting_takes_all(sitting):
    pair(sitting, a="timer", b="podium2")
    sitting.board("do hand-over Bob")
    assert viewers(sitting, "a", "b") == [PUBLIC, Viewer(host=True, seat=1)]
    sitting.board("do forget-phones; unplug")
    assert viewers(sitting, "b") == [PUBLIC]


def test_a_phone_follows_its_player_through_a_new_name_and_a_new_seat(sitting):
    pair(sitting, b="podium2", c="podium3")
    sitting.board("do rename Bob Rob; do setup kneipenquiz players=Rob,Ann")
    assert viewers(sitting, "b", "c") == [Viewer(seat=0), PUBLIC]


@pytest.mark.parametrize(
    ("viewer", "command"),
    [
        (PUBLIC, "reveal Bob"),
        (Viewer(seat=1), "reveal Ann"),
        (Viewer(seat=1), "vote Ann Cat"),
        (Viewer(seat=1), "rename Ann X"),
        (Viewer(seat=1), "undo"),
        (Viewer(seat=1), "token Bob"),
    ],
)
def test_a_phone_acts_only_as_itself(sitting, viewer, command):
    sitting.play("do start; wait 125")
    with pytest.raises(Refused, match="This phone cannot"):
        sitting.table.do(tuple(command.split()), viewer)


def test_a_late_mark_is_refused_but_votes_do_not_make_each_other_late(sitting):
    step = sitting.play("do start", "host")["step"]
    sitting.table.do(("right",), HOST, step)
    with pytest.raises(Refused, match="Too late"):
        sitting.table.do(("right",), HOST, step)
    step = sitting.play("wait 125", "host")["step"]
    sitting.table.do(("vote", "Ann", "Bob"), Viewer(seat=0), step)
    sitting.table.do(("vote", "Bob", "Ann"), Viewer(seat=1), step)
    sitting.play("do next; wait 125")
    with pytest.raises(Refused, match="Too late"):
        sitting.table.do(("vote", "Cat", "Ann"), Viewer(seat=2), step)
