"""A quiz as it is saved."""

from dataclasses import dataclass, field
from typing import Literal

from pi_app.api import HUGE, Deck, Move, Question, Scene, Seat, need, need_between, need_seats, playing
from pi_app.api.shelf import Verdict


@dataclass
class Answer:
    text: str
    worth: int  # if it is right


@dataclass
class Team(Seat):
    points: int = 0
    before: int = 0  # its points as the round began
    gain: int = 0  # from the question that is being revealed
    joker: int = 0  # the round that counts double
    answers: dict[str, Answer] = field(default_factory=dict)  # by `State.key`


@dataclass
class Group:
    """Equal answers, which are marked together."""

    text: str
    verdict: Verdict
    seats: list[int]


@dataclass
class Theme:
    topic: str  # none stands for all that were chosen
    form: str = ""  # it takes the topic's place, if the table can answer it
    pack: str = ""  # the built-in pictures or tunes, in place of the packs that were chosen


@dataclass
class Rules:
    length: int
    answers: str
    seconds: int | None  # None leaves it to the question
    scoring: str
    reveal: str
    ties: str
    buttons: str


@dataclass
class State:
    seats: list[Team]
    deck: Deck
    rules: Rules
    total: int  # how many questions there are
    themes: list[Theme] = field(default_factory=list)  # one for each round; none in a host's own quiz
    upcoming: Question | None = None  # of a host's own quiz, dealt ahead to find where a round ends
    title: str = ""  # of that quiz's round
    phase: Literal["waiting", "question", "reveal", "standings", "tie-break", "over"] = "waiting"
    round: int = 1  # between two rounds, the one to come
    sheet: list[Question] = field(default_factory=list)  # those that are asked and then revealed together
    first: int = 1  # the number of the sheet's first question
    at: int = 0  # the place on the sheet
    void: list[int] = field(default_factory=list)  # places on the sheet
    groups: list[Group] = field(default_factory=list)  # at the reveal
    marked: Question | None = None  # the last one, kept so that it can still be corrected
    leaders: list[int] = field(default_factory=list)  # after the last round: the tied, then the winners
    tie_breaks: int = 0

    @property
    def question(self) -> Question | None:
        return self.sheet[self.at] if self.sheet else None

    @property
    def asked(self) -> Question:
        """`question`, where there must be one."""
        return self.sheet[self.at]

    @property
    def dealt(self) -> list[Question | None]:
        return [*self.sheet, self.marked, self.upcoming]

    @property
    def number(self) -> int:
        """Between two rounds, that of the last question."""
        return self.first + (self.at if self.sheet else -1)

    @property
    def is_asking(self) -> bool:
        return self.phase in ("question", "tie-break")

    @property
    def answer_is_up(self) -> bool:
        return self.phase == "reveal"

    @property
    def answering(self) -> list[int]:
        return (
            [seat for seat in self.leaders if not self.seats[seat].resting]
            if self.leaders
            else playing(self.seats)
        )

    @property
    def missing(self) -> list[int]:
        key = self.key(self.at)
        return [seat for seat in self.answering if key not in self.seats[seat].answers]

    @property
    def cheered(self) -> list[int]:
        """Those who were right, or have won."""
        if self.phase == "over":
            return self.leaders
        right = (group for group in self.groups if group.verdict == "right" and self.at not in self.void)
        return sorted(seat for group in right for seat in group.seats)

    @property
    def close_calls(self) -> list[Group]:
        return [group for group in self.groups if group.verdict == "close" and self.at not in self.void]

    def key(self, place: int) -> str:
        """It has the id, since another question may be dealt under that number after an undo."""
        return f"{self.first + place} {self.sheet[place].id}" if self.sheet else ""

    def given(self, seat: int, place: int | None = None) -> str | None:
        answer = self.seats[seat].answers.get(self.key(self.at if place is None else place))
        return answer.text if answer else None

    def names(self, seats: list[int]) -> list[str]:
        return [self.seats[seat].name for seat in seats]


Quiz = Scene[State]
Turn = Move[State]


def answers_from(team: Team, number: int) -> dict[str, Answer]:
    return {key: answer for key, answer in team.answers.items() if int(key.split()[0]) >= number}


def keep_answers(restored: State, left: State) -> None:
    """They wait until the quiz comes to their question again. A late team that has answered stays too."""
    late = left.seats[len(restored.seats) :]
    if any(answers_from(team, restored.first) for team in late):
        restored.seats += [Team(team.name) for team in late]
    for team, was in zip(restored.seats, left.seats, strict=False):
        team.answers |= answers_from(was, restored.first)


def check(state: State) -> None:
    need_seats(state.seats, *state.leaders, *(seat for group in state.groups for seat in group.seats))
    need_between(1, HUGE, "a count", state.round, state.first, state.rules.length)
    need_between(0, HUGE, "a count", state.rules.seconds, *(team.points for team in state.seats))
    need(not state.themes or state.round <= len(state.themes), "the round")
    need(bool(state.sheet) == (state.is_asking or state.answer_is_up), "the question")
    need(0 <= state.at < max(1, len(state.sheet)), "the question")
    need(all(key.partition(" ")[0].isdecimal() for team in state.seats for key in team.answers), "an answer")
