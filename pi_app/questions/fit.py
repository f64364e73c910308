"""What the TV can show whole, in every game. A longer question stays in its pack, and is not dealt."""

from pi_app.api.shelf import MOST_ANSWER, MOST_ASKED, MOST_PROMPT, length
from pi_app.questions.card import Card
from pi_app.questions.options import needs_options, options


def fits(card: Card, shown: list[str]) -> bool:
    asked = length(card.question, shown)
    return asked <= (MOST_PROMPT if card.kind == "prompt" else MOST_ASKED) and len(card.answer) <= MOST_ANSWER


def is_too_long(card: Card) -> bool:
    """Whether it cannot even be read aloud, with only the options that it needs."""
    if fits(card, [card.answer, *card.wrong]):
        return False
    return not fits(card, options(card) if needs_options(card) else [])
