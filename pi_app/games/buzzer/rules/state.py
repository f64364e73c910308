"""A buzzer match as it is saved."""

from dataclasses import dataclass, field
from typing import Literal

from pi_app.api import HUGE, Move, QuestionState, Scene, Seat, need, need_between, need_seats, playing

FEWEST = 2
MOST_POINTS = 100
_SHORTEST_MATCH = 15  # questions


@dataclass
class Player(Seat):
    points: int = 0
    is_out: bool = False  # of this question
    is_early: bool = False  # a false start
    has_pressed: bool = False
    margin_ms: float | None = None  # after the first press


@dataclass
class Ending:
    """How the last question ended."""

    scorer: int | None
    answer: str | None


@dataclass
class State(QuestionState):
    seats: list[Player]
    target: int
    phase: Literal["waiting", "open", "answering", "over"] = "waiting"
    round: int = 1  # the question's number
    answering: int | None = None  # while the phase is still `open`, only the first so far
    # Monotonic stamps. They mean nothing after a reboot, so they are only ever compared within a few seconds.
    opened_ms: float = 0
    first_ms: float = 0
    last: Ending | None = None
    winner: int | None = None
    answers: Literal["spoken", "choices"] = "spoken"
    struck: list[int] = field(default_factory=list)  # the choices that were wrong, from 0
    is_redealt: bool = False  # the question has been replaced, because its answer was shown

    @property
    def choices(self) -> list[str]:
        """Empty if this question is answered aloud."""
        question = self.question if self.answers == "choices" else None
        return question.options if question and question.answer in question.options else []

    @property
    def last_question(self) -> int | None:
        """After this one the leader wins. Wrong choices cost points, so the target may never be reached."""
        if self.answers != "choices" or not self.deck:
            return None
        return max(_SHORTEST_MATCH, questions_needed(self.target, len(self.seats)))

    @property
    def is_deciding(self) -> bool:
        """Somebody has pressed, but a press that beats theirs may still come."""
        return self.phase == "open" and self.answering is not None

    @property
    def first(self) -> int | None:
        """Who has won the race."""
        return None if self.is_deciding else self.answering

    @property
    def in_question(self) -> list[int]:
        return [seat for seat in playing(self.seats) if not self.seats[seat].is_out]

    def name(self, seat: int | None) -> str | None:
        return None if seat is None else self.seats[seat].name


Board = Scene[State]
Turn = Move[State]


def questions_needed(target: int, players: int) -> int:
    return target * (players + 1)


def check(state: State) -> None:
    need_seats(state.seats, state.answering, state.winner, state.last.scorer if state.last else None)
    if mark := state.last_mark:
        need_seats(state.seats, mark.seat, mark.challenger)
    need_between(1, MOST_POINTS, "the target", state.target)
    need_between(0, HUGE, "a count", state.round - 1, *(seat.points for seat in state.seats))
    need(all(0 <= (seat.margin_ms or 0) <= HUGE for seat in state.seats), "a margin")
    need(state.in_question, "nobody to answer")
    need((state.phase == "answering") == (state.first is not None), "who is answering")
    need((state.phase == "over") == (state.winner is not None), "the winner")
