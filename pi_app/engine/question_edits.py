"""What the table changes about the packs' questions: bans and corrections."""

from collections.abc import Callable
from textwrap import shorten
from typing import Any

from pi_app.api import errata
from pi_app.api.controls import Ask, Choice, Offer, quoted
from pi_app.api.game import Move
from pi_app.api.refusal import Refused
from pi_app.api.shelf import Dealer
from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.engine.match.match import Match

_ALL = "all"
_LONGEST_LABEL = 80


class QuestionEdits:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self.actions: dict[str, Callable[..., None]] = {"unban": self._unban}

    def offers(self) -> list[Offer]:
        """For the host's phone and the menu. The list gives no answers."""
        choices = [
            Choice(question_id, shorten(text, _LONGEST_LABEL, placeholder=" …") or _("From a removed pack"))
            for question_id, text in self._dealer.bans().items()
        ]
        if not choices:
            return []
        if len(choices) > 1:
            choices.append(Choice(_ALL, _("All of them"), confirm=_("Lift every ban?")))
        which = Ask("choice", _("Which may be asked again?"), choices[0].value, tuple(choices))
        return [Offer(_("Lift a ban"), ("unban",), (which,))]

    def follow(self, log: list[Record], stands: bool) -> None:
        """A move with this log has been made or redone, or else undone."""
        for record in log:
            if "banned" in record:
                self._dealer.ban(record["pack"], record["banned"], stands)
            if "mended" in record and stands:
                self._dealer.correct(record["mended"], *record["to"])

    def keep_corrected(self, match: Match, draft: Callable[[], Move[Any]]) -> None:
        """Undo and redo bring back an earlier state, whose questions may have been corrected since."""
        corrections = self._dealer.corrections()
        if any(question and question.id in corrections for question in match.game.dealt(match.state)):
            move = draft()
            errata.reword(match.game.dealt(move.state), corrections)
            match.commit(move, ())

    def _unban(self, question_id: str) -> None:
        banned = self._dealer.bans()
        if question_id != _ALL and question_id not in banned:
            raise Refused(_("No banned question has the id {text}", text=quoted(question_id)))
        for lifted in banned if question_id == _ALL else [question_id]:
            self._dealer.ban("", lifted, False)
