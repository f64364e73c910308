"""First to three: the smallest game there can be. Tests copy this folder elsewhere and play it from there."""

from dataclasses import dataclass
from typing import Literal

from pi_app.api.controls import Control, Offer
from pi_app.api.game import Game
from pi_app.api.leds import GREEN, LedPattern
from pi_app.api.refusal import Refused
from pi_app.api.roles import SEAT
from pi_app.api.seats import Seat, find_seat
from pi_app.api.ways import Way


@dataclass
class State:
    seats: list[Seat]
    scores: list[int]
    phase: Literal["play", "over"] = "play"
    round: int | None = None


def score(move, name):
    if move.state.phase == "over":
        raise Refused("The match is over")
    seat = find_seat(move.state.seats, name)
    move.state.scores[seat] += 1
    move.log.append({"scorer": name})
    move.enter("the point for {name}", name=name)
    move.play("right")
    if move.state.scores[seat] == 3:
        move.state.phase = "over"


def scorers(state):
    return [] if state.phase == "over" else list(enumerate(state.seats))


def controls(scene):
    return [Control(SEAT, "Score", ("score", seat.name), seat=at) for at, seat in scorers(scene.state)]


def offers(scene, viewer):
    own = [seat for at, seat in scorers(scene.state) if viewer.host or viewer.seat == at]
    return [Offer(f"Score for {seat.name}", ("score", seat.name), group="play") for seat in own]


def board(scene, viewer):
    seats = enumerate(scene.state.seats)
    return {"players": [{"name": s.name, "seat": at + 1, "score": scene.state.scores[at]} for at, s in seats]}


def outcome(state):
    return f"{state.seats[state.scores.index(3)].name} wins"


TOY = Game(
    id="first-to-three",
    package=__name__,
    title="First to three",
    colour=GREEN,
    state_type=State,
    version=1,
    seats=range(2, 5),
    options=lambda shelf: {},
    begin=lambda setup: State([Seat(name) for name in setup.players], [0] * len(setup.players)),
    actions={"score": score},
    controls=controls,
    offers=offers,
    board=board,
    prompt=lambda scene: outcome(scene.state) if scene.state.phase == "over" else "Who is first?",
    glow=lambda scene: LedPattern(colours=(GREEN,)),
    report=lambda scene: list(scene.records),
    outcome=outcome,
    winners=lambda state: [state.scores.index(3)],
    ways=lambda party: [Way("quick", 1, "Nothing but a finger")],
    lesson=lambda scene: [Control(SEAT, "A point for me", ())],
)
