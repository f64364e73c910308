"""A Brand Quest match as it is saved."""

from dataclasses import dataclass, field
from typing import Literal

from pi_app.api.deck import Deck
from pi_app.api.scene import Move, Scene
from pi_app.api.seats import Seat
from pi_app.api.shelf import Question
from pi_app.games.brand_quest.rules.files.cards import Card
from pi_app.games.brand_quest.rules.files.layout import PROPERTIES, Prices, Space

SIDES = 6
FEWEST_AGENCIES = 2

# The rulebook's sums, in euros.
START_CASH = 800
SALARY = 200
RENT = 100
FINE = 100
MOST_MONEY = 1_000_000


@dataclass
class Agency(Seat):
    status: str = "free"  # or `inpi`, `blockage`, `bankrupt`
    misses: int = 0  # failed tries to get out
    cash: int = 0
    levels: list[int] = field(default_factory=lambda: [0] * PROPERTIES)
    place: int = 0  # on the device's board
    laps: int = 0


@dataclass(frozen=True)
class Property:
    seat: int
    at: int  # from 0


@dataclass(frozen=True)
class Payment:
    """A seat of None is the bank. `why` is a key of `bank.REASONS`."""

    payer: int | None
    payee: int | None
    amount: int
    why: str


@dataclass
class Landing:
    """What the last roll still allows its roller."""

    lands: int = 0
    starts: int = 0
    for_sale: int | None = None
    has_token: bool = False  # the Creative Lab's, not yet placed
    has_card: bool = False  # one of the box's Chance cards
    is_optional: bool = False  # a landing can still be reported, but play has gone on

    @property
    def is_awaited(self) -> bool:
        return bool(self.lands) and not self.is_optional

    def note_card_done(self) -> None:
        """Stop waiting for a second landing: a card that costs or pays seldom also moves the piece."""
        self.is_optional |= self.has_card


@dataclass
class Quiz:
    """Client Blockage's two out of three, or the one question of a Chance card."""

    seat: int
    question: Question | None
    card: Card | None = None
    marks: list[bool] = field(default_factory=list)
    answer_is_up: bool = False

    @property
    def options(self) -> list[str]:
        return self.question.options if self.question else []

    @property
    def hides_answer(self) -> bool:
        """A question without options is answered aloud, and then its answer is shown."""
        return bool(self.question and not self.options and not self.answer_is_up)


@dataclass(frozen=True)
class News:
    """A sentence kept apart from its names, so that it follows a change of name or language."""

    message: str
    seat: int
    other: int | None = None
    number: int = 0
    text: str = ""


@dataclass
class State:
    seats: list[Agency]
    seed: int
    deck: Deck | None  # None with the quiz off
    prices: Prices | None  # None while the bank is paper
    goal: int = 1
    track: list[Space] = field(default_factory=list)  # empty while the board is cardboard
    cards: list[Card] = field(default_factory=list)  # top card first
    is_house_board: bool = False
    next: int = 0
    roller: int | None = None
    die: int | None = None
    move: int = 0
    sixes: int = 0  # in the turn that is still going on
    thrown: int = 0  # only the device's own rolls, so that nothing entered can change the next one
    tally: list[int] = field(default_factory=lambda: [0] * SIDES)
    landing: Landing = field(default_factory=Landing)
    quiz: Quiz | None = None
    lab: Property | None = None
    debts: list[Payment] = field(default_factory=list)
    payments: list[Payment] = field(default_factory=list)  # the last few; the log has them all
    paid: int = 0  # how many there have been
    news: list[News] = field(default_factory=list)
    winner: int | None = None
    last_lap: int = 0  # the match ends when a piece has been round so often; 0 for never
    pack: str = ""  # for the quiz, while it is off
    answers: Literal["spoken", "choices"] = "spoken"
    marked: Question | None = None  # the last one, kept so that it can still be corrected

    # The question round reads and writes these two. They are saved as part of the quiz.

    @property
    def question(self) -> Question | None:
        return self.quiz.question if self.quiz else None

    @question.setter
    def question(self, question: Question | None) -> None:
        assert self.quiz
        self.quiz.question = question

    @property
    def answer_is_up(self) -> bool:
        return bool(self.quiz and self.quiz.answer_is_up)

    @answer_is_up.setter
    def answer_is_up(self, is_up: bool) -> None:
        assert self.quiz
        self.quiz.answer_is_up = is_up

    @property
    def dealt(self) -> list[Question | None]:
        return [self.question, self.marked]

    @property
    def phase(self) -> Literal["turn", "quiz", "debt", "over"]:
        """A debt can interrupt a quiz, which then carries on."""
        if self.winner is not None:
            return "over"
        return "debt" if self.debts else "quiz" if self.quiz else "turn"

    @property
    def round(self) -> None:
        return None

    @property
    def active(self) -> list[int]:
        """The seats that take turns."""
        return [at for at, seat in enumerate(self.seats) if not seat.resting and seat.status != "bankrupt"]

    @property
    def lap(self) -> int:
        """The leading piece's, from 1."""
        return 1 + max(0, *(self.seats[seat].laps for seat in self.active))

    @property
    def is_last_lap(self) -> bool:
        """Always true in a match with no limit on laps."""
        return self.lap >= self.last_lap

    @property
    def debtor(self) -> int | None:
        return self.debts[0].payer if self.debts else None

    def owed(self, seat: int) -> int:
        return sum(debt.amount for debt in self.debts if debt.payer == seat)

    def bought(self, seat: int) -> list[int]:
        return [at for at, level in enumerate(self.seats[seat].levels) if level]

    def unbought(self, seat: int) -> list[int]:
        return [at for at, level in enumerate(self.seats[seat].levels) if not level]

    def name_of(self, plot: Property) -> str:
        return f"{self.seats[plot.seat].name}.{plot.at + 1}"


Board = Scene[State]
Turn = Move[State]
