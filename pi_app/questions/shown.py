"""An answer as a person would say it: Bear for "(The) bear", and Pig for "Pig/Pork"."""

import re

from pi_app.questions.card import Card

_ARTICLE = re.compile(r"\((?:the|an?|der|die|das|den|dem|eine?[mnr]?)\) +(.)", re.IGNORECASE)
_REMARK = re.compile(r" +\([^()]*\)$|(?<=\w{3})\((?:s|e?n|es?)\)")
_OPTIONAL_WORDS = re.compile(r"(?<!\S)\(([^\W\d][\w' .-]*)\)(?= +\w)")
_SLASH_IN_BRACKETS = re.compile(r"\(([^()/]*)/[^()]*\)")


def shown_answer(card: Card) -> str:
    if card.shown or card.form in ("estimate", "order"):
        return card.shown or card.answer
    # A sign that the wrong choices have too is part of the answer, and its lack would give that away.
    text = card.answer
    if not any("/" in wrong for wrong in card.wrong):
        text = (sides(_SLASH_IN_BRACKETS.sub(r"(\1)", text)) or [_SLASH_IN_BRACKETS.sub(r"(\1)", text)])[0]
    if not any(_REMARK.search(wrong) for wrong in card.wrong):
        text = _REMARK.sub("", text.strip())
    text = without_brackets(text.strip())
    return text if text and text not in shown_wrong(card) else card.answer


def shown_wrong(card: Card) -> list[str]:
    return [without_brackets(wrong) for wrong in card.wrong]


def without_brackets(text: str) -> str:
    if "(" not in text:
        return text
    if article := _ARTICLE.match(text):
        text = article[1].upper() + text[article.end() :]
    return _OPTIONAL_WORDS.sub(r"\1", text)


def sides(truth: str) -> list[str]:
    """A slash parts alternatives in Pig/Pork and 4/four, but not in km/h, AC/DC, 1/2 or 1939/40."""
    if " / " in truth:
        return truth.split(" / ")
    if re.search(r"\d/\d|(?<![^\W\d])[^\W\d]/|/[^\W\d]\b(?!-| \w)", truth):
        return []
    parts = truth.split("/")
    return [] if all(re.fullmatch(r"[A-Z]{1,3}|[a-z]{1,2}", part.strip()) for part in parts) else parts
