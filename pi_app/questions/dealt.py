"""From a card in a pack to the question that a match gets."""

from pi_app.api.shelf import Question, Selection
from pi_app.questions.card import Card
from pi_app.questions.fit import fits
from pi_app.questions.options import has_choices, options
from pi_app.questions.shown import shown_answer, shown_wrong

_MOST_WRONG = 3  # a podium counts to four


def question_from(card: Card, card_id: int, place: int, selection: Selection) -> Question | None:
    """None if it is too long for the TV in the form that is wanted."""
    shown = next((shown for shown in _ways_to_show(card, selection) if fits(card, shown)), None)
    if shown is None:
        return None
    answer = shown_answer(card)
    return Question(
        f"{card_id:x}",
        str(place),
        card.question,
        answer,
        shown,
        card.form,
        card.tolerance,
        card.note,
        accepted=[text for text in dict.fromkeys((card.answer, *card.accept)) if text != answer],
        wrong=shown_wrong(card),
        language=card.language,
        topic=card.category,
        needs_options=card.ask == "choices",
        round=card.round,
        seconds=int(card.seconds or 0),
        media=card.media,
        answer_media=card.answer_media,
    )


def _ways_to_show(card: Card, selection: Selection) -> list[list[str]]:
    spoken = options(card) if card.ask == "choices" else []
    if not (has_choices(card) and (selection.with_choices or selection.form == "choices")):
        return [spoken]
    choices = options(card._replace(wrong=card.wrong[:_MOST_WRONG]))
    return [choices] if selection.form == "choices" else [choices, spoken]
