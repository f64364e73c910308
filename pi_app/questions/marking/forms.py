"""The forms that a true answer can have: alternatives, an estimate, and an ordering."""

import re
from decimal import Decimal
from functools import lru_cache
from itertools import product

from pi_app.api.shelf import Verdict
from pi_app.questions.marking.answer import Answer, read, with_digits
from pi_app.questions.marking.language import Language
from pi_app.questions.marking.slips import is_slip
from pi_app.questions.shown import sides

_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_MOST_BRACKETS = 4
_NUMBER = re.compile(r"(?:(?<!\w)-)?\d{1,15}(?:\.\d{1,9})?")
_SCALE = re.compile("1(?:000)+")


@lru_cache(maxsize=256)
def alternatives(truth: str) -> list[str]:
    """With each bracketed part kept or left out, and each side of a slash."""
    parts = _BRACKETED.split(truth, _MOST_BRACKETS)
    wholes = map("".join, product(*((part, "") if at % 2 else (part,) for at, part in enumerate(parts))))
    return [form for whole in wholes for form in (whole, *sides(whole)) if form.strip()] or [truth]


def estimate(typed: str, truth: str, tolerance: str, rules: Language) -> Verdict | None:
    """None if the truth is no number."""
    if not _amounts(truth, rules):
        return None
    if (off := distance(typed, truth, rules)) is None:
        return "close" if _amounts(typed, rules) else "wrong"  # several guesses
    return "right" if off <= float(tolerance.replace(",", ".") or 0) else "wrong"


def distance(typed: str, truth: str, rules: Language) -> float | None:
    """In the truth's unit. For "150 million km" a team may write 150, 150 million or 150000000."""
    guesses, truths = _amounts(typed, rules), _amounts(truth, rules)
    if len(guesses) != 1 or not truths:
        return None
    (guess, scale), (true, unit) = guesses[0], truths[0]
    return float(min(abs(meant - true) for meant in (guess * scale / unit, *[guess] * (scale == 1))))


def _amounts(text: str, rules: Language) -> list[tuple[Decimal, Decimal]]:
    """Each number with the "million" after it, or 1."""
    text = re.sub(r"(?<=\d) (?=\d{3}\b)", "", text.casefold().replace("−", "-"))
    text = re.sub(r"(?<=\d) ?([^\W\d]+)\b", lambda word: " " + rules.scales.get(word[1], word[1]), text)
    found: list[tuple[Decimal, Decimal]] = []
    for number in _NUMBER.findall(re.sub(r"(?<=[a-z])\d\b", "", with_digits(text, rules))):
        if (
            found
            and found[-1][1] == 1
            and _SCALE.fullmatch(number)
            and number not in re.findall(r"\D (\d+)", text)
        ):
            found[-1] = (found[-1][0], Decimal(number))
        else:
            found.append((Decimal(number), Decimal(1)))
    return found


def order(typed: str, truth: str, rules: Language) -> Verdict:
    """Each item may be shortened to a word, or the start of one, that no other item has."""
    items = [read(item, rules).words for item in truth.split(", ")]
    named: list[int] = []
    for word in (word for part in re.split("[,;>]", typed) for word in read(part, rules).words):
        meant = [at for at, item in enumerate(items) if word in item] or [
            at for at, item in enumerate(items) if any(_stands_for(word, own, rules) for own in item)
        ]
        if len(meant) == 1 and meant != named[-1:]:
            named += meant
    if named == list(range(len(items))) or read(typed, rules).whole == read(truth, rules).whole:
        return "right"
    # An item that was not recognised may yet be in its place.
    return "close" if named[1:] and named == sorted(set(named)) else "wrong"


def _stands_for(word: str, own: str, rules: Language) -> bool:
    is_start = word.isalpha() and own.startswith(word)
    return is_start or is_slip(Answer((word,), (word,)), Answer((own,), (own,)), rules)
