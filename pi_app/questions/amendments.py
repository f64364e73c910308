"""What the table has said about questions. It is kept beside the packs, so it holds for built-in ones too."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pi_app.questions.card import Card
from pi_app.questions.shown import shown_answer


@dataclass
class Amendments:
    """By question id."""

    corrections: dict[str, tuple[str, str]] = field(default_factory=dict)  # the words and the answer
    accepted: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def read(cls, ledger: Mapping[str, Any]) -> "Amendments":
        """A damaged one is left out."""
        found = cls()
        for question_id, words in _entries(ledger, "corrections").items():
            match words:
                case [str(text), str(answer)]:
                    found.corrections[question_id] = (text, answer)
        for question_id, texts in _entries(ledger, "accepted").items():
            if isinstance(texts, list):
                found.accepted[question_id] = [text for text in texts if isinstance(text, str)]
        return found

    def applied(self, card: Card) -> Card:
        card_id = f"{card.id:x}"
        if words := self.corrections.get(card_id):
            card = _with_answer(card._replace(question=words[0]), words[1])
        if accepted := self.accepted.get(card_id):
            card = card._replace(accept=tuple(dict.fromkeys((*card.accept, *accepted))))
        return card


def is_same_answer(card: Card, answer: str) -> bool:
    return answer in (card.answer, shown_answer(card))


def _with_answer(card: Card, answer: str) -> Card:
    if is_same_answer(card, answer):
        return card
    # The right answer may have been among the wrong ones.
    wrong = tuple(shown_answer(card) if text.casefold() == answer.casefold() else text for text in card.wrong)
    return card._replace(answer=answer, wrong=wrong, shown="", accept=())


def _entries(ledger: Mapping[str, Any], key: str) -> dict[str, Any]:
    entries = ledger.get(key)
    return entries if isinstance(entries, dict) else {}
