"""Correcting or banning a dealt question that turns out bad.

Both change the packs and not the match, so neither is an entry that the undo of a mark would pass through.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from pi_app.api.asks import Ask, pick
from pi_app.api.controls import Offer
from pi_app.api.refusal import Refused
from pi_app.api.scene import Move
from pi_app.api.shelf import MOST_ANSWER, MOST_ASKED, Question, length
from pi_app.api.words import _

MEND, BAN = "mend", "ban"


def offers(question: Question | None, label: str) -> list[Offer]:
    """The form shows the answer. The id is in the command, so that it cannot change a later question."""
    if not (question and question.id and question.answer):
        return []
    asks = (
        Ask("text", _("The question"), question.text, highest=MOST_ASKED),
        Ask("text", _("The answer"), question.answer, highest=MOST_ANSWER),
    )
    return [Offer(label, (MEND, question.id), asks)]


def ban_offers(questions: Mapping[str, Question | None]) -> list[Offer]:
    """Each question goes by its label, since the menu is on the TV."""
    choices = {question.id: label for label, question in questions.items() if question and question.id}
    if not choices:
        return []
    which = pick(_("Which question?"), choices.items())
    confirm = _("It will never be asked again, in any pack, until you lift the ban. Ban it?")
    return [Offer(_("Ban a question"), (BAN,), (which,), confirm=confirm)]


def mend(turn: Move[Any], dealt: Iterable[Question | None], question_id: str, text: str, answer: str) -> None:
    """Here, and whenever it is dealt again."""
    found = _find(dealt, question_id)
    text, answer = " ".join(text.split()), " ".join(answer.split())
    if not (text and answer):
        raise Refused(_("A question needs its words and an answer"))
    reword(found, {question_id: (text, answer)})
    if length(text, found[0].options) > MOST_ASKED or len(answer) > MOST_ANSWER:
        raise Refused(_("That is too long for the TV"))
    turn.log.append({"mended": question_id, "to": [text, answer]})
    turn.tell(_("The question has been corrected"))


def ban(turn: Move[Any], dealt: Iterable[Question | None], question_id: str) -> None:
    _find(dealt, question_id)
    deck = turn.state.deck
    turn.log.append({"banned": question_id, "pack": deck.pack if deck else ""})
    turn.tell(_("The question is banned until you lift that"))


def reword(dealt: Iterable[Question | None], corrections: Mapping[str, tuple[str, str]]) -> None:
    """Give each question the words and the answer that `corrections` has for its id."""
    for question in dealt:
        if question and question.id in corrections:
            text, answer = corrections[question.id]
            if answer not in question.options:
                question.options = [answer if o == question.answer else o for o in question.options]
            if answer != question.answer:
                question.wrong = [question.answer if o == answer else o for o in question.wrong]
                question.accepted = []
            question.text, question.answer = text, answer


def _find(dealt: Iterable[Question | None], question_id: str) -> list[Question]:
    found = [question for question in dealt if question and question_id and question.id == question_id]
    if not found:
        raise Refused(_("That question is no longer on the table"))
    return found
