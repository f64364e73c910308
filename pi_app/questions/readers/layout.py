"""Works out from a row of headings, or a JSON record's keys, which field holds what."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions.readers.entry import Ambiguous, Hints, quoted
from pi_app.questions.readers.headings import Role, heading, is_in_tables_language, squash

_SECONDS = re.compile("seconds|sekunden|time|zeit|(time|zeit)(limit|inseconds).*")
_EXCERPT = (("excerpt", "ausschnitt", "start"), ("end", "ende"), ("duration", "dauer", "length"))


@dataclass(frozen=True)
class Layout:
    """Positions among the names."""

    question: int | None = None
    answer: int | None = None
    options: tuple[int | None, ...] = ()  # A, B, C and so on; None where that letter has no column
    option_list: int | None = None  # one field with all of them
    wrong: tuple[int, ...] = ()
    category: int | None = None
    difficulty: int | None = None
    kind: int | None = None
    first_number: int | None = None
    unread: tuple[int, ...] = ()
    type: int | None = None  # Quizizz's
    extras: tuple[int | None, ...] = ()  # form, tolerance and note, if there is one of the first two
    media: tuple[int, ...] = ()
    answer_media: int | None = None
    excerpt: tuple[int | None, ...] = ()  # the whole of it or its start, its end, and its length
    marking: tuple[int | None, ...] = ()  # shown, accept, ask, language and retired, if there is any
    round: int | None = None
    seconds: int | None = None

    @property
    def has_answers(self) -> bool:
        return self.answer is not None or self.option_list is not None or len(self.options) > 1


def find_layout(names: Sequence[str], hints: Hints, *, by_place: bool) -> Layout:
    """Raises if two names claim to be the question or the answer. `by_place` lets hints say "C" or "3"."""
    roles: dict[Role, list[int]] = defaultdict(list)
    question = _named(hints.question_column, names, by_place)
    answer = _named(hints.answer_column, names, by_place)
    options = [_named(name, names, by_place) for name in hints.option_columns]
    for index, name in enumerate(names):
        if index not in (question, answer, *options):
            roles[heading(name).role].append(index)

    lettered = {heading(names[index]).label: index for index in roles[Role.OPTION]}
    if not hints.question_column:
        texts = sorted(roles[Role.TEXT], key=lambda index: squash(names[index]) in ("title", "titel"))
        question = _only(roles[Role.QUESTION] or texts[:1], names, "question")
    if not hints.answer_column:
        answer = _only(roles[Role.ANSWER], names, "answer")
        if answer is None and lettered.keys() == {"a"}:
            answer = lettered.pop("a")  # as in "Q" and "A"
    if not options and len(lettered) > 1 and len(lettered) < len(roles[Role.OPTION]):
        raise InputError(_("two options have the same letter or number. Name them with --option-columns."))

    lists = roles[Role.OPTIONS] + roles[Role.ANSWERS]
    first_number = None
    if not options and len(lettered) > 1:
        options, first_number = _in_order(lettered)
    elif not options and len(roles[Role.OPTIONS]) > 1:
        options = [*roles[Role.OPTIONS]]
    if first_number == 1 and options[0] is None and not roles[Role.UNKNOWN]:
        # "Correct answer, Answer 2, Answer 3": the first option is the answer, so these are the wrong ones.
        roles[Role.WRONG] += [index for index in options if index is not None]
        options = []
    if len(options) == 1:
        lists, options = [index for index in options if index is not None], []
    elif answer is None and not hints.answer_column and roles[Role.ANSWERS] and (by_place or options):
        answer = lists.pop()
    named = {squash(name[:20]): index for index, name in enumerate(names)}
    extras = tuple(map(named.get, ("form", "tolerance", "note")))
    marking = tuple(map(named.get, ("shown", "accept", "ask", "language", "retired")))
    seconds = next((index for name, index in named.items() if _SECONDS.fullmatch(name)), None)
    return Layout(
        question,
        answer,
        tuple(options),
        None if options else next(iter(lists), None),
        tuple(roles[Role.WRONG]),
        category=min(roles[Role.CATEGORY], default=None),
        difficulty=min(roles[Role.DIFFICULTY], default=None),
        kind=min(roles[Role.KIND], default=None),
        first_number=first_number,
        unread=tuple(index for index in roles[Role.UNKNOWN] if index not in (*extras, *marking, seconds)),
        type=named.get("questiontype"),
        extras=() if extras[:2] == (None, None) else extras,
        media=tuple(roles[Role.MEDIA]),
        answer_media=min(roles[Role.ANSWER_MEDIA], default=None),
        excerpt=tuple(next((named[name] for name in words if name in named), None) for words in _EXCERPT),
        marking=() if set(marking) == {None} else marking,
        round=named.get("round", named.get("runde")),
        seconds=seconds,
    )


def _named(hint: str, names: Sequence[str], by_place: bool) -> int | None:
    if not hint:
        return None
    for index, name in enumerate(names):
        if name.strip() == hint or squash(name[:200]) == squash(hint) != "":
            return index
    if by_place and hint.isascii() and hint.isdigit() and 0 < int(hint[:9]) <= len(names):
        return int(hint) - 1
    if by_place and len(hint) == 1 and 0 <= (index := ord(hint.lower()[0]) - ord("a")) < min(len(names), 26):
        return index
    return None


def _only(found: list[int], names: Sequence[str], what: str) -> int | None:
    # In a sheet of two languages, the column in the table's is the one.
    found = [index for index in found if is_in_tables_language(names[index])] or found
    if len(found) > 1:
        rivals = (" " + _("or") + " ").join(
            _("{name} (column {number})", name=quoted(names[index]), number=index + 1) for index in found[:4]
        )
        if what == "question":
            raise Ambiguous(
                [list(names)],
                _("the question could be {rivals}. Choose with --question-column.", rivals=rivals),
            )
        raise Ambiguous(
            [list(names)], _("the answer could be {rivals}. Choose with --answer-column.", rivals=rivals)
        )
    return found[0] if found else None


def _in_order(lettered: dict[str, int]) -> tuple[list[int | None], int | None]:
    """The options by their labels, whatever order their columns are in, and the first label's number."""
    if all(label.isdigit() for label in lettered):
        first: int | None = 0 if "0" in lettered else 1
        labels = "0123456789"[first:]
    elif all(label.isalpha() for label in lettered):
        first, labels = None, "abcdefgh"
    else:
        raise InputError(_("some options have letters and some numbers. Name them with --option-columns."))
    return [lettered.get(label) for label in labels if label <= max(lettered)], first
