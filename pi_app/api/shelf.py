"""What rules may take from outside the match: questions, and files typed by the owner."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

DIFFICULTIES = ("easy", "medium", "hard")

# What the TV can show whole, in characters.
MOST_ASKED, MOST_ANSWER, MOST_PROMPT = 300, 80, 110


def length(text: str, options: list[str]) -> int:
    """Of a question with its options, each of which has a letter and a gap before it."""
    return len(text) + sum(len(option) + 6 for option in options)


@dataclass(frozen=True)
class Selection:
    """Which questions to deal. What is left empty does not matter."""

    packs: tuple[str, ...]  # mixed evenly
    # `final` is the harder set, and `prompt` a Family & Friends prompt, which has no answer.
    kind: Literal["main", "final", "prompt"] = "main"
    topics: tuple[str, ...] = ()  # as `Dealer.topics` spells them
    difficulty: str = ""  # when it is used up, the nearest that has fresh questions stands in
    # `choices`: it comes with two to four. `typed`: it has a short answer, and makes sense without any.
    # Or `estimate`, `order`, `connection` or `odd`.
    form: str = ""
    with_choices: bool = False  # any question that has choices comes with them
    for_child: bool = False  # from the children's pack of the same language, of any topic and difficulty
    in_order: bool = False  # the whole of the first pack as it was written, once, whatever was asked before

    @property
    def key(self) -> str:
        """A match keeps one place for each key."""
        flags = ["child"] * self.for_child + ["in-order"] * self.in_order
        return " ".join(filter(None, [self.kind, self.difficulty, self.form, *flags, *self.topics]))


@dataclass
class Question:
    """A dealt question. It is saved whole in the match, so a later edit of its pack changes nothing."""

    id: str
    place: str  # where the deck stands after this one; opaque to the rules
    text: str
    answer: str  # as a person would say it
    options: list[str] = field(default_factory=list)  # empty unless it needs them, or they were asked for
    form: str = ""  # `estimate`, `order`, `connection`, `odd`, or none
    tolerance: str = ""  # how far out an estimate may be, in the answer's unit
    note: str = ""  # "did you know", for when the answer is shown
    # For the marker.
    accepted: list[str] = field(default_factory=list)  # further right answers
    wrong: list[str] = field(default_factory=list)  # its wrong choices, shown or not
    language: str = ""  # if not the table's
    topic: str = ""
    needs_options: bool = False  # it makes no sense unless they are read out
    # For a pack that is played as it was written.
    round: str = ""  # its title
    seconds: int = 0  # its own time limit
    # Stored names, which say nothing about what they show.
    media: str = ""  # its picture or sound
    answer_media: str = ""  # a picture for when the answer is shown


# `close` needs a person to decide, and scores nothing until then.
Verdict = Literal["right", "close", "wrong"]


class Marker(Protocol):
    def mark(self, question: Question, typed: str) -> Verdict: ...

    def sameness(self, question: Question, typed: str) -> str:
        """Equal for answers that differ only in how they are written down."""

    def distance(self, question: Question, typed: str) -> float | None:
        """How far an estimate is from the truth, or None if it is no one number."""


class Dealer(Protocol):
    def packs(self) -> list[str]:
        """The ids of the packs that a match may choose."""

    def titles(self) -> dict[str, str]:
        """What people call each, by id. The owner's come first, then those in the table's language."""

    def latest_quiz(self) -> str | None:
        """Of the owner's packs that are short enough to play whole, the one that was changed last."""

    def left(self, selection: Selection) -> int:
        """How many fresh questions there are of just this difficulty. With `in_order`, how many in all."""

    def topics(self, selection: Selection) -> dict[str, int]:
        """Its topics, with how many are `left` of each."""

    def forms(self, selection: Selection) -> dict[str, int]:
        """Its forms, with how many are `left` of each. A question may count for several."""

    def begin(self, match_seed: int) -> None:
        """A match is beginning. It gets fresh questions, even if an earlier one had the same seed."""

    def deal(self, selection: Selection, after: str, match_seed: int) -> Question | None:
        """The question that follows place `after` ("" at a match's start); None if there is none at all.

        Asking again with the same arguments gives the same question, so that undo deals nothing new.
        """

    def ban(self, pack: str, question_id: str, banned: bool = True) -> None:
        """Never deal this question again, or take that back."""

    def bans(self) -> dict[str, str]:
        """The words of each banned question by its id, or "" if no pack has it any more."""

    def corrections(self) -> dict[str, tuple[str, str]]:
        """The words and the answer of each corrected question, by its id."""

    def correct(self, question_id: str, text: str, answer: str) -> None:
        """From now on, deal this question in these words."""

    def accept(self, question_id: str, text: str, accepted: bool = True) -> None:
        """From now on, deal this question with this answer in `accepted`, or take that back."""

    def understudy(self) -> "Dealer":
        """A copy for looking ahead: it deals the same next questions, and marks none as used."""


class Shelf(Protocol):
    @property
    def dealer(self) -> Dealer: ...

    @property
    def marker(self) -> Marker: ...

    def names(self, folder: str) -> list[str]:
        """The ids of the files in `tiles`, `boards` or `cards`: the house's and the owner's."""

    def text(self, folder: str, name: str) -> str:
        """That file's text. Raises `Refused` with the cause."""
