"""Parses JSON and finds the questions in it, however they are nested."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from pi_app.api.words import _, figure
from pi_app.platform.errors import InputError
from pi_app.questions.readers import objects, table
from pi_app.questions.readers.columns import asks
from pi_app.questions.readers.entry import Ambiguous, Entry, Hints, NoQuestions, name_the_columns, quoted
from pi_app.questions.readers.header import find_header
from pi_app.questions.readers.headings import Role, heading
from pi_app.questions.readers.record import Records, scalar

MAX_DEPTH = 40
MAX_VALUES = 4_000_000  # a small file of tiny values would otherwise fill the memory
_MAX_WRAPPING = 300_000
# Comments and a comma before a closing bracket, which JavaScript allows. Strings are stepped over.
# The outer repeat is bounded because `++` on it would match wrongly in Debian 12's Python 3.11.2.
_SLIPS = re.compile(
    r"""(?P<sound>(?: "(?:[^"\\]++|\\.)*+"? | [^",/]++ | ,(?!\s*+(?://[^\n]*+\s*+)?[\]}]) ){1,999})
    | , | //[^\n]*+ | /\*.*?(?:\*/|\Z)""",
    re.VERBOSE | re.DOTALL,
)
_ABOUT_THE_FILE = re.compile(r"AUTHOR|CONFIG|DESCRIPTION|\$schema|(?i:title|name|category|version)")
_KEY = re.compile(r'[{,]\s*+"([^"]*+)"\s*+:')
_BETWEEN_DOCUMENTS = re.compile(r"[\s,\ufeff\x00\x1a]*")


def too_deep() -> InputError:
    return InputError(_("is nested more than {most} levels deep", most=MAX_DEPTH))


def _too_wrapped() -> InputError:
    return InputError(_("is over the limit of {most} keys outside of questions", most=figure(_MAX_WRAPPING)))


def parse(text: str) -> Any:
    """The document, or a list of them if there are several, as in JSON Lines. Numbers stay text."""
    if text.count(",") + 2 * (text.count("[") + text.count("{")) > MAX_VALUES:
        raise InputError(
            _(
                "is over the limit of {most} JSON values. Split it into smaller files.",
                most=figure(MAX_VALUES),
            )
        )
    if text.count(":") > _MAX_WRAPPING:
        _refuse_too_many_keys(text)
    try:
        try:
            return _documents(text)
        except json.JSONDecodeError:
            text = _SLIPS.sub(_blanked, text)
        return _documents(text)
    except json.JSONDecodeError as error:
        near = quoted(text[error.pos : error.pos + 20]) if error.pos < len(text.rstrip()) else _("the end")
        raise InputError(
            _(
                "line {line}, column {column}: is not valid JSON at {near}: {cause}",
                line=error.lineno,
                column=error.colno,
                near=near,
                cause=error.msg,
            )
        ) from error
    except RecursionError as error:
        raise too_deep() from error


def _refuse_too_many_keys(text: str) -> None:
    """Questions share their keys, so this many different ones are refused before they fill the memory."""
    keys: set[str] = set()
    for found in _KEY.finditer(text):
        keys.add(found[1])
        if len(keys) > _MAX_WRAPPING:
            raise _too_wrapped()


def _documents(text: str) -> Any:
    decoder = json.JSONDecoder(
        object_pairs_hook=object_of,
        parse_int=str,
        parse_float=lambda number: number.removesuffix(".0"),
        parse_constant=lambda _: None,
        strict=False,
    )
    documents, position = [], 0
    while (gap := _BETWEEN_DOCUMENTS.match(text, position)) and gap.end() < len(text):
        if text[gap.end()] not in "[{":
            raise json.JSONDecodeError("Expecting [ or {", text, gap.end())
        document, position = decoder.raw_decode(text, gap.end())
        documents.append(document)
    return documents[0] if len(documents) == 1 else documents


def _blanked(found: re.Match[str]) -> str:
    """Spaces in place of a slip, so that a later error still names the right line and column."""
    return found[0] if found["sound"] else re.sub(".", " ", found[0])


def entries(document: Any, hints: Hints) -> Iterator[Entry]:
    """Empties the document's lists as it goes, so that a large file is not in memory twice."""
    walk = _Walk(hints)
    found = False
    for entry in walk.into(document, "", "", 0):
        found = found or bool(entry.question)
        yield entry
    rows = walk.doubt.rows if walk.doubt else []
    if not found:
        keys = ", ".join(map(quoted, walk.keys[:12]))
        if keys:
            message = _("has no questions under the keys {keys}. {advice}")
            raise Ambiguous(rows, message.format(keys=keys, advice=name_the_columns()))
        raise InputError(_("has no questions"))
    walk.records.refuse_if_never_answered(rows)


def object_of(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > _MAX_WRAPPING:
        raise _too_wrapped()
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if " " in key and isinstance(value, list) and isinstance(found[key], list):
                found[key] = [*value, *found[key]]  # a question that is listed twice, with its answers
            elif found[key] != value and heading(key).role not in (Role.ASIDE, Role.MEDIA):
                raise InputError(
                    _(
                        "has the key {key} twice in one object, at {value}",
                        key=quoted(key),
                        value=quoted(str(value)),
                    )
                )
    return found


class _Walk:
    def __init__(self, hints: Hints) -> None:
        self._hints = hints
        self._wrapping = 0
        self.records = Records(hints)
        self.doubt: Ambiguous | None = None
        self.keys: list[str] = []  # of the last object that was no question, for the error message

    def into(self, node: Any, path: str, category: str, depth: int) -> Iterator[Entry]:
        if depth > MAX_DEPTH:
            raise too_deep()
        if isinstance(node, list):
            yield from self._list(node, path, category, depth)
        elif isinstance(node, dict):
            if entry := self.records.entry(node, path or _("the top level")):
                entry.category = entry.category or category
                yield entry
            else:
                yield from self._container(node, path, category, depth)

    def _container(self, node: dict[str, Any], path: str, category: str, depth: int) -> Iterator[Entry]:
        self._wrapping += len(node) + 1
        if self._wrapping > _MAX_WRAPPING:
            raise _too_wrapped()
        self.keys = list(node) or self.keys
        category = scalar(node.get("category")) or category
        if columns := _columns(node):
            for index, (question, answer) in enumerate(zip(*columns, strict=True)):
                yield Entry(f"{path}[{index}]", question, answer, category=category)
            return
        if _is_keyed_by_question(node):
            yield from self._keyed(node, path, category)
            return
        has_topics = sum(isinstance(value, list) for value in node.values()) > 1
        for key, value in node.items():
            inner = f"{path}.{key[:40]}" if path else key[:40]
            if isinstance(value, dict | list):
                is_topic = has_topics and heading(key).role is Role.UNKNOWN
                yield from self.into(value, inner, key if is_topic else category, depth + 1)
            elif heading(key).role is Role.ANSWER and value:
                yield Entry(path or _("the top level"), fault=_("has no question"))

    def _keyed(self, node: dict[str, Any], path: str, category: str) -> Iterator[Entry]:
        """Each value is the answer, or a list of the answers that count."""
        found = {
            key: list(map(scalar, value if isinstance(value, list) else [value]))
            for key, value in node.items()
            if not _ABOUT_THE_FILE.fullmatch(key)
        }
        lengths = Counter(map(len, found.values()))
        if len(found) > 2 and any(
            length > 2 and count > 0.9 * len(found) for length, count in lengths.items()
        ):
            # As many for every question are options, of which only one is right.
            rows = ((number, [key, *values]) for number, (key, values) in enumerate(found.items(), 1))
            yield from table.entries(rows, self._hints, _("{path} row", path=path).strip(), typed=False)
            return
        for key, answers in found.items():
            where = f"{path}.{key[:40]}" if path else key[:40]
            yield Entry(where, key, " / ".join(dict.fromkeys(filter(None, answers))), category=category)

    def _by_values(self, items: list[Any], path: str) -> Iterator[Entry] | None:
        """For objects whose keys do not say enough. None if their values say no more."""
        if not all(isinstance(item, dict) for item in items) or any(map(self.records.is_plain, items[:20])):
            return None
        if not (rows := objects.rows(items)):
            return None
        top = list(islice(rows, table.TOP_ROWS))
        if "[" in path and not any(asks(cell) for _number, cells in top for cell in cells):
            return None  # These may be one question's options.
        try:
            if not (find_header(top, self._hints)[1] or self._hints.question_column):
                return None
        except NoQuestions as error:
            self.doubt = self.doubt or (error if isinstance(error, Ambiguous) else None)
            return None
        return table.entries(chain(top, rows), self._hints, _("{path} row", path=path).strip(), typed=False)

    def _list(self, items: list[Any], path: str, category: str, depth: int) -> Iterator[Entry]:
        if _is_table(items):
            rows = ((number, list(map(scalar, row))) for number, row in enumerate(items, 1) if any(row))
            try:
                yield from table.entries(rows, self._hints, _("{path} row", path=path).strip(), typed=False)
            except NoQuestions as error:
                if depth == 0:
                    raise
                yield Entry(path, fault=str(error))
            return
        if items and (by_values := self._by_values(items, path)):
            for entry in by_values:
                entry.category = entry.category or category
                yield entry
            return
        among_questions = any(isinstance(item, dict) and self.records.is_one(item) for item in items[:1000])
        for index, item in enumerate(items):
            items[index] = None
            if among_questions or isinstance(item, dict | list):
                empty = True
                for entry in self.into(item, f"{path}[{index}]", category, depth + 1):
                    empty = False
                    yield entry
                if empty and among_questions:
                    yield Entry(f"{path}[{index}]", fault=_("has no question"))


def _is_keyed_by_question(node: dict[str, Any]) -> bool:
    def is_answer(value: Any) -> bool:
        return not any(
            isinstance(item, dict | list) for item in (value if isinstance(value, list) else [value])
        )

    pairs = [pair for pair in islice(node.items(), 200) if not _ABOUT_THE_FILE.fullmatch(pair[0])]
    answered = [key for key, value in pairs if is_answer(value)]
    if any(key.rstrip().endswith("?") and " " in key for key in answered):
        return len(answered) * 2 > len(pairs)
    is_list = len(pairs) < min(len(node), 200) and all(isinstance(value, list) for _key, value in pairs)
    sentences = sum(is_list or len(key.split()) > 2 or "://" in key for key in answered)
    return sentences > max(2, len(pairs) / 2)


def _is_table(items: list[Any]) -> bool:
    """A list of rows such as ["question", "answer"], which other lists of lists are not."""
    if not all(isinstance(row, list) and not any(isinstance(c, dict | list) for c in row) for row in items):
        return False
    cells = [scalar(cell) for row in items[:5] for cell in row[:30]]
    return any(" " in cell.strip() or heading(cell).role is Role.QUESTION for cell in cells)


def _columns(node: dict[str, Any]) -> tuple[list[str], list[str]] | None:
    """A list of questions beside a list of their answers."""
    lists = {
        heading(key).role: value
        for key, value in node.items()
        if isinstance(value, list) and value and all(isinstance(item, str | bool) for item in value)
    }
    questions, answers = lists.get(Role.QUESTION), lists.get(Role.ANSWER) or lists.get(Role.ANSWERS)
    if not questions or not answers or any(heading(key).role is Role.OPTIONS for key in node):
        return None
    if len(questions) != len(answers):
        raise InputError(
            _(
                "has a list of {count} questions beside one of {other} answers",
                count=len(questions),
                other=len(answers),
            )
        )
    return list(map(scalar, questions)), list(map(scalar, answers))
