"""What every reader takes and gives, and the limits that they share."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pi_app.api.words import _, figure
from pi_app.platform.errors import InputError
from pi_app.questions.card import Card

MAX_FILE_MB = 32
MAX_QUESTIONS = 100_000
MAX_TEXT = 2000  # characters in one question, answer or option
MAX_OPTIONS = 26
MAX_COLUMNS = 500

ANSWER_FORMS = ("text", "letter", "from-0", "from-1", "first")


class NoQuestions(InputError):
    """Nothing here looks like questions. In a workbook, another sheet may."""


class Ambiguous(NoQuestions):
    """The user has to say which column is which, and is shown the first `rows` for that."""

    def __init__(self, rows: list[list[str]], message: str) -> None:
        super().__init__(message)
        self.rows = [[cell.strip()[:80] for cell in cells[:20]] for cells in rows[:4]]


@dataclass(frozen=True)
class Hints:
    """What the user says about a file that does not speak for itself. A column may be a JSON key."""

    question_column: str = ""
    answer_column: str = ""
    option_columns: tuple[str, ...] = ()
    answer_is: str = ""  # one of ANSWER_FORMS
    header_row: int | None = None  # 0 for none
    sheet: str = ""
    kind: str = ""
    encoding: str = ""


@dataclass(slots=True)
class Entry:
    """A question as its file has it. The answer may still be the letter or number of an option."""

    where: str
    question: str = ""
    answer: str = ""
    options: tuple[str, ...] = ()  # by position, so an empty one keeps its place
    wrong: tuple[str, ...] = ()
    category: str = ""
    difficulty: str = ""
    kind: str = ""
    answer_is: str = ""  # one of ANSWER_FORMS, where the file's form settles it
    first_number: int | None = None  # where the options' own headings are numbered
    unread: bool = False  # it has other columns, which could be options
    fault: str = ""
    form: str = ""
    tolerance: str = ""
    note: str = ""
    # Shown, accept, ask, language and retired, if the sheet has any of them.
    marking: tuple[str, ...] = field(default=(), kw_only=True)
    round: str = field(default="", kw_only=True)
    seconds: str = field(default="", kw_only=True)
    media: tuple[str, ...] = field(default=(), kw_only=True)
    answer_media: tuple[str, ...] = field(default=(), kw_only=True)
    excerpt: str = field(default="", kw_only=True)


class Skipped(NamedTuple):
    where: str
    why: str


class Spelling(NamedTuple):
    encoding: str
    words: str  # a few from the file, as they read in that encoding


@dataclass
class Reading:
    cards: list[Card] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    too_long: list[Skipped] = field(default_factory=list)  # among the cards, but never dealt
    spellings: list[Spelling] = field(default_factory=list)  # to choose from, if the file is not Unicode
    media: Path | None = None  # the folder with the cards' pictures and sounds


def stray(where: str, text: str) -> Entry:
    """Stands for text that went into no question, so that it is listed."""
    return Entry(where, fault=_("{text} is not part of any question", text=quoted(text.strip())))


def too_many() -> InputError:
    return InputError(
        _("is over the limit of {most} questions. Split it into smaller files.", most=figure(MAX_QUESTIONS))
    )


def name_the_columns() -> str:
    return _("Name them with --question-column and --answer-column (and --option-columns, if any).")


def quoted(text: str) -> str:
    """Someone's text, made short and printable for a message."""
    return repr(text if len(text) <= 40 else f"{text[:39]}…")
