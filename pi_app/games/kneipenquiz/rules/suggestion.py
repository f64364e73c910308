"""Whether a typed answer looks like the true one. It is only a hint: people have the last word."""

import re
import unicodedata
from decimal import Decimal
from difflib import SequenceMatcher
from itertools import product

from pi_app.api.shelf import Question

_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_MOST_BRACKETS = 4
_ARTICLES = {"the", "a", "an", "der", "die", "das", "ein", "eine"}
_AND = {"and", "und"}
_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve",
    "null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf",
)
_DIGITS = {word: str(value) for words in _COUNTING for value, word in enumerate(words.split())}
_NUMERALS = {
    "x" * (n // 10) + ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")[n % 10]: str(n)
    for n in range(1, 40)
}
# A slip of one letter passes in a long word, but Austria is not Australia.
_LIKENESS = 0.88
_WORD = re.compile(r"(?:(?<!\w)-)?\d+(?:[./]\d+)*|[^\W\d]+|[+#]")
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th)\b")
_AMOUNT = re.compile(r"(?:(?<!\w)[-−])?\d{1,15}(?:[.,]\d{1,9}|[ '’]\d{3}\b)*")
_SCALES = {
    Decimal(10) ** power: re.compile(rf"\s*({words})\b")
    for power, words in {
        3: "k|thousand|tausend|tsd",
        6: "millions?|millionen|mio|mn",
        9: "billions?|bn|milliarden?|mrd",
    }.items()
}


def suggest(typed: str, question: Question) -> bool:
    if question.form == "estimate" and (truth := _amounts(question.answer)):
        return _is_near(typed, question, truth)
    if question.form == "order":
        return _is_in_order(typed, question.answer)
    return any(looks_right(typed, truth) for truth in (question.answer, *question.accepted))


def looks_right(typed: str, truth: str) -> bool:
    wanted = _words(typed)
    forms = {form for whole in _forms(truth) for form in (whole, *_alternatives(whole))}
    return bool(wanted) and any(_is_close(wanted, _words(form)) for form in forms)


def _forms(truth: str) -> list[str]:
    """The answer with each bracketed part kept or left out."""
    parts = _BRACKETED.split(truth, _MOST_BRACKETS)
    return [
        "".join(form)
        for form in product(*((part, "") if at % 2 else (part,) for at, part in enumerate(parts)))
    ]


def _alternatives(truth: str) -> list[str]:
    """A slash parts alternatives in Pig/Pork and 4/four, but not in km/h, AC/DC, 1/2 or 1939/40."""
    if " / " in truth:
        return truth.split(" / ")
    if re.search(r"\d/\d|(?<![^\W\d])[^\W\d]/|/[^\W\d]\b(?!-| \w)", truth):
        return []
    parts = truth.split("/")
    return [] if all(re.fullmatch(r"[A-Z]{1,3}|[a-z]{1,2}", part.strip()) for part in parts) else parts


def _words(text: str) -> list[str]:
    text = text.casefold().replace("&", " and ").replace("½", " 1/2").replace("⁄", "/")
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    bare = re.sub(r"(?<=\d),(?=\d)", ".", re.sub(r"(?<=\d),(?=\d{3}\b)", "", _ORDINAL.sub("", bare)))
    words = _WORD.findall(bare)
    if len(words) > 1:
        words = [word for word in words[:-1] if word not in _ARTICLES | _AND] + words[-1:]
    # Only after a name is a letter a numeral.
    return [_DIGITS.get(word) or (_NUMERALS.get(word, word) if at else word) for at, word in enumerate(words)]


def _is_close(typed: list[str], truth: list[str]) -> bool:
    """Numbers and single letters must agree exactly, and the rest nearly."""
    if "".join(typed) == "".join(truth) and not any(map(str.isdigit, typed)):
        return True
    if _exact(typed) != _exact(truth):
        return False
    given, wanted = ("".join(filter(str.isalpha, words)) for words in (typed, truth))
    # A keyboard without umlauts writes Koeln.
    return any(
        SequenceMatcher(None, spelt, wanted).ratio() >= _LIKENESS
        for spelt in (given, re.sub("(?<=[aou])e", "", given))
    )


def _exact(words: list[str]) -> list[str]:
    return [word for word in words if not word.isalpha() or (len(word) == 1 and word != "s")]


def _amounts(text: str) -> list[tuple[Decimal, Decimal]]:
    """What its first number can mean, each with the "million" after it. 2.962 may be thousands or not."""
    text = re.sub(r"^minus\s*", "-", text.casefold().strip())
    found = _AMOUNT.search(text) or _AMOUNT.search(" ".join(_DIGITS.get(w, w) for w in text.split()))
    if not found:
        return []
    scale = next((by for by, word in _SCALES.items() if word.match(found.string, found.end())), Decimal(1))
    first, *groups = re.split("[.,]", re.sub("[ '’]", "", found[0]).replace("−", "-"))
    spelt = [first + "".join(groups[:-1]) + f".{groups[-1]}"] if groups else []
    if all(len(group) == 3 for group in groups) and (first.strip("-") != "0" or not groups):
        spelt.insert(0, first + "".join(groups))
    return [(Decimal(number), scale) for number in spelt]


def _is_near(typed: str, question: Question, truths: list[tuple[Decimal, Decimal]]) -> bool:
    # The true answer has no marks between thousands, so it is the last reading.
    (truth, unit), tolerance = truths[-1], Decimal(question.tolerance.replace(",", ".") or 0)
    # For "150 million km", a team may write 150, 150 million or 150000000.
    guesses = [
        guess
        for number, scale in _amounts(typed)
        for guess in (number * scale / unit, *[number] * (scale == 1))
    ]
    return any(abs(guess - truth) <= tolerance for guess in guesses)


def _is_in_order(typed: str, truth: str) -> bool:
    """Each item may be shortened to a word, or the start of one, that no other item has."""
    items = [_words(item) for item in truth.split(", ")]
    named: list[int] = []
    for word in (word for part in re.split("[,;]", typed) for word in _words(part)):
        meant = [at for at, item in enumerate(items) if word in item] or [
            at
            for at, item in enumerate(items)
            if any(_is_close([word], [own]) or (word.isalpha() and own.startswith(word)) for own in item)
        ]
        if len(meant) == 1 and meant != named[-1:]:
            named += meant
    return named == list(range(len(items))) or _words(typed) == _words(truth)
