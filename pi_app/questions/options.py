"""Decides whether a question makes sense without its options, and the order to show them in."""

import re
from functools import cache
from hashlib import blake2b

from pi_app.platform import languages
from pi_app.questions.card import Card
from pi_app.questions.shown import shown_answer, shown_wrong


@cache
def _pattern(key: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{each})" for each in languages.in_any("import", key)), re.IGNORECASE)


def options(card: Card) -> list[str]:
    """The answer among the wrong ones, always in the same order, which does not depend on which is right."""
    given = [shown_answer(card), *shown_wrong(card)]
    if verdicts := _verdicts(card):
        spelled = {option.casefold(): option for option in given}
        return [spelled.get(verdict, verdict.capitalize()) for verdict in verdicts]
    if not card.wrong:
        return []
    return sorted(
        given,
        key=lambda option: (
            bool(_pattern("catch_all").match(option)),
            blake2b(f"{card.question}\n{option}".encode()).digest(),
        ),
    )


def has_choices(card: Card) -> bool:
    return card.ask != "type" and bool(card.wrong or _verdicts(card))


def with_need(card: Card) -> Card:
    """As it is stored: with `ask` saying so if it needs its options."""
    return card._replace(ask="choices") if not card.ask and needs_options(card) else card


def needs_options(card: Card) -> bool:
    """As its file says, or else as its words suggest."""
    if card.ask or not has_choices(card):
        return card.ask == "choices"
    return bool(
        _verdicts(card)
        or _pattern("needs_choices").search(card.question)
        or any(_pattern("catch_all").match(option) for option in (card.answer, *card.wrong))
    )


def _verdicts(card: Card) -> tuple[str, str] | None:
    given = {card.answer.casefold(), *(option.casefold() for option in card.wrong)}
    if len(given) > 2:
        return None
    return next(((yes, no) for yes, no in languages.in_any("import", "verdicts") if given <= {yes, no}), None)
