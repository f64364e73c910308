"""Reads a quiz as people type it, of which Aiken is one way: finds each question's answer and round."""

import re
from collections.abc import Iterator

from pi_app.api.words import _
from pi_app.questions.readers.columns import asks
from pi_app.questions.readers.entry import Entry, quoted, stray
from pi_app.questions.readers.media import embeds_media, split_media
from pi_app.questions.readers.typed.lines import (
    Item,
    Line,
    cut,
    filled_lines,
    is_option,
    is_title,
    split_label,
)

Run = list[Item]  # numbered upwards

_AFTER_THE_MARK = re.compile(r"""(.*\?["”’»')]?)[\s:=>→–—]*(?:-+>?\s)?\s*(.*)""")
_AFTER_A_DASH = re.compile(r"(.*\S)(?:\s[-–—=]\s|\t)\s*(.+)")
_WRAPPED = re.compile(r'\(([^()]*)\)|\[([^\[\]]*)\]|"([^"]*)"|“([^“”]*)”|„([^„“]*)“')
_ASIDE = re.compile(r"[(\[][^()]*\b(points?|pts?|marks?|punkte?)\b[^()]*[)\]]", re.IGNORECASE)
_SAMPLE = 20_000


def is_quiz(text: str) -> bool:
    """Numbered steps, or prose with the odd question mark, are not."""
    sample = text[:_SAMPLE]
    found, _unclear = cut(sample)
    asking = sum(bool(_asks(item) or item.answer) for item in found)
    if not asking or asking * 4 < len(found):
        return False
    if any(item.number or item.answer for item in found):
        return True
    answers = [_inline(item)[1] or (item.below[0].text if item.below else "") for item in found]
    lines = sum(map(bool, map(str.strip, sample.split("\n"))))
    return sum(0 < len(answer.split()) <= 6 for answer in answers) * 3 >= lines


def entries(text: str) -> Iterator[Entry]:
    """In the file's order, with one that has a fault for each line that went into no question."""
    items, unclear = cut(text)
    first = next(filled_lines(text))[0]
    runs = _answered(_runs(items), unclear)
    del items
    found = list(_questions(runs))
    unused = {line.number: line.text for line in unclear if not line.is_used}
    if first in unused and is_title(unused[first]) and not is_option(unused.get(first + 1, "")):
        del unused[first]
    found += [(number, stray(_("line {line}", line=number), line)) for number, line in unused.items()]
    found.sort(key=lambda pair: pair[0], reverse=True)
    while found:
        yield found.pop()[1]


def _questions(runs: list[Run]) -> Iterator[tuple[int, Entry]]:
    category = ""
    while runs:
        run = runs.pop(0)
        # What follows a question mark is the answer only where answers do not have lines of their own.
        has_lines = sum(bool(item.below) for item in run) > sum(bool(_inline(item)[1]) for item in run)
        run.reverse()
        while run:
            item = run.pop()
            category = item.title or category
            yield item.line, _entry(item, category, has_lines)


def _asks(item: Item) -> bool:
    return asks(item.text) or "__" in item.text


def _runs(found: list[Item]) -> list[Run]:
    runs: list[Run] = []
    typed = 0
    for item in found:
        is_lazy = item.number == typed == 1 and not item.title  # Markdown lets every item be "1."
        is_restart = not runs or item.is_under_answers or (0 < item.number < typed and item.number <= 2)
        is_restart = is_restart or (item.number == 1 and not is_lazy)
        typed = item.number
        if is_restart:
            runs.append([])
        elif is_lazy:
            item.number = runs[-1][-1].number + 1
        runs[-1].append(item)
    return runs


def _answered(runs: list[Run], unclear: list[Line]) -> list[Run]:
    """The runs of questions, with the lists of answers worked into them. What is left joins `unclear`."""
    is_headed = any(run[0].is_under_answers for run in runs)
    asking = [sum(map(_asks, run)) * 2 > len(run) for run in runs]
    last_asking = max((place for place, does in enumerate(asking) if does), default=0)
    kept: list[Run] = []
    waiting: list[Run] = []
    is_listing = False
    for place, run in enumerate(runs):
        first = run[0]
        is_listing = bool(waiting) and (is_listing or first.is_under_answers)
        is_bare_list = not (is_headed or asking[place]) and (place > last_asking or not first.title)
        repeated = [old for old in waiting[:50] if first.text.startswith(old[0].text) and asking[place]]
        if repeated or (waiting and not asking[place] and (is_listing or is_bare_list)):
            titled = [old for old in waiting[:50] if first.title and old[0].title == first.title]
            questions = (repeated or titled or waiting)[0]
            waiting = [old for old in waiting if old is not questions]
            unclear += _fill_in(questions, run)
            continue
        if kept and not first.title and waiting and waiting[-1] is kept[-1] and kept[-1][-1].below:
            above = kept[-1][-1].below[-1]
            first.title = above.use() if is_title(above.text) else ""
        kept.append(run)
        if sum(bool(item.answer or item.below or _inline(item)[1]) for item in run) * 2 <= len(run):
            waiting.append(run)
    return kept


def _fill_in(questions: Run, listed: Run) -> list[Line]:
    """Returns the lines of the list that gave no question its answer."""
    answers = {item.number: item for item in listed}
    texts = {item.number: item.text for item in listed}
    for item in listed:
        number = item.number
        # Several to a line: "3. The heart 4. Seven".
        while number + 1 not in texts and (gap := re.search(rf"[,;]?\s+{number + 1}[.)]\s", texts[number])):
            texts[number], texts[number + 1] = texts[number][: gap.start()], texts[number][gap.end() :]
            number += 1
    numbers = {item.number for item in questions}
    is_fitting = texts.keys() <= numbers and len(numbers) == len(questions)
    used, unused = set(), []
    for item in questions:
        answer = texts.get(item.number, "") if is_fitting else ""
        if answer.startswith(item.text) and (again := answers.get(item.number)):
            rest = answer.removeprefix(item.text).strip(" :–—-")
            answer = again.answer or rest or "".join(line.use() for line in again.below[:1])
        elif (again := answers.get(item.number)) and (again.answer or again.options):
            unused.append(Line(again.line, again.answer or again.options[0]))
        item.answer = item.answer or answer
        item.below = tuple(line for line in item.below if "?" in line.text or embeds_media(line.text))
        if answer and item.answer == answer and item.number in answers:
            used.add(answers[item.number].line)
    return unused + [Line(item.line, item.text) for item in listed if item.line not in used]


def _inline(item: Item) -> tuple[str, str]:
    """The item's own line as a question and an answer, which may be empty."""
    text = item.text[:5000]
    if (labelled := split_label(text))[0] != text:
        return labelled
    if parts := _AFTER_THE_MARK.fullmatch(text) if "?" in text else None:
        return (text, "") if _ASIDE.fullmatch(parts[2]) else (parts[1], parts[2])
    if item.bold:
        return text.removesuffix(item.bold).rstrip(" –—-"), item.bold
    parts = _AFTER_A_DASH.fullmatch(text)
    return (parts[1], parts[2]) if parts else (text, "")


def _entry(item: Item, category: str, has_lines: bool) -> Entry:
    below, answer, options = list(item.below), item.answer, item.options
    item.text, media = split_media(item.text)
    for line in below:
        line.text, named = split_media(line.text)
        line.is_used |= bool(named) and not line.text
        media += named
    below = [line for line in below if line.text]
    if len(options) == 1 and answer in (None, "", "A", options[0]):  # "A. Paris" under "Q. ..."
        answer, options = options[0], ()
    # A question may run over several lines, up to its question mark.
    ends = [at + 1 for at, line in enumerate(below) if "?" in line.text and not item.text.endswith("?")]
    is_complete = options or item.is_labelled or ("?" in item.text and _inline(item)[1] and not has_lines)
    if ends and not is_complete:
        item.text = " ".join([item.text, *(line.use() for line in below[: ends[0]])])
        below = below[ends[0] :]
    question, must_point = item.text, False
    if answer is None and below and (has_lines or not _inline(item)[1] or options):
        answer = below[0].use()
        must_point = answer not in options
    elif answer is None:
        question, answer = _inline(item)
    if wrapped := _WRAPPED.fullmatch(answer.strip()):
        answer = wrapped[wrapped.lastindex or 0]
    is_letter = options and (must_point or (len(answer) == 1 and answer.isalpha()))
    entry = Entry(
        _("line {line}", line=item.line), question, answer, options, category=category, round=category
    )
    entry.answer_is = "letter" if is_letter else ""
    entry.media = media
    if not media and embeds_media(answer):  # Where the question has none, it is the question's.
        entry.answer, entry.media = split_media(answer)
    if len(answer) == 1 and not options and any(is_option(line.text) for line in below):
        entry.fault = _("the answer {answer} points at no option", answer=quoted(answer))
    elif len(options) == 1:
        entry.fault = _("has only one option")
    return entry
