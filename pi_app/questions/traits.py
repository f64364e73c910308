"""What a question can be selected by."""

from typing import NamedTuple

from pi_app.api.shelf import DIFFICULTIES, Selection
from pi_app.questions.card import Card
from pi_app.questions.options import has_choices


class Traits(NamedTuple):
    kind: str
    topic: str
    difficulty: str
    form: str
    has_choices: bool
    needs_options: bool

    @classmethod
    def of(cls, card: Card) -> "Traits":
        difficulty = card.difficulty or "medium"
        return cls(card.kind, card.category, difficulty, card.form, has_choices(card), card.ask == "choices")

    def forms(self) -> list[str]:
        """A plain question with choices can be asked both with them and typed."""
        is_typable = not self.needs_options and self.form not in ("estimate", "order")
        return ["choices"] * self.has_choices + ["typed"] * is_typable + [self.form] * bool(self.form)

    def suit(self, selection: Selection) -> bool:
        """Whatever the difficulty."""
        return (
            self.kind == selection.kind
            and (not selection.topics or self.topic in selection.topics)
            and (not selection.form or selection.form in self.forms())
        )

    def distance(self, selection: Selection) -> int:
        """From the difficulty that is wanted."""
        if not selection.difficulty:
            return 0
        return abs(DIFFICULTIES.index(self.difficulty) - DIFFICULTIES.index(selection.difficulty))
