"""Finds a table's row of headings under any titles, or makes sense of two bare columns."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import mean

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions.readers.delimited import Row
from pi_app.questions.readers.entry import Hints, NoQuestions, name_the_columns, quoted
from pi_app.questions.readers.headings import Role, heading, squash
from pi_app.questions.readers.layout import Layout, find_layout

_ASKS = re.compile(
    r"\?|^\W*(wh(at|o|ich|ere|en|y|ose)|how|name|wer|was|wie|wo|wann|warum|welche\w?|nenne)\s", re.IGNORECASE
)
_GOES_ON = re.compile(" [a-zäöü]")
_MOST_TITLES = 5


def asks(text: str) -> bool:
    return bool(_ASKS.search(text))


def as_header(cells: list[str], hints: Hints) -> Layout | None:
    """The layout, if this row is one of headings."""
    names = [squash(cell) for cell in cells if cell.strip() and len(cell) <= 200]
    if names in (["prompt"], ["prompts"]) or (hints.kind == "prompt" and names in (["question"], ["frage"])):
        return Layout(question=next(index for index, cell in enumerate(cells) if cell.strip()))
    roles = [heading(cell).role for cell in cells if not (asks(cell) and " " in cell.strip())]
    named = any(
        len(hint) > 1 and squash(hint) in names for hint in (hints.question_column, hints.answer_column)
    )
    if not named and (len(names) < 2 or not {Role.QUESTION, Role.TEXT}.intersection(roles)):
        return None
    # A lone "Q" or "Text" may be somebody's answer.
    if not named and Role.QUESTION not in roles and any(asks(cell) and " " in cell for cell in cells):
        return None
    layout = find_layout(cells, hints, by_place=True)
    return layout if layout.question is not None and (layout.has_answers or hints.kind == "prompt") else None


def find_header(top: list[Row], hints: Hints) -> tuple[Layout, Row | None]:
    """The layout of the table that begins with these rows, and its row of headings if it has one."""
    for number, cells in top:
        if hints.header_row is None:
            layout = as_header(cells, hints)
        else:
            layout = find_layout(cells, hints, by_place=True) if number == hints.header_row else None
        if layout:
            return _complete(layout, cells, hints), (number, cells)
    if hints.header_row:
        raise InputError(
            _("row {header_row} is empty, or too far down to be the header", header_row=hints.header_row)
        )
    width = max(len(cells) for _number, cells in top)
    if hints.question_column or hints.answer_column:
        widest = max((cells for _number, cells in top), key=lambda cells: len(list(filter(str.strip, cells))))
        return _complete(find_layout([""] * width, hints, by_place=True), widest, hints), None
    return _bare([cells + [""] * (width - len(cells)) for _number, cells in top], hints), None


def _complete(layout: Layout, cells: list[str], hints: Hints) -> Layout:
    if layout.question is None and (hints.question_column or layout.answer is not None):
        named = hints.question_column
        missing = _("has no column {named}", named=named) if named else _("has no column of questions")
    elif (
        layout.answer is None
        and (hints.answer_column or hints.answer_is != "first")
        and not (hints.kind == "prompt" or len(list(filter(str.strip, cells))) == 1)
    ):
        named = hints.answer_column
        missing = (
            _("has no column {named}", named=named)
            if named
            else _("has no column that says which answer is right")
        )
    elif hints.option_columns and (
        None in layout.options or (not layout.options and layout.option_list is None)
    ):
        missing = _(
            "has not all of the columns {option_columns}", option_columns=", ".join(hints.option_columns)
        )
    else:
        return layout
    first = " " + _("If the first option is always right, use --answer-is first.") if layout.options else ""
    raise InputError(
        _(
            "{missing}. Its columns are {columns}. {advice}{first}",
            missing=missing,
            columns=_listed(cells),
            advice=name_the_columns(),
            first=first,
        )
    )


def _bare(rows: list[list[str]], hints: Hints) -> Layout:
    body = [cells for cells in rows if len(list(filter(str.strip, cells))) > 1]
    if not body and hints.kind == "prompt":
        return Layout(question=0)
    filled = Counter(index for cells in body for index, cell in enumerate(cells) if cell.strip())
    used = sorted(index for index, count in filled.items() if count * 2 > len(body))
    if len(used) == 3 and _counts_up([cells[used[0]] for cells in body]):
        del used[0]
    if body and _is_prose(rows, body):
        raise NoQuestions(
            _(
                "has no headings, and most of its lines do not fit into columns, so it seems to be prose."
                " Number the questions, and put each answer after its question mark or on the next line."
            )
        )
    mostly_pairs = len(used) == 2 and len(body) * 2 >= sum(any(map(asks, cells)) for cells in rows)
    if mostly_pairs and not _names_something_else([body[0][index] for index in used]):
        left, right = ([cells[index] for cells in body] for index in used)
        layout = Layout(question=used[0], answer=used[1])
        asking = mean(map(asks, left)) - mean(map(asks, right))
        longer = mean(len(a.split()) >= 3 and len(a) > 1.5 * len(b) for a, b in zip(left, right, strict=True))
        if asking >= 0.3 or (asking >= 0 and longer >= 0.7):
            return layout
        if asking <= -0.5:
            return replace(layout, question=used[1], answer=used[0])
    if not body:
        raise NoQuestions(
            _(
                "has no columns of questions and answers. Expected a sheet, numbered questions with their"
                " answers, JSON, YAML, Aiken, GIFT, Moodle XML or OpenTriviaQA text."
            )
        )
    raise NoQuestions(
        _(
            "does not say which column is the question and which the answer. Its columns are "
            "{columns}. {advice}",
            columns=_listed(body[0]),
            advice=name_the_columns(),
        )
    )


def _is_prose(rows: list[list[str]], body: list[list[str]]) -> bool:
    """A sheet may have a few titles. A sentence that is cut at its comma goes on after a space."""
    widths = Counter(len(list(filter(str.strip, cells))) for cells in body)
    fitting = max(widths.values())
    cut = [cells for cells in body if _GOES_ON.match(cells[1]) and "?" not in cells[0]]
    if len(rows) > 2 * fitting:
        return len(cut) * 2 > len(body) or len(rows) - fitting > _MOST_TITLES
    return sum(cells[1].rstrip().endswith((".", "?")) and not asks(cells[0]) for cells in cut) * 2 > len(body)


def _names_something_else(first: list[str]) -> bool:
    """Under "Question, Category" there are two columns, but no answers."""
    roles = {heading(cell).role for cell in first if len(cell.strip()) > 1 and any(map(str.isalpha, cell))}
    sentence = any(len(cell.split()) > 2 or "?" in cell for cell in first)
    return not sentence and not roles <= {Role.QUESTION, Role.TEXT, Role.ANSWER, Role.ANSWERS, Role.UNKNOWN}


def _counts_up(cells: list[str]) -> bool:
    numbers = [int(cell[:9]) for text in cells if (cell := text.strip().rstrip(".)")).isdecimal()]
    rising = sum(later == earlier + 1 for earlier, later in pairwise(numbers))
    return len(numbers) >= len(cells) - 1 and rising * 2 >= len(numbers) > 1


def _listed(cells: list[str]) -> str:
    return ", ".join(f"{number} {quoted(cell)}" for number, cell in enumerate(cells[:12], 1) if cell.strip())
