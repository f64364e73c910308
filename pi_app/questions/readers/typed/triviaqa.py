"""Reads OpenTriviaQA text: `#Q` and the question, `^` and the answer, then options from `A`."""

import re
from collections.abc import Iterator

from pi_app.api.words import _
from pi_app.questions.readers.entry import MAX_OPTIONS, MAX_TEXT, Entry, stray

_QUESTION = re.compile(r"^[ \t\ufeff]*#[Qq](?![a-z]{2})[:.]?", re.MULTILINE)
_ANSWER = re.compile(r"^[ \t]*\^", re.MULTILINE)
_OPTION = re.compile(r"([A-Z])(?:[.):]?\s+(.*))?")


def is_triviaqa(text: str) -> bool:
    return bool(_QUESTION.search(text, 0, 20_000) and _ANSWER.search(text, 0, 20_000))


def entries(text: str) -> Iterator[Entry]:
    line, start = 1, 0
    for match in _QUESTION.finditer(text):
        yield from _block(text[start : match.start()], line, asked=start > 0)
        line += text.count("\n", start, match.start())
        start = match.end()
    yield from _block(text[start:], line, asked=True)


def _block(block: str, line: int, *, asked: bool) -> Iterator[Entry]:
    """The text from one `#Q` to the next. A question may run over several lines, blank ones too."""
    if len(block) > MAX_TEXT * MAX_OPTIONS:
        yield Entry(_("line {line}", line=line), fault=_("is far too long for one question"))
        return
    question, *answers = _ANSWER.split(block)
    if asked and answers:
        yield from _question(line, question, answers[0])
    elif asked:
        yield Entry(_("line {line}", line=line), question)
    else:
        title, *lines = question.split("\n")
        yield from _strays([title * ("?" in title), *lines], line)
    line += question.count("\n")
    for index, answer in enumerate(answers):
        if index or not asked:
            yield Entry(_("line {line}", line=line), fault=_("has an answer with no #Q line before it"))
        line += answer.count("\n")


def _strays(lines: list[str], first: int) -> Iterator[Entry]:
    for number, line in enumerate(lines, first):
        if any(map(str.isalnum, line)):
            yield stray(_("line {line}", line=number), line)


def _question(start: int, question: str, rest: str) -> Iterator[Entry]:
    first, *lines = rest.split("\n")
    texts = [first]
    has_options = any(map(_OPTION.fullmatch, lines))
    end = len(lines)
    for at, line in enumerate(map(str.strip, lines)):
        option = _OPTION.fullmatch(line)
        if option and ord(option[1]) - ord("A") >= len(texts) - 1 and (len(texts) > 1 or option[1] < "C"):
            texts.append(option[2] or "")
        elif line:
            texts[-1] += f" {line}"
        elif len(texts) > 1 or not has_options:
            end = at  # whatever follows the gap is no part of this question
            break
    yield Entry(_("line {line}", line=start), question, texts[0], tuple(texts[1:]), answer_is="text")
    yield from _strays(lines[end:], start + question.count("\n") + 1 + end)
