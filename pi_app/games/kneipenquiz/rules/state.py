"""A Kneipenquiz match as it is saved."""

from dataclasses import dataclass, field
from typing import Literal

from pi_app.api.question_round import SheetState
from pi_app.api.scene import Move, Scene
from pi_app.api.seats import Seat, playing
from pi_app.games.kneipenquiz.rules.tiles import OPPONENTS, OWL, Tile

ROUNDS = 5
QUESTIONS = 5  # the last is the Family & Friends one
FURTHEST = 999  # that a figure can be put by a correction


@dataclass
class Teammate(Seat):
    family_turns: int = 0


@dataclass
class State(SheetState):
    seats: list[Teammate]
    seconds: int
    level: str
    pile: list[Tile]  # still to be dealt; empty when the box's tiles are used
    phase: Literal["round", "marking", "over"] = "round"
    round: int = 1
    places: dict[str, int] = field(
        default_factory=lambda: dict.fromkeys((OWL, *OPPONENTS), 0)
    )  # closed rounds
    tiles: list[Tile] | None = None
    marks: list[bool] = field(default_factory=list)
    is_decidable: bool = True  # every closed round was scored with known tiles
    sheet: list[str] = field(default_factory=lambda: [""] * QUESTIONS)
    secret: str = ""
    box: list[Tile] = field(default_factory=list)  # the level's cardboard tiles, if the owner has typed them
    told: Literal["won", "lost"] | None = None  # the result as entered, if the device could not score
    changes: dict[str, str] = field(default_factory=dict)  # options that wait for the next round

    @property
    def family_seat(self) -> int:
        return min(playing(self.seats), key=lambda seat: self.seats[seat].family_turns)

    @property
    def race(self) -> dict[str, int]:
        """Where the figures stand, with this round's marks so far."""
        places = dict(self.places)
        for question, is_right in enumerate(self.marks):
            places[OWL] += is_right
            if self.tiles:
                tile = self.tiles[question]
                places[tile.figure] += tile.if_right if is_right else tile.if_wrong
        return places

    @property
    def result(self) -> Literal["won", "lost"] | None:
        if self.phase != "over" or not self.is_decidable:
            return self.told
        return "won" if all(self.places[OWL] > self.places[name] for name in OPPONENTS) else "lost"


Board = Scene[State]
Turn = Move[State]
