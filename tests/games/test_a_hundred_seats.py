"""Seats are not podiums, and one seat's private move costs the others nothing."""

from contextlib import closing
from dataclasses import dataclass

from pi_app.api import GREEN, Action, Game, Intent, Screen, Seat, everybody
from pi_app.games import GAMES
from tests.sitting import Sitting, column, player


@dataclass
class Guesser(Seat):
    count: int = 0


@dataclass
class State:
    seats: list[Guesser]
    phase: str = "play"
    round: int | None = None


def count(move):
    move.state.seats[move.player].count += 1
    move.enter("a count")


def test_a_hall_is_set_up_played_saved_and_undone(tmp_path, monkeypatch):
    built = []

    def seat_screen(scene):
        built.append(scene.name)
        return Screen(
            "Count", board={"me": {"name": scene.name, "count": scene.state.seats[scene.seat].count}}
        )

    hall = Game(
        id="hall",
        title="Hall",
        colour=GREEN,
        seats=range(1, 101),
        state_type=State,
        begin=lambda setup: State([Guesser(name) for name in setup.players]),
        actions=[
            Action("count", count, "Count", Intent.ME, who=everybody, names_player=True, is_private=True)
        ],
        screen=lambda scene: Screen(
            "Count", board={"players": [{"name": s.name, "count": None} for s in scene.state.seats]}
        ),
        seat_screen=seat_screen,
        winners=lambda state: [],
    )
    monkeypatch.setitem(GAMES, hall.id, hall)
    names, phones = [f"T{number}" for number in range(100)], ["T0", "T50", "T99"]
    with closing(Sitting(tmp_path)) as sitting:

        def counts():
            return [player(sitting.seen_by(name)["board"], name)["count"] for name in phones]

        view = sitting.play(f"game hall players={','.join(names)}; tap podium1")
        assert [seat["podium"] for seat in view["seating"]] == [*range(1, 9), *[None] * 92]
        for name in phones:
            sitting.pair(name)
        assert counts() == [1, 0, 0]

        built.clear()
        sitting.send("T99", "count", "T99")
        assert (counts(), built) == ([1, 0, 1], ["T99"])
        assert column(sitting.seen_by("T50")["board"], "count").count(None) == 99

        sitting.play("unplug")
        assert counts() == [1, 0, 1]
        sitting.play("do undo")
        assert counts() == [1, 0, 0]
