"""The questions: which are dealt, and when they may be seen."""

from dataclasses import replace
from typing import Any

from pi_app.api import N_, Deck, OneQuestion, Question, Reading, Record, Shelf, When, read_question
from pi_app.api.deck import Kind
from pi_app.games.weakest_link.rules.state import Board, State

_RISING: tuple[Kind, ...] = ("easy", "medium", "hard")


def is_asking(board: Board) -> bool:
    """Whether a question can be answered now."""
    phase = board.state.phase
    return phase == "final" or (phase == "round" and bool(board.clock and board.clock.is_in_play))


def is_paused(board: Board) -> bool:
    """The final's clock is only for atmosphere."""
    return board.state.phase == "round" and bool(board.clock and board.clock.state == "paused")


def _kind(state: State) -> Kind:
    if state.phase == "final":
        return "final"
    if not state.gets_harder:
        return "main"
    # By where the middle of this round falls in the match.
    return _RISING[min(2, 3 * (2 * state.round - 1) // (2 * state.rounds))]


def _with_choices(deck: Deck, shelf: Shelf, kind: Kind, seat: int) -> Question | None:
    usual = replace(deck.selection, form="choices", for_child=seat in deck.children)
    wanted = replace(usual, difficulty=kind) if kind in _RISING else usual
    if kind == "final":
        wanted = replace(usual, kind="final")
    return deck.draw(shelf, wanted) or deck.draw(shelf, usual)


class _Questions(OneQuestion[State]):
    """A question that the device marks has no reader, and is hidden until it is called for and in a pause."""

    def deal(self, state: Any, shelf: Shelf) -> None:
        state.is_called = state.answer_is_up = False
        for seat in state.seats:
            seat.guess = None
        has_choices = state.answers == "choices" and state.deck
        state.question = (
            _with_choices(state.deck, shelf, _kind(state), state.on_turn) if has_choices else None
        )
        if not state.question:
            super().deal(state, shelf)

    def is_reader(self, scene: Board) -> bool:
        return not scene.state.is_picked and super().is_reader(scene)

    def hides_answer(self, scene: Board) -> bool:
        return not scene.state.is_picked and super().hides_answer(scene)

    def view(self, scene: Board) -> Record | None:
        is_hidden = scene.state.is_picked and (is_paused(scene) or not scene.state.is_called)
        return None if is_hidden else super().view(scene)

    def reading(self, scene: Board) -> Reading:
        question = scene.state.question
        if not (question and scene.state.is_picked):
            return super().reading(scene)
        return {question.place: read_question(question, has_letters=False)} if self.view(scene) else {}

    def _reading_phones(self, scene: Board) -> set[int | None]:
        return set() if scene.state.is_picked else super()._reading_phones(scene)

    def _lesson(self, scene: Board) -> str:
        return "" if scene.state.is_picked else super()._lesson(scene)

    def _wrong_lesson(self, scene: Board) -> str:
        return "" if scene.state.is_picked else super()._wrong_lesson(scene)


ASKING = When(is_asking, N_("Marks count only while a round's clock is running or paused"))
SPOKEN = When[State](lambda board: not board.state.is_picked, N_("The device marks this question"))
QUESTIONS = _Questions(
    is_open=ASKING,
    can_mark=ASKING & SPOKEN,
    answering=lambda board: [board.state.on_turn],
    kind=_kind,
    whose=lambda state: state.on_turn,
    asked=lambda board: board.state.finalists if board.state.phase == "final" else board.state.asked,
    reader=lambda state: state.reader,
    waits_for_reader=True,
)
