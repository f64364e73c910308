"""Answers that are counted out in taps, and clocks that last one question."""

from contextlib import closing
from dataclasses import dataclass, field

import pytest

from pi_app.api import GREEN, Action, Game, Intent, Option, Screen, Seat, Timing, everybody, in_phase
from pi_app.games import GAMES
from tests.sitting import Sitting


@dataclass
class State:
    seats: list[Seat]
    given: dict[str, str] = field(default_factory=dict)
    phase: str = "between"
    round: int = 1


def ask(move, phase="pick", seconds="5"):
    move.state.phase = phase
    move.enter("the question")
    if int(seconds):
        move.start_clock(int(seconds))


def row(intent, options):
    def give(move, text):
        move.state.given[move.name] = text

    when = in_phase(intent.value)
    return Action(
        intent.value,
        give,
        "Mine",
        intent,
        when=when,
        who=everybody,
        names_player=True,
        options=options,
        is_private=True,
    )


GAME = Game(
    id="counting",
    title="Counting",
    colour=GREEN,
    seats=range(2, 9),
    state_type=State,
    begin=lambda setup: State([Seat(name) for name in setup.players]),
    actions=[
        Action("ask", ask, "Ask", Intent.GO, when=in_phase("between")),
        row(Intent.PICK, lambda scene: [Option(text, (text,)) for text in "abcd"]),
        row(
            Intent.NAME,
            lambda scene: [Option("", (s.name,), at=at) for at, s in enumerate(scene.state.seats)][1:],
        ),
    ],
    timing=Timing(
        lambda state: 5,
        (),
        lambda move: setattr(move.state, "phase", "between"),
        is_per_question=True,
        all_have_answered=lambda scene: scene.state.phase != "between" and len(scene.state.given) == 3,
    ),
    keep_on_undo=lambda restored, left: restored.given.update(left.given),
    screen=lambda scene: Screen(board={"given": scene.state.given}),
    winners=lambda state: [],
)


@pytest.fixture(params=["own", "shared"])
def table(request, tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES, GAME.id, GAME)
    with closing(Sitting(tmp_path)) as sitting:
        sitting.play(f"game counting players=Ann,Bob,Cat buttons={request.param}; wait 1.2")
        yield sitting


def test_taps_are_counted_until_a_pause_and_counting_again_changes_the_answer(table):
    assert (
        table.board("tap timer; tap podium2; wait 0.5; tap podium2; tap podium1; tap podium2")["given"] == {}
    )
    assert table.board("wait 0.8")["given"] == {"Ann": "a", "Bob": "c"}
    assert table.board("tap podium2; tap podium2; wait 0.8")["given"]["Bob"] == "b"
    assert table.board("tap podium1; " * 5 + "wait 0.8")["given"]["Ann"] == "a"


def test_a_count_shows_nowhere_and_is_never_undo(table):
    table.play("tap timer; wait 0.2")
    view = table.play("down podium1; down podium2; wait 2")
    assert (view["phase"], view["gesture"], view["sounds"], table.table.buttons_down()) == (
        "pick",
        None,
        [],
        [],
    )


def test_a_player_is_named_by_the_number_of_their_seat(table):
    assert table.board("do ask name 0; tap podium1; tap podium1; tap podium1; wait 1")["given"] == {
        "Ann": "Cat"
    }


def test_a_count_that_began_in_time_is_waited_for(table):
    view = table.play("do ask; wait 4.8; tap podium1; wait 0.4; tap podium1; wait 1")
    assert (view["phase"], view["board"]["given"], view["clock"]) == ("between", {"Ann": "b"}, None)


@pytest.mark.parametrize("seconds", [0, 20])
def test_a_question_closes_a_second_after_the_last_answer(table, seconds):
    script = f"do ask pick {seconds}; do pick Ann a; do pick Bob a; wait 2; do pick Cat a; wait 0.9"
    assert table.play(script)["phase"] == "pick"
    assert table.play("wait 0.2")["phase"] == "between"
    assert len(table.board("do undo")["given"]) == 3


def test_the_next_clock_can_start_at_once_and_has_its_own_length(table):
    view = table.play("do ask pick 2; wait 2.6; tap timer")
    assert (view["clock"]["total_ms"], "end" in view["sounds"]) == (5000, False)
    assert table.refusal("restart") == "There is nothing to restart"
