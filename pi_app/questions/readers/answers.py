"""Finds each answer among its options, whether it is given as text, letter or number.

One row cannot say whether "3" is the answer or points at it, so the whole table is asked.
"""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions.readers.entry import Entry, name_the_columns, quoted
from pi_app.questions.readers.lettered import spelt_out

_WORD = r"(?:option|opt|answer|ans|choice|antwort)[ _-]?"
_ONE = rf"(?:{_WORD})?[(\[]?(?:[a-z]|[0-9]{{1,2}})(?:\.0)?[.):\]]?"
_POINTERS = re.compile(rf"{_ONE}(?:(?: ?[,;/|&+.] ?| and | und | ){_ONE})*,?")
_NOT_A_LABEL = re.compile(rf"{_WORD}|\band\b|\bund\b|\.0\b")
_PREFIX = re.compile(r"\(?([A-Ha-h](?=[.):] )|[A-Ha-h1-9](?=\)))[.):] ?(?=.)")
_TICKS = ("x", "✓", "✔")
_MOST_NAMED = 20
_FEW = 10  # rows outnumbered this many times over are slips, not a second convention


class Pointer(NamedTuple):
    lettered: bool
    numbers: tuple[int, ...]  # letters count from 0


def resolve(entries: list[Entry], answer_is: str) -> list[str]:
    """Give every entry its answer as text and its wrong options, or a fault. Returns notes for the user."""
    if not answer_is:
        if entries and all(entry.answer.lower() in _TICKS and entry.wrong == ("",) for entry in entries):
            raise InputError(_("has ticks where the answers should be. Write the answers out in one column."))
        _refuse_pointers_to_nothing([entry for entry in entries if not entry.options and not entry.wrong])
    undecided = []
    for entry in entries:
        if entry.options:
            entry.answer_is = answer_is or entry.answer_is
            _strip_prefixes(entry)
            _spell_out_references(entry)
            if entry.answer_is in ("text", "first"):
                continue
            if pointer_in(entry.answer):
                undecided.append(entry)
    with_options = [entry for entry in entries if entry.options]
    as_words = sum(not entry.answer_is for entry in with_options) - sum(not e.answer_is for e in undecided)
    pointing = _pointing(undecided, as_words)
    notes = _follow(pointing)
    in_words = [entry for entry in with_options if entry.options and not entry.fault]
    return notes + _match_words(in_words, len(pointing))


def pointer_in(answer: str) -> Pointer | None:
    return (
        _parse_pointer(answer.lower() if answer.isascii() else _loosely(answer))
        if len(answer) <= 40
        else None
    )


@lru_cache(maxsize=256)
def _parse_pointer(answer: str) -> Pointer | None:
    if not _POINTERS.fullmatch(answer):
        return None
    labels = re.findall("[a-z]|[0-9]+", _NOT_A_LABEL.sub(" ", answer))
    if all(label.isdigit() for label in labels):
        return Pointer(False, tuple(map(int, labels)))
    if all(label.isalpha() for label in labels):
        return Pointer(True, tuple(ord(label) - ord("a") for label in labels))
    return None


def _refuse_pointers_to_nothing(entries: list[Entry]) -> None:
    pointers = [pointer for entry in entries if entry.unread and (pointer := pointer_in(entry.answer))]
    if sum(max(pointer.numbers) <= 5 for pointer in pointers) > 0.8 * len(entries):
        raise InputError(
            _(
                "{where}: answers such as {answer} seem to point at options, but no options were found. "
                "{advice} If they are the answers, add --answer-is text.",
                where=entries[0].where,
                answer=quoted(entries[0].answer),
                advice=name_the_columns(),
            )
        )


def _strip_prefixes(entry: Entry) -> None:
    """Options written "A) Oslo", "B) Bern" lose their letters, as they will be shuffled."""
    if not _PREFIX.match(entry.options[0]):
        return
    prefixes = [_PREFIX.match(option) for option in entry.options if option]
    labels = "".join(prefix[1].lower() if prefix else "?" for prefix in prefixes)
    if len(labels) > 1 and ("abcdefgh".startswith(labels) or "123456789".startswith(labels)):
        if entry.answer and entry.answer in entry.options:
            entry.answer, entry.answer_is = _unprefixed(entry.answer), "text"
        entry.options = tuple(map(_unprefixed, entry.options))


def _spell_out_references(entry: Entry) -> None:
    options = spelt_out(entry.options)
    for given, spelt in zip(entry.options, options, strict=True):
        if given != spelt and _unprefixed(entry.answer).casefold() == given.casefold():
            entry.answer, entry.answer_is = spelt, "text"
    entry.options = options


def _unprefixed(option: str) -> str:
    prefix = _PREFIX.match(option)
    return option[prefix.end() :] if prefix else option


def _spelt_out(entry: Entry) -> bool:
    return entry.answer.casefold() in map(str.casefold, entry.options)


def _loosely(text: str) -> str:
    """Without a closing full stop, and with the wide letters of East Asian keyboards as plain ones."""
    return (
        re.sub("[\uff01-\uff5e]", lambda wide: normalize("NFKC", wide[0]), text).casefold().rstrip(".")
        or text
    )


def _pointing(entries: list[Entry], as_words: int) -> list[tuple[Entry, Pointer]]:
    """Those among the answers that look like a letter or a number which really are one."""
    found, doubtful, beyond = [], [], 0
    for entry in entries:
        pointer = pointer_in(entry.answer)
        assert pointer
        in_range = max(pointer.numbers) <= len(entry.options) - pointer.lettered
        if entry.answer_is or not _spelt_out(entry):
            if entry.answer_is or in_range:
                found.append((entry, pointer))
            else:
                beyond += 1
        elif in_range:
            doubtful.append((entry, pointer))
        else:
            as_words += 1
    if not as_words and not found:
        for entry, pointer in doubtful:
            if not (pointer.lettered and entry.options[pointer.numbers[0]] == entry.answer):
                raise _ambiguous(entry)
    # In a quiz of sums, small answers beside three wrong numbers look like places until a large one turns up.
    if beyond * _FEW > len(found) > as_words and all(_among_numbers(*pair) for pair in found):
        raise _ambiguous(found[0][0])
    if len(found) > as_words * _FEW:
        return found + doubtful
    if len(found) * _FEW > as_words and found:
        for entry, _unused in doubtful:
            entry.fault = _could_be_either(entry)
    if as_words >= len(found):
        # Among answers in words, a number is more likely a number than a place.
        return [(entry, pointer) for entry, pointer in found if entry.answer_is or _plainly(entry, pointer)]
    return found


def _plainly(entry: Entry, pointer: Pointer) -> bool:
    return pointer.lettered and not any(len(option) == 1 and option.isalpha() for option in entry.options)


def _among_numbers(entry: Entry, pointer: Pointer) -> bool:
    return not (entry.answer_is or pointer.lettered or any(map(str.isalpha, "".join(entry.options))))


def _ambiguous(entry: Entry) -> InputError:
    return InputError(
        _(
            "{where}: {answer} could be the answer itself or point at an option. Say which with "
            "--answer-is text, letter, from-0 or from-1.",
            where=entry.where,
            answer=quoted(entry.answer),
        )
    )


def _could_be_either(entry: Entry) -> str:
    return _(
        "{answer} could be the answer itself or point at an option (see --answer-is)",
        answer=quoted(entry.answer),
    )


def _follow(pointing: list[tuple[Entry, Pointer]]) -> list[str]:
    numbered = [(e, p) for e, p in pointing if not p.lettered and not e.answer_is.startswith("from-")]
    first, notes = _first_number(numbered) if numbered else (0, [])
    for entry, pointer in pointing:
        start = 0 if pointer.lettered else {"from-0": 0, "from-1": 1}.get(entry.answer_is, first)
        places = [number - start for number in pointer.numbers]
        if all(0 <= place < len(entry.options) and entry.options[place] for place in places):
            _choose(entry, places)
        else:
            entry.fault = _("the answer {answer} points at no option", answer=quoted(entry.answer))
    return notes


def _first_number(numbered: list[tuple[Entry, Pointer]]) -> tuple[int, list[str]]:
    zero = next((entry for entry, pointer in numbered if 0 in pointer.numbers), None)
    last = next((entry for entry, pointer in numbered if len(entry.options) in pointer.numbers), None)
    headed = {entry.first_number for entry, _unused in numbered}
    if zero and last:
        cause = _(
            "{where} counts the options from 0, but {other} counts them from 1",
            where=zero.where,
            other=last.where,
        )
    elif zero or last:
        return (0 if zero else 1), []
    elif len(headed) == 1 and (first := headed.pop()) is not None:
        return first, [
            _("Answers were counted from {first}, like the options' headings (see --answer-is).", first=first)
        ]
    else:
        entry = numbered[0][0]
        cause = _(
            "{where}: the answer {answer} could count the options from 0 or from 1",
            where=entry.where,
            answer=quoted(entry.answer),
        )
    raise InputError(_("{cause}. Say which with --answer-is from-0 or --answer-is from-1.", cause=cause))


def _choose(entry: Entry, places: list[int]) -> None:
    entry.answer = " / ".join(dict.fromkeys(entry.options[place] for place in places))
    # With several right answers there is no one option to pick, so it is asked as an open question.
    entry.wrong = entry.options if len(set(places)) == 1 else ()
    entry.options = ()


def _match_words(entries: list[Entry], pointing: int) -> list[str]:
    """Answers in words. If hardly any is among its options, those columns hold only the wrong ones."""
    among = Counter(map(_spelt_out, entries))
    without_options = []
    for entry in entries:
        prefix = _PREFIX.match(entry.answer)
        if entry.answer_is == "first":
            _choose(entry, [0])
        elif _spelt_out(entry):
            entry.wrong = entry.options
        elif prefix and _unprefixed(entry.answer) in entry.options:
            entry.answer, entry.wrong = _unprefixed(entry.answer), entry.options
        elif alike := [option for option in entry.options if _loosely(option) == _loosely(entry.answer)]:
            entry.answer, entry.wrong = alike[0], entry.options
        elif entry.answer_is != "text" and (
            entry.answer_is or pointing >= len(entries) or (among[True] and pointer_in(entry.answer))
        ):
            entry.fault = _("the answer {answer} is not one of the options", answer=quoted(entry.answer))
        elif among[False] > among[True]:
            entry.wrong = entry.options
        else:
            without_options.append(entry.where)
    if not without_options:
        return []
    places = "; ".join(without_options[:_MOST_NAMED]) + "; …" * (len(without_options) > _MOST_NAMED)
    return [
        _("The answer is not among the options, so these are asked without any: {places}.", places=places)
    ]
