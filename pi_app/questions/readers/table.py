"""Reads the rows of a sheet, whether they come from CSV, XLSX or JSON."""

import re
from collections.abc import Iterator
from itertools import chain, islice, takewhile
from statistics import multimode

from pi_app.api.words import _
from pi_app.platform.spreadsheet import from_text
from pi_app.questions.readers import delimited
from pi_app.questions.readers.columns import asks
from pi_app.questions.readers.delimited import Row
from pi_app.questions.readers.entry import Entry, Hints, NoQuestions, quoted
from pi_app.questions.readers.header import as_header, find_header
from pi_app.questions.readers.headings import Role, heading, squash
from pi_app.questions.readers.layout import Layout
from pi_app.questions.readers.lettered import split_list
from pi_app.questions.readers.media import embeds_media, excerpt_of, is_media_file, named_in

TOP_ROWS = 100
_REST_OF_A_QUESTION = re.compile(r" [a-zäöü]\S*+ [^?]*+\?")
_QUESTION_HEADING = re.compile(r"\W*+(questions?|fragen?)([ _]?text| - .*)?\W*+", re.IGNORECASE)
_RULE = re.compile(r"[\s:-]*")  # under the headings of a Markdown table
_SETTING = re.compile(r"#[a-z ]+:.*")  # at the top of an Anki export
_NO_WORDS = re.compile(r"[\W\d]*")


class Empty(NoQuestions):
    pass


def entries(rows: Iterator[Row], hints: Hints, place: str, *, typed: bool) -> Iterator[Entry]:
    """`place` goes before a row's number. Cells in `typed` text can slip sideways at a stray delimiter."""
    top = list(islice(rows, TOP_ROWS))
    if not top:
        raise Empty(_("is empty"))
    if delimiter := delimited.inside_one_column(top):
        rows = delimited.split_column(chain(top, rows), delimiter)
        top, typed = list(islice(rows, TOP_ROWS)), True
    if _has_only_media(top[0][1]) and not hints.question_column:
        rows = ((number, ["", *cells]) for number, cells in chain(top[1:], rows))
        top = [(top[0][0], ["question", *top[0][1]]), *islice(rows, TOP_ROWS)]
    layout, header = find_header(top, hints)
    header_number, names = header or (-1, [])
    widths = [len(cells) for _number, cells in top if len(cells) > 1 and layout.has_answers]
    table = _Table(layout, names, len(names) or min(multimode(widths), default=1))
    titles = () if header or hints.header_row == 0 else _titles(top, layout)
    for number, cells in chain(top, rows):
        where = f"{place} {number}"
        if number <= header_number:
            if number < header_number and _holds_a_question(cells):
                yield Entry(where, fault=_("is above the row of headings"))
        elif number in titles:
            yield Entry(
                where,
                fault=_("{text} looks like a heading (else use --header-row 0)", text=quoted(cells[0])),
            )
        elif "?" not in _cell(cells, table.layout.question) and (again := _header_again(cells, hints)):
            table = _Table(again, cells, len(cells))
        elif entry := table.entry(where, cells, typed):
            yield entry


class _Table:
    def __init__(self, layout: Layout, names: list[str], width: int) -> None:
        self.layout = layout
        self._width = width
        self._named_width = max((index + 1 for index, name in enumerate(names) if name.strip()), default=0)
        self._kind = "prompt" if names and not layout.has_answers else ""
        answer_name = squash(_cell(names, layout.answer))
        self._answer_is = "from-1" if answer_name.startswith("correctanswerschoose") else ""  # Kahoot's
        self._first_number = None if re.search("index|idx", answer_name) else layout.first_number

    def entry(self, where: str, cells: list[str], typed: bool) -> Entry | None:
        layout = self.layout
        if layout.kind is not None:
            cells = list(map(from_text, cells))  # an export, which guards its cells
        question, answer = _cell(cells, layout.question), _cell(cells, layout.answer)
        options = tuple(_cell(cells, index) for index in layout.options)
        if not question.strip() and not answer.strip() and all(map(_NO_WORDS.fullmatch, cells)):
            return None  # numbered in advance and never filled in
        if _SETTING.fullmatch(cells[0]) and not any(cells[1:]):
            return None
        if "-" in question and all(map(_RULE.fullmatch, cells)):
            return None
        if typed and len(cells) != self._width:
            if self._kind and self._width == 1:
                return Entry(where, fault=_("has a comma or semicolon, so it needs quotes around it"))
            if self._slipped(cells, question):
                fault = _(
                    "has {count} cells instead of {width}; is a quote or a separator astray?",
                    count=len(cells),
                    width=self._width,
                )
                return Entry(where, fault=fault)
        if typed and "?" not in question and _REST_OF_A_QUESTION.fullmatch(answer):
            return Entry(where, fault=_("has a question that is cut in two by a separator"))
        if self._answer_is and question.strip() and not any(options):
            return Entry(where, fault=_("has no options"))
        is_to_type = squash(_cell(cells, layout.type)) == "fillintheblank" or "typing" in cells[-2:]
        if not answer.strip() and layout.answer is not None and is_to_type:
            answer, options = " / ".join(filter(str.strip, options)), ()  # each is an accepted spelling
        wrong = tuple(_cell(cells, index) for index in layout.wrong)
        listed = _cell(cells, layout.option_list)
        unread = [cell for index in layout.unread if (cell := _cell(cells, index))]
        files = [_cell(cells, index) for index in layout.media]
        files += [cell for cell in unread if is_media_file(cell) or embeds_media(cell)]
        if is_media_file(question) and "?" not in question and not files and " " not in question.strip():
            question, files = "", [question]
        return Entry(
            where,
            question,
            answer,
            options or split_list(listed, answer),
            (split_list(wrong[0], answer) or wrong) if len(wrong) == 1 and layout.kind is None else wrong,
            _cell(cells, layout.category),
            _cell(cells, layout.difficulty),
            self._kind or _cell(cells, layout.kind),
            self._answer_is,
            self._first_number,
            bool(listed) or len(unread) > 1 or any("|" in cell or "," in cell for cell in unread),
            "",
            *(_cell(cells, index) for index in layout.extras),
            marking=tuple(_cell(cells, index) for index in layout.marking),
            round=_cell(cells, layout.round),
            seconds=_cell(cells, layout.seconds),
            media=named_in(files) if files else (),
            answer_media=() if layout.answer_media is None else named_in(_cell(cells, layout.answer_media)),
            excerpt=excerpt_of(*(_cell(cells, index) for index in layout.excerpt)) if files else "",
        )

    def _slipped(self, cells: list[str], question: str) -> bool:
        if len(cells) > self._width and any(map(str.strip, cells[self._named_width or self._width :])):
            return True
        return "?" not in question and any(cell.rstrip().endswith("?") for cell in cells)


def _has_only_media(names: list[str]) -> bool:
    """Headings such as "Picture" and "Answer", with none for a question."""
    roles = {heading(name).role for name in names}
    return {Role.MEDIA, Role.ANSWER} <= roles and not roles & {Role.QUESTION, Role.TEXT, Role.UNKNOWN}


def _holds_a_question(cells: list[str]) -> bool:
    """Anything else above the headings is a title or a template's instructions."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    return any(cell.endswith("?") or (len(filled) > 1 and asks(cell)) for cell in filled)


def _header_again(cells: list[str], hints: Hints) -> Layout | None:
    """Files that were pasted together have further headings, perhaps in another order."""
    return as_header(cells, hints) if any(map(_QUESTION_HEADING.fullmatch, cells)) else None


def _titles(top: list[Row], layout: Layout) -> list[int]:
    """The numbers of the first full rows, if they have a word or two where the others have a question."""
    full = [(n, _cell(cells, layout.question)) for n, cells in top if _cell(cells, layout.answer).strip()]
    short = list(takewhile(lambda row: "?" not in row[1] and len(row[1].split()) <= 2, full))
    others = [text for _number, text in full[len(short) :]]
    sentences = sum(asks(text) or len(text.split()) > 2 for text in others)
    return [number for number, _unused in short] if len(short) <= 5 and sentences * 2 > len(others) else []


def _cell(cells: list[str], index: int | None) -> str:
    return cells[index] if index is not None and index < len(cells) else ""
