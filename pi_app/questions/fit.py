"""What the TV can show whole, in every game. A longer question stays in its pack, and is not dealt."""

from pi_app.api.shelf import MOST_ANSWER, MOST_ASKED, MOST_PROMPT, length
from pi_app.questions.card import Card
from pi_app.questions.options import needs_options, options
from pi_app.questions.shown import shown_answer


def fits(card: Card, shown: list[str]) -> bool:
    if length(card.question, shown) > (MOST_PROMPT if card.kind == "prompt" else MOST_ASKED):
        return False
    return len(card.shown or card.answer) <= MOST_ANSWER or len(shown_answer(card)) <= MOST_ANSWER


def is_too_long(card: Card) -> bool:
    """Whether it cannot even be read aloud, with only the options that it needs."""
    if fits(card, [card.answer, *card.wrong]):
        return False
    return not fits(card, options(card) if needs_options(card) else [])
