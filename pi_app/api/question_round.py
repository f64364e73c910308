"""Asking questions: dealing, reading aloud, who sees the answer, marking, skipping, banning and correcting.

A game makes one `OneQuestion` or `QuestionSheet`, and puts its rows in the table of actions. Each method
that gives a row takes fields of `Action` to change. The round never scores or moves the game on: the game's
own `mark(move, is_right)` does, whatever has decided that an answer is right.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from pi_app.api import errata
from pi_app.api.actions import ALWAYS, IN_PLAY, Action, Intent, When, everybody
from pi_app.api.asks import pick, whole_number
from pi_app.api.deck import Deck, Kind, question_view, read_answer, read_question
from pi_app.api.narration import Reading
from pi_app.api.refusal import Refused
from pi_app.api.scene import Move, S, Scene
from pi_app.api.shelf import Question, Shelf
from pi_app.api.view import Record
from pi_app.api.words import N_, _

Mark = Callable[[Move[S], bool], None]

_NO_QUESTION = N_("No question is being asked")
_QUESTIONS_AHEAD = 8


@dataclass
class LastMark:
    """A mark that can still be challenged."""

    seat: int
    is_right: bool
    challenger: int | None = None
    has_stopped_clock: bool = False


@dataclass(kw_only=True)
class QuestionState:
    """The base of a state for `OneQuestion`."""

    deck: Deck | None = None  # None while people read out cards of their own
    question: Question | None = None
    answer_is_up: bool = False
    marked: Question | None = None  # the last one, kept so that it can still be corrected
    last_mark: LastMark | None = None  # see `Challenge`

    @property
    def dealt(self) -> list[Question | None]:
        return [self.question, self.marked]


@dataclass(kw_only=True)
class SheetState:
    """The base of a state for `QuestionSheet`."""

    deck: Deck | None = None
    questions: list[Question | None] = field(default_factory=list)

    @property
    def dealt(self) -> list[Question | None]:
        return self.questions


@dataclass(frozen=True, kw_only=True)
class QuestionRound(ABC, Generic[S]):
    """What both kinds of round have."""

    is_open: When[S] = IN_PLAY  # the questions are up, and can be answered
    can_mark: When[S] | None = None  # if that is not whenever they are up
    answering: Callable[[Scene[S]], Iterable[int]] | None = (
        None  # whose answer is marked; with none, a team's
    )

    def right(self, mark: Mark[S], **changes: Any) -> Action[S]:
        row = Action[S]("right", lambda move: mark(move, True), N_("Right"), Intent.RIGHT)
        return self._marking(row, {"lesson": self._lesson} | changes)

    def wrong(self, mark: Mark[S], **changes: Any) -> Action[S]:
        row = Action[S]("wrong", lambda move: mark(move, False), N_("Wrong"), Intent.WRONG)
        return self._marking(row, {"lesson": self._wrong_lesson} | changes)

    def corrections(self) -> list[Action[S]]:
        """`mend` and `ban`."""
        return [
            Action(
                errata.MEND,
                errata.mend,
                when=ALWAYS,
                options=lambda scene: errata.forms(self._correctable(scene)),
                group="more",
            ),
            Action(
                errata.BAN,
                self._ban,
                N_("Ban a question"),
                when=ALWAYS,
                is_shown=self._ban_choices,
                asks=lambda scene: [pick(_("Which question?"), self._ban_choices(scene).items())],
                confirm=N_("It will never be asked again, in any pack, until you lift the ban. Ban it?"),
                group="more",
            ),
        ]

    def _marking(self, row: Action[S], changes: dict[str, Any]) -> Action[S]:
        return replace(replace(row, when=self.can_mark or self.is_open, who=self.answering), **changes)

    def _lesson(self, scene: Scene[S]) -> str:
        return _("I got it right")

    def _wrong_lesson(self, scene: Scene[S]) -> str:
        return _("I got it wrong")

    def _ban_choices(self, scene: Scene[S]) -> dict[str, str]:
        """By label and not by their words, because the menu is on the TV."""
        return {each.id: label for label, each in self._bannable(scene).items() if each and each.id}

    def _note_skip(self, move: Move[Any], question: Question) -> None:
        move.state.deck.skip(question)
        move.enter(N_("skipping a question"))
        move.play("swap")

    @abstractmethod
    def _correctable(self, scene: Scene[S]) -> dict[str, Question | None]:
        """By label. The form shows the answer, so these are only those whose answer the viewer may see."""

    @abstractmethod
    def _bannable(self, scene: Scene[S]) -> dict[str, Question | None]: ...

    @abstractmethod
    def _ban(self, move: Move[S], question_id: str) -> None: ...


@dataclass(frozen=True, kw_only=True)
class OneQuestion(QuestionRound[S]):
    """One question at a time, in a state that has the fields of `QuestionState`.

    Somebody with a phone may read it, and so see its answer early: the host or the `reader`, but never one of
    those who may be `asked`. With no such person, the answer is shown to everybody once it has been given.
    """

    kind: Callable[[S], Kind] = lambda state: "main"
    whose: Callable[[S], int | None] = lambda state: None  # if it is one player's, so a child's can be easier
    asked: Callable[[Scene[S]], Collection[int]] = everybody  # all whom it may go to, also after an undo
    reader: Callable[[S], int | None] = lambda state: None  # a player whose turn it is to read
    has_readers: bool = True
    waits_for_reader: bool = False  # the question stays off the TV, even while the reader's phone is away
    shows_choices: bool = (
        False  # a question with options is answered by picking one, so has no answer to show
    )
    can_skip: bool = True
    after_skip: Callable[[Move[S]], None] = lambda move: None

    # Dealing.

    def deal(self, state: Any, shelf: Shelf) -> None:
        state.question = state.deck and state.deck.deal(shelf, self.kind(state), self.whose(state))
        state.answer_is_up = False

    def put_away(self, state: Any) -> None:
        """The question has been dealt with. It becomes "the last question"."""
        state.marked, state.question, state.answer_is_up = state.question, None, False

    # Who sees what.

    def is_reader(self, scene: Scene[S]) -> bool:
        """Whether the scene's viewer may see the answer before the table does."""
        seat = scene.viewer.seat
        reads = scene.viewer.host or (seat is not None and seat == self.reader(scene.state))
        return self.has_readers and reads and seat not in self.asked(scene)

    def has_no_reader(self, scene: Scene[Any]) -> bool:
        """Whether there is a dealt question, and only the TV to read it from."""
        return bool(scene.state.question) and not self._is_read_by_phone(scene)

    def hides_answer(self, scene: Scene[Any]) -> bool:
        """Whether the answer has to be shown before anybody can mark it."""
        if not self.has_no_reader(scene) or scene.state.answer_is_up:
            return False
        return not (self.shows_choices and scene.state.question.options)

    def is_waiting_for_a_phone(self, scene: Scene[Any]) -> bool:
        if not (self.waits_for_reader and scene.state.question and self.is_open(scene)):
            return False
        phones = self._reading_phones(scene)
        return bool(phones) and phones <= scene.company.away

    def view(self, scene: Scene[Any]) -> Record | None:
        """The question as the scene's viewer may see it."""
        state = scene.state
        if not (state.question and self.is_open(scene)):
            return None
        if self.is_reader(scene):
            return question_view(state.question, with_answer=True)
        # Nobody can read out a picture or a song.
        if self.waits_for_reader and not (self.has_no_reader(scene) or state.question.media):
            return None
        return question_view(state.question, state.answer_is_up)

    # For `Narration`.

    def reading(self, scene: Scene[Any]) -> Reading:
        question = scene.state.question
        if not (question and self.is_open(scene)):
            return {}
        key = f"{question.place} {question.text}"
        if scene.state.answer_is_up:
            return {f"answer {key}": read_answer(question)}
        return {key: read_question(question, has_letters=not self.shows_choices)}

    def ahead(self, scene: Scene[Any], shelf: Shelf) -> Iterator[str]:
        state = scene.state
        if not (state.deck and scene.company.device_reads and IN_PLAY(scene)):
            return
        for number in range(_QUESTIONS_AHEAD):
            if number or not state.question:
                self.deal(state, shelf)
            if state.question:
                yield from read_question(state.question, has_letters=not self.shows_choices)
                yield from read_answer(state.question)

    # Rows.

    def actions(self, mark: Mark[S]) -> list[Action[S]]:
        """All the rows, as they come."""
        marks = [self.show(), self.right(mark), self.wrong(mark)]
        return [*marks, self.skip(), self.stop_waiting(), *self.corrections()]

    def show(self, **changes: Any) -> Action[S]:
        def has_answer(scene: Scene[Any]) -> bool:
            return bool(scene.state.question) and not (self.shows_choices and scene.state.question.options)

        when = (self.can_mark or self.is_open) & When(has_answer, N_("There is no answer to show"))
        row = Action[S](
            "answer", _show_answer, N_("Show the answer"), Intent.SHOW, is_shown=self.hides_answer
        )
        return self._marking(row, {"when": when} | changes)

    def skip(self, **changes: Any) -> Action[S]:
        row = Action[S]("skip", self._skip, N_("Skip this question"), Intent.SKIP, group="more")
        return replace(row, when=self._can_be_skipped, **changes)

    def stop_waiting(self) -> Action[S]:
        label, when = N_("Go on without the phone"), When[S](self.is_waiting_for_a_phone)
        return Action("without-phones", None, label, Intent.STOP, when=when, group="more")

    @property
    def _can_be_skipped(self) -> When[S]:
        return When[Any](lambda s: s.state.deck and s.state.question and self.is_open(s), _NO_QUESTION)

    def _reading_phones(self, scene: Scene[S]) -> set[int | None]:
        """By seat. None is the host's."""
        company = scene.company
        if company.device_reads or not self.has_readers:
            return set()
        host_reads = scene.has_host_phone and company.host_seat not in self.asked(scene)
        phones: set[int | None] = {None} if host_reads else set()
        return phones | (company.phones & {self.reader(scene.state)})

    def _is_read_by_phone(self, scene: Scene[S]) -> bool:
        phones = self._reading_phones(scene)
        return bool(phones if self.waits_for_reader else phones - scene.company.away)

    def _lesson(self, scene: Scene[Any]) -> str:
        if self._shows_answer_first(scene):
            return _("Show the answer. Tap again if I got it right")
        return super()._lesson(scene)

    def _wrong_lesson(self, scene: Scene[Any]) -> str:
        if self._shows_answer_first(scene):
            return _("Once the answer shows: I got it wrong")
        return super()._wrong_lesson(scene)

    def _shows_answer_first(self, scene: Scene[Any]) -> bool:
        return bool(scene.state.deck) and not self._is_read_by_phone(scene)

    def _correctable(self, scene: Scene[Any]) -> dict[str, Question | None]:
        state = scene.state
        is_seen = self.is_open(scene) and (state.answer_is_up or self.is_reader(scene))
        this = state.question if is_seen else None
        return {_("Correct this question"): this, _("Correct the last question"): state.marked}

    def _bannable(self, scene: Scene[Any]) -> dict[str, Question | None]:
        this = scene.state.question if self.can_skip and self.is_open(scene) else None
        return {_("This question"): this, _("The last question"): scene.state.marked}

    def _ban(self, move: Move[Any], question_id: str) -> None:
        errata.ban(move, question_id)
        if self.can_skip and self._can_be_skipped(move) and move.state.question.id == question_id:
            self._skip(move)

    def _skip(self, move: Move[Any]) -> None:
        self._note_skip(move, move.state.question)
        self.deal(move.state, move.shelf)
        self.after_skip(move)


@dataclass(frozen=True, kw_only=True)
class QuestionSheet(QuestionRound[S]):
    """Several questions that are up at once and then marked in order, in a state based on `SheetState`."""

    size: int
    deal_one: Callable[[S, Shelf, int], Question | None]  # for that place on the sheet, from 0
    shown: Callable[[Scene[S]], int]  # how many of the answers have been shown
    after_skip: Callable[[Move[S], int], None] = lambda move, place: None

    def deal(self, state: Any, shelf: Shelf) -> None:
        state.questions = []
        for place in range(self.size if state.deck else 0):
            state.questions.append(self.deal_one(state, shelf, place))

    def place(self, number: str) -> int:
        """From a question's number as it is typed."""
        return whole_number(number, _("The question"), 1, self.size) - 1

    def read(self, place: int, question: Question | None) -> list[str]:
        return read_question(question, _("Question {number}", number=place + 1)) if question else []

    def skip(self) -> Action[S]:
        return Action(
            "skip",
            self._skip,
            N_("Skip a question"),
            when=When[Any](lambda scene: scene.state.deck and self.is_open(scene), _NO_QUESTION),
            asks=lambda scene: [pick(_("Which question?"), map(str, range(1, self.size + 1)))],
            group="more",
        )

    def _correctable(self, scene: Scene[Any]) -> dict[str, Question | None]:
        shown = enumerate(scene.state.questions[: self.shown(scene)], 1)
        return {_("Correct question {number}", number=number): question for number, question in shown}

    def _bannable(self, scene: Scene[Any]) -> dict[str, Question | None]:
        up = enumerate(scene.state.questions if self.is_open(scene) or self.shown(scene) else (), 1)
        return {_("Question {number}", number=number): question for number, question in up}

    def _ban(self, move: Move[Any], question_id: str) -> None:
        errata.ban(move, question_id)
        if self.is_open(move):
            ids = [question and question.id for question in move.state.questions]
            self._skip(move, str(ids.index(question_id) + 1))

    def _skip(self, move: Move[Any], question: str) -> None:
        state, place = move.state, self.place(question)
        if not state.questions[place]:
            raise Refused(_(_NO_QUESTION))
        self._note_skip(move, state.questions[place])
        state.questions[place] = self.deal_one(state, move.shelf, place)
        self.after_skip(move, place)


def _show_answer(move: Move[Any]) -> None:
    move.state.answer_is_up = True
