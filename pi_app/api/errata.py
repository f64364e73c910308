"""Correcting or banning a dealt question that turns out bad. The question round offers both.

Both change the packs and not the match. So they make no entry, and undoing a mark does not take them back.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from pi_app.api.asks import Ask
from pi_app.api.dialog import Option
from pi_app.api.refusal import Refused
from pi_app.api.scene import Move
from pi_app.api.shelf import MOST_ANSWER, MOST_ASKED, Question, length
from pi_app.api.words import _

MEND, BAN = "mend", "ban"


def forms(questions: Mapping[str, Question | None]) -> list[Option]:
    """One for each question, by its label. The command has the id, so it cannot change a later question."""
    return [
        Option(
            label,
            (question.id,),
            asks=(
                Ask("text", _("The question"), question.text, highest=MOST_ASKED),
                Ask("text", _("The answer"), question.answer, highest=MOST_ANSWER),
            ),
        )
        for label, question in questions.items()
        if question and question.id and question.answer
    ]


def mend(move: Move[Any], question_id: str, text: str, answer: str) -> None:
    """Correct it in this match, and whenever it is dealt again."""
    found = _find(move.state.dealt, question_id)
    text, answer = " ".join(text.split()), " ".join(answer.split())
    if not (text and answer):
        raise Refused(_("A question needs its words and an answer"))
    reword(found, {question_id: (text, answer)})
    if length(text, found[0].options) > MOST_ASKED or len(answer) > MOST_ANSWER:
        raise Refused(_("That is too long for the TV"))
    move.log.append({"mended": question_id, "to": [text, answer]})
    move.tell(_("The question has been corrected"))


def ban(move: Move[Any], question_id: str) -> None:
    _find(move.state.dealt, question_id)
    deck = move.state.deck
    move.log.append({"banned": question_id, "pack": deck.pack if deck else ""})
    move.tell(_("The question is banned until you lift that"))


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
