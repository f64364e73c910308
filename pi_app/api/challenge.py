"""Any other player can challenge a spoken answer's mark. Play waits until the table has settled it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Generic

from pi_app.api.actions import Action, Intent, When, everybody
from pi_app.api.blocks import Headline
from pi_app.api.deck import question_view
from pi_app.api.question_round import LastMark, OneQuestion
from pi_app.api.scene import Move, S, Scene
from pi_app.api.view import Record
from pi_app.api.words import N_, _


def _is_open(scene: Scene[Any]) -> bool:
    return bool(scene.state.last_mark and scene.state.last_mark.challenger is not None)


_OPEN = When[Any](_is_open, N_("No mark has been challenged"))
_NOT_OPEN = When[Any](lambda scene: not _is_open(scene), N_("Settle the challenge first"))
_HAS_MARK = When[Any](lambda scene: scene.state.last_mark, N_("There is no mark to challenge"))


@dataclass(frozen=True)
class Challenge(Generic[S]):
    """The game calls `note` with each mark, and `forget` once that mark can no longer be turned round."""

    questions: OneQuestion[S]
    overturn: Callable[
        [Move[S], int, bool], None
    ]  # given whose mark it is, and whether it is right after all

    def note(self, state: Any, seat: int, is_right: bool) -> None:
        state.last_mark = LastMark(seat, is_right)

    def forget(self, state: Any) -> None:
        state.last_mark = None

    def is_open(self, scene: Scene[S]) -> bool:
        return _is_open(scene)

    def around(self, actions: Iterable[Action[S]]) -> list[Action[S]]:
        """The game's rows, none of which is allowed during a challenge, and the challenge's own."""
        challenge = Action[S](
            "challenge",
            _challenge,
            N_("Challenge the mark"),
            when=_HAS_MARK & _NOT_OPEN,
            who=_others,
            names_player=True,
            refusal=N_("Nobody can challenge their own mark"),
            host_label=N_("Challenge the mark"),
            group="more",
        )
        on_podiums = replace(
            challenge,
            run=None,
            intent=Intent.STOP,
            who=self._with_a_free_podium,
            on_buttons=lambda scene: not (scene.clock and scene.clock.state == "paused"),  # for the menu
            slot="none",
            is_aside=True,
            group=None,
        )
        stands, changes = N_("The mark stands"), N_("Turn the mark round")
        return [
            *(replace(row, when=_NOT_OPEN & row.when) for row in actions),
            challenge,
            on_podiums,
            Action("uphold", self._uphold, stands, Intent.GO, when=_OPEN, phones=everybody),
            Action("overturn", self._overturn, changes, Intent.STOP, when=_OPEN, phones=everybody),
        ]

    def view(self, scene: Scene[Any]) -> Record | None:
        state, mark = scene.state, scene.state.last_mark
        if not _is_open(scene):
            return None
        return {
            "by": state.seats[mark.challenger].name,
            "of": state.seats[mark.seat].name,
            "right": mark.is_right,
        }

    def prompt(self, scene: Scene[S]) -> str:
        """Empty unless a challenge is open."""
        view = self.view(scene)
        return _("{by} challenges. Was {of} right? Settle it together", **view) if view else ""

    def headline(self, scene: Scene[Any], with_answer: bool = True) -> Headline | None:
        """To stand in the question's place. Leave the answer out if the question is still in play."""
        if not (view := self.view(scene)):
            return None
        words = _("{of} was marked right", **view) if view["right"] else _("{of} was marked wrong", **view)
        question, detail = scene.state.marked, ""
        if question and with_answer:
            detail = f"{question.text} – {question_view(question, True)['answer']}"
        return Headline(words, detail, "right" if view["right"] else "wrong")

    def _with_a_free_podium(self, scene: Scene[S]) -> list[int]:
        """A hold is a mark on the podium of whoever is answering."""
        questions = self.questions
        is_marking = questions.answering and (questions.can_mark or questions.is_open)(scene)
        busy = set(questions.answering(scene)) if questions.answering and is_marking else set()
        busy |= {seat for pair in scene.company.partners if busy & set(pair) for seat in pair}
        return [seat for seat in _others(scene) if seat not in busy]

    def _uphold(self, move: Move[S]) -> None:
        self._settle(move)
        move.tell(_("The mark stands"))

    def _overturn(self, move: Move[S]) -> None:
        mark = self._settle(move)
        move.tell(_("The mark has been turned round"))
        self.overturn(move, mark.seat, not mark.is_right)

    def _settle(self, move: Move[Any]) -> LastMark:
        mark: LastMark = move.state.last_mark
        self.forget(move.state)
        if mark.has_stopped_clock and move.clock and move.clock.state == "paused":
            move.clock = move.clock.run(move.now_ms)
        move.enter(N_("settling the challenge"))
        move.play("resume")
        return mark


def _others(scene: Scene[Any]) -> list[int]:
    mark = scene.state.last_mark
    return [seat for seat in everybody(scene) if mark and seat != mark.seat]


def _challenge(move: Move[Any]) -> None:
    mark = move.state.last_mark
    mark.challenger, mark.has_stopped_clock = move.player, bool(move.clock and move.clock.is_running)
    move.clock = move.clock and move.clock.stopped(move.now_ms)
    move.is_new_screen = True
    move.enter(N_("the challenge by {name}"), name=move.name)
    move.play("pause")
