"""Options that share one line or cell, and those that name others by letter, like "Both A and B"."""

import ast
import re
import warnings
from collections.abc import Sequence

from pi_app.questions.readers.entry import MAX_TEXT

_MARK = re.compile(r"(?<!\S)\(?([A-Ha-h])(?:\)\s*|[.:]\s+)(?=\S)")
_JOINING = re.compile(r"[,;]?(?: or| oder)?$")
_REFERENCE = re.compile(
    r"""(?:(?P<lead>both|neither|either|only|sowohl|weder|nur|beide|answers?|options?|antworten),?\ )?
    (?P<labels>\(?[a-h1-8]\)?(?:(?:,?\ (?:and|or|nor|und|oder|noch|als\ auch)\ |\ ?[,&+]\ ?)\(?[a-h1-8]\)?)+)
    (?:\ only|\ above|\ are\ (?:correct|right|true)|\ sind\ richtig)?\.?""",
    re.IGNORECASE | re.VERBOSE,
)
_LABEL = re.compile(r"\(?\b([a-h1-8])\b\)?", re.IGNORECASE)


def split_options(text: str, first: str = "a") -> tuple[str, tuple[str, ...]]:
    """What stands before `a) Ant b) Bee`, and those options. There are none unless there are two."""
    marks: list[re.Match[str]] = []
    for mark in _MARK.finditer(text):
        if ord(mark[1].lower()) == ord(first) + len(marks):
            marks.append(mark)
    if len(marks) < 2:
        return text, ()
    ends = [*(mark.start() for mark in marks[1:]), len(text)]
    options = (text[mark.end() : end] for mark, end in zip(marks, ends, strict=True))
    return text[: marks[0].start()].rstrip(), tuple(_JOINING.sub("", option.rstrip()) for option in options)


def split_list(cell: str, answer: str) -> tuple[str, ...]:
    """The options that share one cell, or nothing if they cannot be told apart."""
    cell = cell.strip()
    if cell.startswith("[") and len(cell) <= MAX_TEXT:
        try:
            with warnings.catch_warnings(action="ignore"):
                listed = ast.literal_eval(cell)
            if isinstance(listed, list):
                return tuple(map(str, listed))
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return ()
    for separator in ("||", "|", "\n", ";", ":::", "##", "~"):
        if separator in cell and "&" not in cell.replace("& ", ""):
            return tuple(cell.split(separator, 100))
    before, lettered = split_options(cell[:MAX_TEXT])
    if lettered and not before:
        return lettered
    # Options have commas of their own, so a comma separates only if that turns up the answer.
    parts = tuple(part.strip() for part in cell.split(",", 100))
    return parts if len(parts) > 1 and answer.strip() in parts else ()


def spelt_out(options: Sequence[str]) -> tuple[str, ...]:
    """The options with "Both A and B" as "Both Ant and Bee", which stays true when they are shuffled."""
    return tuple(_spelt_out(option, options) for option in options)


def names_others(options: Sequence[str]) -> bool:
    """Whether one of these plainly means others by their letters."""
    references = [found for option in options if (found := _REFERENCE.fullmatch(option))]
    is_plain = any(found["lead"] and not re.search(r"\d", found["labels"]) for found in references)
    return is_plain and sum(map(_is_words, options)) > 1


def _spelt_out(option: str, options: Sequence[str]) -> str:
    reference = _REFERENCE.fullmatch(option)
    if not reference:
        return option
    labels = _LABEL.findall(reference["labels"])
    named = {label: int(label) - 1 if label.isdigit() else ord(label.lower()) - ord("a") for label in labels}
    # Blood groups and vitamins are letters themselves, and "1 and 2" may count statements in the question.
    if not all(place < len(options) and _is_words(options[place]) for place in named.values()):
        return option
    if any(map(str.isdigit, labels)) and (not reference["lead"] or re.search(r"\d", options[0])):
        return option
    start, end = reference.span("labels")
    return (
        option[:start]
        + _LABEL.sub(lambda label: options[named[label[1]]], reference["labels"])
        + option[end:]
    )


def _is_words(option: str) -> bool:
    is_letters = re.fullmatch("[A-Za-z]?|AB", option) or re.fullmatch("[a-h] only|only [a-h]", option.lower())
    return not (is_letters or _REFERENCE.fullmatch(option))
