"""Cuts a typed quiz into its numbered items, and sorts the lines under each by what they look like."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

from pi_app.questions.readers.columns import asks
from pi_app.questions.readers.display import mended
from pi_app.questions.readers.entry import MAX_OPTIONS, MAX_QUESTIONS, too_many
from pi_app.questions.readers.lettered import split_options
from pi_app.questions.readers.media import embeds_media
from pi_app.questions.readers.typed.numbering import LABEL, NUMBERED, count_of, numbered_lines

_LINE = re.compile(r"^.*\w.*", re.MULTILINE)
_LEAD = re.compile(r"\s*+(?:(?P<heading>#++)\s|(?P<quote>>++|→|[-=]>)|[-+*•–]\s)?\s*+")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,2}|`)(?=[^\s*_])(.{1,500}?)(?<=[^\s\\_])\1(?![*_])")
_ESCAPE = re.compile(r"\\([.*_()\[\]#!-])|</?(?:details|summary|b|i|em|strong|br)\ ?/?>")
_LABELLED = re.compile(rf"(?:{LABEL}\ ?\d*\s*(?:[:=.]|[–—-]\ |$)|a\d*\ ?:|a\d+[.)])\s*", re.I | re.VERBOSE)
_LABELLED_IN_LINE = re.compile(rf"[\s(\[–—-]+{LABEL}\s*[:=]\s*|(?<=\?)\s+A:\s*", re.IGNORECASE | re.VERBOSE)
_OPTION = re.compile(r"\*?\(?([A-Za-z])[.):]\s+(?=\S)")
_TICK = re.compile(r"\s*(?:[✓✔✅]\ufe0f?|\*|\((?:correct|richtig)\))$", re.IGNORECASE)
_ROUND = re.compile(
    r"(?:round|runde|manche|ronda|rodada)\ (?:\d+|[ivx]+|one|two|three|four|five|six|seven|eight|nine|ten)\b"
    r"[\s:.–—-]*|(?:category|kategorie):\s*|\d+\.\ runde\b[\s:–—-]*",
    re.IGNORECASE,
)
_ANSWERS = re.compile(r"\b(?:answers|answer (?:key|sheet)|solutions|antworten|(?:auf)?lösungen)\b", re.I)
_REMARK = re.compile(
    r"(?:explanation|note|source|hint|tip|comment|author|regexp|level|score|fun fact"
    r"|erklärung|hinweis|quelle):",
    re.IGNORECASE,
)
_MOST_LINES = 12  # kept under one item
_LONGEST_TITLE = 60


@dataclass(slots=True)
class Line:
    """One whose look does not say what it is. It is listed as skipped unless something uses it."""

    number: int
    text: str
    is_used: bool = False

    def use(self) -> str:
        self.is_used = True
        return self.text


@dataclass(slots=True)
class Item:
    line: int
    number: int  # 0 if it has none
    text: str
    title: str  # of the round, if one begins here
    is_under_answers: bool
    bold: str = ""  # the emphasised end of its own line
    answer: str | None = None  # labelled or quoted
    options: tuple[str, ...] = ()
    below: tuple[Line, ...] = ()  # the other lines
    is_labelled: bool = False
    quote: Line | None = None  # its answer, unless options or a labelled answer follow


def cut(text: str) -> tuple[list[Item], list[Line]]:
    """The items, and every line that is not plainly a question, an option, an answer or a heading."""
    cutter = _Cutter(numbered_lines(filled_lines(text)))
    for (number, line), (_next_number, following) in pairwise(chain(filled_lines(text), [(0, "")])):
        cutter.take(number, line if line.isascii() else mended(line), following)
    return cutter.items, cutter.unclear


def filled_lines(text: str) -> Iterator[tuple[int, str]]:
    number, counted = 1, 0
    for line in _LINE.finditer(text):
        number, counted = number + text.count("\n", counted, line.start()), line.start()
        yield number, line[0]


class _Cutter:
    def __init__(self, numbered: set[int]) -> None:
        self.items: list[Item] = []
        self.unclear: list[Line] = []
        self._numbered = numbered
        self._is_numbered = bool(numbered)
        self._open: Item | None = None
        self._title, self._is_under_answers = "", False
        self._loose: list[Line] = []  # the latest unclear lines: an unnumbered question, if options follow
        self._asking = 0

    def take(self, number: int, raw: str, following: str) -> None:
        lead = _LEAD.match(raw)
        assert lead
        line, bold = _plain(raw[lead.end() :].rstrip())
        item = self._open
        numbered = NUMBERED.match(line) if number in self._numbered else None
        if numbered and self._begins(numbered, line, lead):
            self._begin(number, count_of(numbered), line[numbered.end() :], bold)
        elif (option := _OPTION.match(line)) and self._takes_option(option[1], line):
            if several := _options_in(line, option[1].lower())[1]:
                self._options(several, bold)
            else:
                self._option(line[option.end() :], is_right=bool(bold) or line[0] == "*")
        elif label := _LABELLED.match(line):
            self._label(Line(number, line), label.end())
        elif self._is_heading(line, lead, following):
            self._heading(number, line)
        elif item and not item.text:
            self._ask(item, line)
        elif item and item.answer == "":
            item.answer = line
        elif item and lead["quote"] and item.answer is None:
            item.quote = Line(number, line)
            item.answer = item.quote.use()
            self.unclear.append(item.quote)
        elif not self._is_numbered and "?" in line and not embeds_media(line):
            self._begin_unnumbered(Line(number, line), bold)
        elif not _REMARK.match(line):
            self._keep(Line(number, line))

    def _keep(self, line: Line) -> None:
        self.unclear.append(line)
        self._loose = [*self._loose[-_MOST_LINES:], line]
        if self._open and len(self._open.below) < _MOST_LINES:
            self._open.below += (line,)

    def _label(self, line: Line, start: int) -> None:
        item = self._answerable(for_options=False)
        if item and not item.is_labelled:
            _close_question(item)
            item.answer, item.is_labelled = line.text[start:], True
            self._loose = []
        else:
            self.unclear.append(line)

    def _begins(self, numbered: re.Match[str], line: str, lead: re.Match[str]) -> bool:
        """An answer such as "9. November 1989" begins like an item, and so does "## 2. History"."""
        if "?" in line or not line[0].isdigit():
            return True
        if lead["quote"] or (lead["heading"] and not asks(line[numbered.end() :])):
            return False
        item = self._open
        if not item or item.answer or item.below or not item.text.endswith("?"):
            return True
        return int(numbered[2] or 0) in (1, item.number + 1) or len(line.split()) > 5

    def _begin(self, line: int, number: int, text: str, bold: str = "") -> None:
        last = self._open
        if number == 1 and self._loose and not self._title and (not last or last.number > 1):
            # A line of its own before a first question is the round's title, unless it is an answer.
            is_spare = not last or (last.below and (last.answer or len(last.below) > 1))
            if is_spare and is_title(self._loose[-1].text):
                self._title = self._loose[-1].use()
        self._open = Item(line, number, "", self._title, self._is_under_answers, bold * (bold != text))
        self.items.append(self._open)
        self._ask(self._open, text)
        self._title, self._is_under_answers, self._loose = "", False, []
        self._asking += "?" in text
        if self._asking > MAX_QUESTIONS or len(self.items) > 2 * MAX_QUESTIONS:
            raise too_many()

    def _ask(self, item: Item, text: str) -> None:
        """Gives the item its question, and any options that stand on the same line."""
        item.text = text
        if not _options_in(text)[1]:
            return
        asked, answer = split_label(text)
        question, options = _options_in(asked)
        if options and question.endswith(("?", ":", ".")):
            item.text = question
            self._options(options, item.bold)
            item.answer, item.bold = answer or item.answer, ""

    def _begin_unnumbered(self, last: Line, bold: str = "") -> None:
        """Its question may have begun on the lines above, unless those belong to the question before."""
        lines, item = [last], self._open
        if not item or item.is_labelled:
            for above in reversed([line for line in self._loose if line is not last]):
                runs_on = lines[0].text[0].islower() or above.text.endswith((".", ",", ":"))
                if above.number + 1 != lines[0].number or not (runs_on or embeds_media(above.text)):
                    break
                lines.insert(0, above)
        if item:
            item.below = tuple(line for line in item.below if line.number < lines[0].number)
        self._begin(lines[0].number, 0, " ".join(line.use() for line in lines), bold)

    def _answerable(self, for_options: bool) -> Item | None:
        """The open item. After one that is complete, a loose line was the next question."""
        item = self._open
        if self._loose and not is_option(self._loose[-1].text):
            is_asked = for_options or "?" in self._loose[-1].text
            if (
                not item
                or item.is_labelled
                or (item.options and is_asked)
                or (item.answer and not item.options)
            ):
                self._begin_unnumbered(self._loose[-1])
        return self._open

    def _takes_option(self, letter: str, line: str) -> bool:
        place = ord(letter.lower()) - ord("a")
        if place == 0:
            item = None if line[1] == ":" else self._answerable(for_options=True)
            return bool(item and not item.options and (item.quote or not item.answer))
        item = self._open
        if item and place == 1 and item.answer and not item.options and line[1] == ":":
            first, item.answer, item.is_labelled = item.answer, None, False  # "A:" was no label after all
            self._option(first, is_right=False)
        return bool(item and place == len(item.options) <= MAX_OPTIONS)

    def _options(self, texts: tuple[str, ...], bold: str) -> None:
        for text in texts:
            self._option(text, is_right=bool(bold) and text is texts[-1] and len(bold) <= len(text) + 4)

    def _option(self, text: str, is_right: bool) -> None:
        item = self._open
        assert item
        _close_question(item)
        if tick := _TICK.search(text[-12:]):
            text, is_right = text.removesuffix(tick[0]), True
        item.options += (text,)
        self._loose = []
        if is_right:
            letter = chr(ord("A") + len(item.options) - 1)
            item.answer = f"{item.answer},{letter}" if item.answer else letter

    def _is_heading(self, line: str, lead: re.Match[str], following: str) -> bool:
        is_marked = lead["heading"] or ("?" not in line[-1:] and _ROUND.match(line))
        answers = None if "?" in line else _ANSWERS.search(line, 0, 60)
        if not (is_marked or (answers and (len(line.split()) <= 5 or answers.start() == 0))):
            return False
        following = following.lstrip("*_-> \t")
        is_answered = _LABELLED.match(following) or is_option(following)
        if (
            is_answered
            and len(line.split()) > 2
            and following[-1] != ":"
            and _ANSWERS.match(following) is None
        ):
            return False  # a question that only begins like a heading
        if is_marked or not answers or answers.start() == 0:
            return True
        # "Salt solutions" is an answer where one is due, unless a list begins under it.
        item = self._open
        is_due = item and not (item.answer or item.below) and item.text.endswith("?")
        return not is_due or following.startswith(("1.", "1)")) or bool(_ROUND.match(following))

    def _heading(self, number: int, line: str) -> None:
        self._open, self._loose = None, []
        if answers := _ANSWERS.search(line):
            self._is_under_answers = True
            rest = line[answers.end() :].lstrip(": ")
            if rest.startswith(("1.", "1)")):
                self._begin(number, 1, rest[2:].strip())
                return
            line = (line[: answers.start()] + rest).strip(" :–—-")
        named = _ROUND.match(line)
        named = named or NUMBERED.match(line)
        self._title = (line[named.end() :] if named else line).strip(" :#") or line


def _close_question(item: Item) -> None:
    """Whatever stands between a question and its options or its labelled answer is part of it."""
    if quote := item.quote:
        quote.is_used = False
        item.below = tuple(sorted((*item.below, quote), key=lambda line: line.number))
        item.quote = item.answer = None
    if item.below and not item.options and item.answer is None:
        item.text = " ".join([item.text, *(line.use() for line in item.below if not is_option(line.text))])
        item.below = tuple(line for line in item.below if not line.is_used)


def is_option(text: str) -> bool:
    """By its look alone: the option before it may be missing."""
    return bool(_OPTION.match(text)) and text.lstrip("*(")[0] in "ABCDEabcde" and "?" not in text


def is_title(text: str) -> bool:
    return len(text) <= _LONGEST_TITLE and not (asks(text) or is_option(text) or embeds_media(text))


def split_label(text: str) -> tuple[str, str]:
    """A line as its question and the labelled answer at its end, which may be empty."""
    label = _LABELLED_IN_LINE.search(text, 0, 5000)
    if not label:
        return text, ""
    answer = text[label.end() :]
    return text[: label.start()], answer[:-1] if set(label[0]) & set("([") else answer


def _options_in(line: str, first: str = "a") -> tuple[str, tuple[str, ...]]:
    """Two with full stops are more likely initials: A. Smith and B. Jones."""
    before, options = split_options(line, first)
    return (before, options) if len(options) > 2 or ")" in line[len(before) : len(before) + 4] else (line, ())


def _plain(line: str) -> tuple[str, str]:
    """Without Markdown's marks, and the emphasised text that it ends in."""
    bold = ""
    if "*" in line or "_" in line or "`" in line:
        found = list(_EMPHASIS.finditer(line, 0, 5000))
        bold = found[-1][2] if found and found[-1].end() == len(line) else ""
        line = _EMPHASIS.sub(r"\2", line) if found else line
    if "\\" in line or "<" in line:
        line = _ESCAPE.sub(lambda mark: mark[1] or " ", line).strip()
    return line or " ", bold
