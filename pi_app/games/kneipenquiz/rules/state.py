"""A Kneipenquiz match as it is saved."""

from dataclasses import dataclass, field
from typing import Literal

from pi_app.api.question_round import SheetState
from pi_app.api.scene import Move, Scene
from pi_app.api.seats import Seat, playing
from pi_app.api.shelf import Verdict
from pi_app.games.kneipenquiz.rules.tiles import OPPONENTS, OWL, Tile

ROUNDS = 5
QUESTIONS = 5  # the last is the Family & Friends one
FAMILY = QUESTIONS - 1  # its place on the card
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
    answers: Literal["spoken", "choices"] = "spoken"
    revising: int | None = None  # the place that the podiums answer again
    # In marking, for each question. None where the device cannot tell, as for an answer on paper.
    verdicts: list[Verdict | None] = field(default_factory=list)

    @property
    def has_choices(self) -> bool:
        return self.answers == "choices" and bool(self.deck)

    def choices(self, place: int) -> list[str]:
        question = self.questions[place] if self.has_choices else None
        return question.options if question else []

    @property
    def picking(self) -> int | None:
        """The place that the podiums answer now."""
        for place in filter(self.choices, range(QUESTIONS)):
            is_due = self.revising is not None and place >= self.revising
            if is_due or not self.sheet[place] or (place == FAMILY and not self.secret):
                return place
        return None

    @property
    def awaits_secret(self) -> bool:
        return self.picking == FAMILY and not self.secret

    @property
    def verdict(self) -> Verdict | None:
        """Of the question that marking has reached."""
        return self.verdicts[len(self.marks)] if len(self.marks) < len(self.verdicts) else None

    @property
    def is_marked_by_device(self) -> bool:
        return self.verdict in ("right", "wrong")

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
