"""Finds the stored questions that an import corrects, so that the old and the new are not both dealt."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from pi_app.questions.card import Card, Placed
from pi_app.questions.options import with_need

_MOST_COMPARED = 50  # new questions in the same words, such as "Which is the odd one out?"


class Update(NamedTuple):
    old: Card
    new: Card


def find_updates(stored: Iterable[Placed], fresh: dict[int, Card], new: Collection[int]) -> dict[int, Update]:
    """By the id of the stored card. `fresh` is the whole file, and `new` the ids that the pack lacks."""
    by_question: dict[tuple[str, str], list[Card]] = defaultdict(list)
    for card_id in new:
        by_question[fresh[card_id].question.casefold(), fresh[card_id].media].append(fresh[card_id])
    updates = {}
    for card_id, *_place, old in stored:
        if same := fresh.get(card_id):
            if (merged := _with_new_details(old, same)) != old:
                updates[card_id] = Update(old, merged)
            continue
        rivals = by_question.get((old.question.casefold(), old.media), [])
        if corrected := next((card for card in rivals[:_MOST_COMPARED] if _corrects(card, old)), None):
            rivals.remove(corrected)
            updates[card_id] = Update(old, corrected)
    return updates


def _with_new_details(old: Card, same: Card) -> Card:
    """A file that gives no options, tolerance or further answers does not take them away."""
    if same.wrong and set(same.wrong) != set(old.wrong):
        old = with_need(old._replace(wrong=same.wrong, ask=same.ask))
    if same.tolerance:
        old = old._replace(form=same.form, tolerance=same.tolerance)
    return old._replace(
        shown=same.shown or old.shown,
        accept=same.accept or old.accept,
        ask=same.ask or old.ask,
        round=same.round or old.round,
        seconds=same.seconds or old.seconds,
        answer_media=same.answer_media or old.answer_media,
    )


def _corrects(card: Card, old: Card) -> bool:
    """The same words with other options make another question."""
    if not card.wrong and not old.wrong:
        return True
    options, old_options = ({text.casefold() for text in (c.answer, *c.wrong)} for c in (card, old))
    if not card.wrong or not old.wrong:
        return bool(options & old_options)
    return bool(options & old_options) and len(options - old_options) <= 1
