"""Gives a typed answer its verdict. A wrong answer marked `right` is the worst fault, so doubt is `close`."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from pi_app.api.shelf import Question, Verdict
from pi_app.api.words import language as table_language
from pi_app.questions.marking import forms
from pi_app.questions.marking.answer import Answer, read
from pi_app.questions.marking.language import Language, load
from pi_app.questions.marking.slips import is_slip

_ALIKE = 0.6  # the share of letters in common from which a quiz master would look twice


def mark(question: Question, typed: str) -> Verdict:
    return _mark(
        typed,
        (question.answer, *question.accepted),
        (*question.wrong, *(option for option in question.options if option != question.answer)),
        tuple(question.options),
        question.form,
        question.tolerance,
        question.language or table_language(),
    )


def sameness(question: Question, typed: str) -> str:
    """Equal for answers that differ only in how they are written down."""
    return read(
        _option_meant(typed, tuple(question.options)), load(question.language or table_language())
    ).whole


def distance(question: Question, typed: str) -> float | None:
    """How far an estimate is from the truth, or None if it is no one number."""
    return forms.distance(typed, question.answer, load(question.language or table_language()))


@lru_cache(maxsize=1024)
def _mark(
    typed: str,
    truths: tuple[str, ...],
    wrong: tuple[str, ...],
    options: tuple[str, ...],
    form: str,
    tolerance: str,
    code: str,
) -> Verdict:
    rules, typed = load(code), _option_meant(typed.strip(), options)
    for spelling in (str, str.casefold):
        if spelling(typed) in map(spelling, (*truths, *wrong)):
            return "right" if spelling(typed) in map(spelling, truths) and typed else "wrong"
    if form == "estimate" and (verdict := forms.estimate(typed, truths[0], tolerance, rules)):
        return verdict
    if form == "order" and typed not in truths[1:]:
        return forms.order(typed, truths[0], rules)
    given = read(typed, rules)
    rights = _readings(truths, rules)
    wrongs = [read(text, rules) for text in wrong]
    is_a_wrong_choice = any(given.equals(other) for other in wrongs)
    if any(given.equals(right) for right in rights):
        return "close" if is_a_wrong_choice else "right"
    if is_a_wrong_choice or not given.words:
        return "wrong"
    nearest = min(OSA.distance(given.whole, right.whole) for right in rights)
    if any(OSA.distance(given.whole, other.whole) <= nearest and _is_alike(given, other) for other in wrongs):
        return "close" if any(_is_close(given, right, rules) for right in rights) else "wrong"
    if any(is_slip(given, right, rules) for right in rights):
        return "right"
    return "close" if any(_is_close(given, right, rules) for right in rights) else "wrong"


@lru_cache(maxsize=16)
def _readings(truths: tuple[str, ...], rules: Language) -> set[Answer]:
    return {read(text, rules) for truth in truths for text in forms.alternatives(truth)}


def _option_meant(typed: str, options: tuple[str, ...]) -> str:
    """A letter stands for its option, unless the options are letters themselves."""
    letter = typed.strip(" .)(").casefold()
    at = ord(letter) - ord("a") if len(letter) == 1 else -1
    return (
        options[at]
        if 0 <= at < len(options) and all(len(option) > 1 or option.isdigit() for option in options)
        else typed
    )


def _is_close(given: Answer, truth: Answer, rules: Language) -> bool:
    if (
        given.letters
        and not (given.exact and truth.exact)
        and OSA.normalized_similarity(given.letters, truth.letters) > 0.8
    ):
        return True  # a slip in a number word
    if given.exact != truth.exact and given.exact and truth.exact and not set(truth.exact) < set(given.exact):
        return False  # another number, or another letter
    if (rules.signs & set(truth.words)) - set(given.words) and all(len(word) < 2 for word in given.words):
        return False  # F is not F sharp
    if _is_alike(given, truth):
        return True
    return _has_all_of(given, truth) or _has_all_of(truth, given) or _has_all_of(given, truth.last_word())


def _is_alike(given: Answer, truth: Answer) -> bool:
    return OSA.normalized_similarity(given.whole, truth.whole) >= _ALIKE


def _has_all_of(whole: Answer, part: Answer) -> bool:
    return bool(part.words) and all(
        any(
            word == other or (word.isalpha() and OSA.normalized_similarity(word, other) > 0.7)
            for other in whole.words
        )
        for word in part.words
    )
