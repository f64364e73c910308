"""A Weakest Link match as it is saved, and the rankings that can be read off it."""

from dataclasses import dataclass, field
from typing import Literal

from pi_app.api.question_round import QuestionState
from pi_app.api.scene import Move, Scene
from pi_app.api.seats import Seat, playing

FINAL_QUESTIONS = 5
MOST_ROUNDS = 100


@dataclass
class Chips:
    """One podium in one round. It is secret until `revealed`."""

    right: int = 0
    wrong: int = 0
    banks: int = 0
    money: int = 0
    vote: int | None = None
    pressed: bool = False  # its player has asked to reveal, which may have to wait for others
    revealed: bool = False

    @property
    def is_ready(self) -> bool:
        return self.pressed or self.vote is not None

    @property
    def weakness(self) -> tuple[int, int, int]:
        """Sorts the strongest first."""
        return (-self.right, -self.money, self.wrong)


@dataclass
class Contestant(Seat):
    tokens: int = 0
    chips: Chips = field(default_factory=Chips)
    final: list[bool] = field(default_factory=list)
    is_out: bool = False  # voted off, by the show's rules
    guess: str | None = None  # at another player's question
    guesses: int = 0
    right_guesses: int = 0


@dataclass
class Picked:
    """The last answer that the device marked."""

    seat: int
    given: str
    is_right: bool


@dataclass
class BeforeMark:
    """What a challenge needs to turn the last mark round."""

    step: int
    banked: int
    banker: int | None = None  # who has banked since
    money: int = 0


@dataclass
class Result:
    """The last closed round."""

    chips: list[Chips]
    asked: list[int]
    banked: int
    token: int | None
    is_up: bool = True  # on the TV, until a clock starts


@dataclass
class State(QuestionState):
    seats: list[Contestant]
    rounds: int
    seconds: int
    chain: list[int]
    reveal: str
    sudden_death: str
    master: str
    phase: Literal["round", "vote", "token", "order", "finalists", "final", "over"] = "round"
    round: int = 1
    reader: int | None = None
    starter: int = 0
    turn: int = 0
    step: int = 0  # right answers in the open chain
    banked: int = 0
    pot: int = 0
    is_marked: bool = False  # this round
    has_money: bool = False  # whether anybody is keeping score on the device
    strongest: int | None = None  # of the closed rounds
    result: Result | None = None
    finalists: list[int] = field(default_factory=list)
    tied: list[int] = field(default_factory=list)  # for a place in the final
    winner: int | None = None
    gets_harder: bool = False
    changes: dict[str, str] = field(default_factory=dict)  # options that wait for the next round
    is_show: bool = False
    answers: str = "spoken"
    has_own_podiums: bool = False
    is_called: bool = False  # the player on turn has asked to see the question
    run: int = 0  # of picked answers that were right, since the last wrong one or bank
    longest_run: int = 0
    picked: Picked | None = None
    before_mark: BeforeMark | None = None

    @property
    def is_picked(self) -> bool:
        """Whether the device marks this question. One that has no choices is spoken."""
        return self.answers == "choices" and bool(self.question and self.question.options)

    @property
    def counts_votes(self) -> bool:
        """Whether votes are counted out on the podiums."""
        return self.answers == "choices" or (self.is_show and self.has_own_podiums)

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in playing(self.seats) if not self.seats[seat].is_out]

    @property
    def is_treble(self) -> bool:
        return self.is_show and len(self.still_in) == 2

    @property
    def winnings(self) -> int:
        """What this round gives the pot."""
        return self.banked * (3 if self.is_treble else 1)

    @property
    def asked(self) -> list[int]:
        """The contestants of this round: everybody who is still in, less the reader."""
        return [seat for seat in self.still_in if seat != self.reader]

    @property
    def voters(self) -> list[Contestant]:
        return [self.seats[seat] for seat in self.still_in]

    @property
    def chips(self) -> list[Chips]:
        return [seat.chips for seat in self.seats]

    @property
    def chain_value(self) -> int:
        return self.chain[self.step - 1] if self.step else 0

    @property
    def final_turn(self) -> int:
        first, second = self.finalists
        return first if len(self.seats[first].final) == len(self.seats[second].final) else second

    @property
    def on_turn(self) -> int:
        return self.final_turn if self.phase == "final" else self.turn

    @property
    def is_in_rounds(self) -> bool:
        return self.phase in ("round", "vote", "token", "order")

    @property
    def is_sudden_death(self) -> bool:
        return all(len(self.seats[seat].final) >= FINAL_QUESTIONS for seat in self.finalists)

    def name(self, seat: int | None) -> str | None:
        return None if seat is None else self.seats[seat].name

    def standing(self, seat: int) -> tuple[int, ...]:
        """Sorts the best placed for the final first."""
        last = self.result.chips[seat] if self.result else Chips()
        return (self.seats[seat].tokens, *last.weakness)


Board = Scene[State]
Turn = Move[State]


def strongest_link(chips: list[Chips], asked: list[int]) -> int | None:
    if not any(chips[seat].right or chips[seat].wrong for seat in asked):
        return None
    return min(asked, key=lambda seat: chips[seat].weakness)


def best_banker(chips: list[Chips], asked: list[int]) -> int | None:
    best = max(asked, key=lambda seat: (chips[seat].money, chips[seat].banks))
    return best if chips[best].money else None


def really_weakest(chips: list[Chips], asked: list[int]) -> int | None:
    """Most red chips, as the box has it; then the fewest right, the least banked, the later seat."""
    worst = max(asked, key=lambda seat: (chips[seat].wrong, chips[seat].weakness, seat))
    return worst if chips[worst].wrong else None


def most_voted(state: State) -> list[int] | None:
    """Who has most votes, or None unless every vote is known."""
    votes = [voter.chips.vote for voter in state.voters]
    if None in votes:
        return None
    most = max(map(votes.count, state.asked))
    return [seat for seat in state.asked if votes.count(seat) == most]
