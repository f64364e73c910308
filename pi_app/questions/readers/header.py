"""Finds a table's row of headings under any titles, and has its cells say what the headings do not."""

import re
from collections import Counter
from dataclasses import replace

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions.readers.columns import asks
from pi_app.questions.readers.delimited import Row
from pi_app.questions.readers.entry import Ambiguous, Hints, NoQuestions, name_the_columns, quoted
from pi_app.questions.readers.headings import Role, heading, squash
from pi_app.questions.readers.layout import Layout, find_layout
from pi_app.questions.readers.roles import completed, with_options_only

_GOES_ON = re.compile(" [a-zäöü]")
_MOST_TITLES = 5
_VAGUE = (Role.UNKNOWN, Role.TEXT, Role.OPTIONS)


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
    for place, (number, cells) in enumerate(top):
        if hints.header_row is None:
            layout = as_header(cells, hints)
        else:
            layout = find_layout(cells, hints, by_place=True) if number == hints.header_row else None
        if layout:
            body = _full([row for _number, row in top[place + 1 :]])
            layout = _numbered(_helped(layout, body, hints), cells)
            return _complete(layout, [cells, *body], hints), (number, cells)
    if hints.header_row:
        raise InputError(
            _("row {header_row} is empty, or too far down to be the header", header_row=hints.header_row)
        )
    width = max(len(cells) for _number, cells in top)
    rows = [cells + [""] * (width - len(cells)) for _number, cells in top]
    if hints.question_column or hints.answer_column:
        layout = find_layout([""] * width, hints, by_place=True)
        keys = top[0] if top[0][0] == 0 else None  # Only JSON has a row 0.
        return _complete(layout, _full(rows) or rows, hints), keys
    return _by_content(top, rows, hints)


def _full(rows: list[list[str]]) -> list[list[str]]:
    """Without titles, and rows that were numbered in advance."""
    return [cells for cells in rows if len(list(filter(str.strip, cells))) > 1]


def _numbered(layout: Layout, names: list[str]) -> Layout:
    """Options that are headed "op1" and "op2" count from 1, whatever the word."""
    ends = "".join(names[at].strip()[-1:] for at in layout.options if at is not None and at < len(names))
    is_counted = layout.first_number is None and len(ends) > 1 and "123456789".startswith(ends)
    return replace(layout, first_number=1) if is_counted else layout


def _helped(layout: Layout, body: list[list[str]], hints: Hints) -> Layout:
    """With the options or the answer, if these are under headings that say nothing."""
    has_options = layout.options or layout.wrong or layout.option_list is not None
    is_said = hints.answer_is in ("text", "first") or (hints.answer_column and layout.answer is None)
    if is_said or not (body and layout.unread) or layout.question is None:
        return layout
    if layout.answer is not None and has_options:
        return layout
    found = completed(layout, body, set(layout.unread))
    return found if found.options or found.option_list != layout.option_list else layout


def _complete(layout: Layout, rows: list[list[str]], hints: Hints) -> Layout:
    cells = rows[0]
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
    raise Ambiguous(
        rows,
        _(
            "{missing}. Its columns are {columns}. {advice}{first}",
            missing=missing,
            columns=_listed(cells),
            advice=name_the_columns(),
            first=first,
        ),
    )


def _by_content(top: list[Row], rows: list[list[str]], hints: Hints) -> tuple[Layout, Row | None]:
    body = _full(rows)
    if not body and hints.kind == "prompt":
        return Layout(question=0), None
    if body and _is_prose(rows, body):
        raise NoQuestions(
            _(
                "has no headings, and most of its lines do not fit into columns, so it seems to be prose."
                " Number the questions, and put each answer after its question mark or on the next line."
            )
        )
    if len(body) * 2 < sum(any(map(asks, cells)) for cells in rows) or not body:
        raise NoQuestions(
            _(
                "has no columns of questions and answers. Expected a sheet, numbered questions with their"
                " answers, JSON, YAML, Aiken, GIFT, Moodle XML or OpenTriviaQA text."
            )
        )
    header, layout = None, completed(Layout(), body)
    if hints.header_row is None and len(body) > 1 and _is_headings(body, layout):
        header, names = top[rows.index(body[0])], find_layout(body[0], hints, by_place=True)
        free = {*names.unread, *(at for at, name in enumerate(body[0]) if heading(name).role in _VAGUE)}
        layout = _numbered(completed(replace(names, option_list=None), body[1:], free), body[0])
    if layout.question is not None and hints.answer_is == "first":
        layout = with_options_only(layout, body[bool(header) :])
    if layout.question is not None and layout.has_answers and (layout.answer is not None or hints.answer_is):
        return layout, header
    raise Ambiguous(
        body,
        _(
            "does not say which column is the question and which the answer. Its columns are "
            "{columns}. {advice}",
            columns=_listed(body[0]),
            advice=name_the_columns(),
        ),
    )


def _is_prose(rows: list[list[str]], body: list[list[str]]) -> bool:
    """A sheet may have a few titles. A sentence that is cut at its comma goes on after a space."""
    widths = Counter(len(list(filter(str.strip, cells))) for cells in body)
    fitting = max(widths.values())
    cut = [cells for cells in body if _GOES_ON.match(cells[1]) and "?" not in cells[0]]
    if len(rows) > 2 * fitting:
        return len(cut) * 2 > len(body) or len(rows) - fitting > _MOST_TITLES
    return sum(cells[1].rstrip().endswith((".", "?")) and not asks(cells[0]) for cells in cut) * 2 > len(body)


def _is_headings(body: list[list[str]], layout: Layout) -> bool:
    """In any language: a word or two in every cell, above a column of sentences."""
    first = [cell.strip() for cell in body[0]]
    if layout.question is None or any(asks(cell) or len(cell.split()) > 3 for cell in first):
        return False
    below = [cells[layout.question] for cells in body[1:]]
    is_over_sentences = sum(asks(text) or len(text.split()) > 2 for text in below) * 2 > len(below)
    return is_over_sentences and len(first[layout.question].split()) <= 2


def _listed(cells: list[str]) -> str:
    return ", ".join(f"{number} {quoted(cell)}" for number, cell in enumerate(cells[:12], 1) if cell.strip())
