"""Reads Moodle's GIFT: `::Title:: Question {=right ~wrong}`, with a blank line between questions.

The parsers on PyPI have had no release for years.
"""

import re
from collections.abc import Iterator
from decimal import Decimal

from pi_app.api.words import _
from pi_app.questions.readers.entry import MAX_QUESTIONS, Entry, too_many
from pi_app.questions.readers.lettered import spelt_out
from pi_app.questions.readers.markup import category_of, text_of, without_wildcards

_ANSWERS = re.compile(r"(?<!\\)\{\s*+(?:[=~#][^{]*?|(?:T|F|TRUE|FALSE)\s*+(?:#[^{]*?)?)\}")
_BLOCK = re.compile(r"(?:^[^\S\n]*+\S.*+\n?)+", re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*//.*\n?", re.MULTILINE)
_CATEGORY = re.compile(r"^[ \t]*\$CATEGORY:(.*)\n?", re.MULTILINE)
_QUESTION = re.compile(r"\s*+(?:::.*?::)?\s*+([^{]*+)\{([^}]*+)\}(.*)", re.DOTALL)
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_CHOICE = re.compile(r"([=~])\s*+(?:%(-?\d+(?:\.\d+)?)%)?([^=~#]*+)[^=~]*+")
_FIGURE = r"[-+]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?"
_NUMBER = re.compile(rf"\s*({_FIGURE})(?:\s*:\s*({_FIGURE})|\s*\.\.\s*({_FIGURE}))?\s*")
_BARE_ANSWER = re.compile(r"\?\s*\{[^{}\n]+\}[ \t]*$", re.MULTILINE)
_VERDICTS = {"T": "True", "TRUE": "True", "F": "False", "FALSE": "False"}
# While a question is taken apart, an escaped sign stands in the private use area.
_ESCAPED = re.compile(r"\\([~=#{}:\\n])")
_RESTORED = {0xF0000 + ord(sign): sign for sign in "~=#{}:\\"} | {0xF0000 + ord("n"): " "}


def is_gift(text: str) -> bool:
    sample = text[:20_000]
    return bool(_ANSWERS.search(sample)) or len(_BARE_ANSWER.findall(sample)) * 2 > sample.count("?")


def entries(text: str) -> Iterator[Entry]:
    if text.count("{") - text.count("\\{") > MAX_QUESTIONS:
        raise too_many()
    line, counted, category = 1, 0, ""
    for found in _BLOCK.finditer(text):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        block = _COMMENT.sub("", found[0]) if "//" in found[0] else found[0]
        if "$" in block and (named := _CATEGORY.search(block)):
            category, block = category_of(named[1]), _CATEGORY.sub("", block)
        if block.strip():
            entry = Entry(_("line {line}", line=line), category=category)
            entry.fault = _read(entry, _ESCAPED.sub(lambda sign: chr(0xF0000 + ord(sign[1])), block))
            yield entry


def _read(entry: Entry, block: str) -> str:
    """Fills the entry in, or returns what is wrong."""
    parts = _QUESTION.fullmatch(block[:60_000])
    if not parts or not parts[2].strip():
        return _("has no answer")
    before, answers, after = parts.groups()
    if "{" in after:
        return _("has two sets of answers; is a blank line missing?")
    marked = _FORMAT.match(before)
    is_html = not marked or marked[1] in ("html", "moodle")

    def shown(text: str) -> str:
        text = (_FORMAT.sub("", text, 1) if "[" in text else text).strip()
        return (text_of(text) if is_html else text).translate(_RESTORED)

    entry.question = shown(f"{before}_____{after}" if after.strip() else before)
    answers = answers.partition("####")[0].strip()
    if verdict := _VERDICTS.get(answers.partition("#")[0].strip().upper()):
        entry.answer = verdict
    elif answers.startswith("#"):
        _read_number(entry, answers[1:])
    else:
        if not answers.startswith(("=", "~")):  # the first answer may go without its sign
            answers = ("~" if "~" in answers else "=") + answers
        choices = _CHOICE.findall(answers)
        if len(choices) > 1 and all(sign == "=" and "->" in text for sign, _weight, text in choices):
            return _("is a kind of question that cannot be asked aloud")
        weighed = [(float(weight or 100 * (sign == "=")), shown(text)) for sign, weight, text in choices]
        has_options = any(sign == "~" for sign, _weight, _text in choices)
        choose(entry, weighed if has_options else without_wildcards(weighed), has_options)
    return ""


def choose(entry: Entry, weighed: list[tuple[float, str]], has_options: bool) -> None:
    """The answers that earn full marks, or else all those that earn some."""
    if has_options:
        texts = spelt_out([text.strip() for _weight, text in weighed])
        weighed = [(weight, text) for (weight, _given), text in zip(weighed, texts, strict=True)]
    right = [text for weight, text in weighed if weight >= 100] or [t for weight, t in weighed if weight > 0]
    entry.answer = " / ".join(dict.fromkeys(right))
    if has_options and len(right) == 1:
        entry.wrong = tuple(text for _weight, text in weighed if text != right[0])


def _read_number(entry: Entry, answers: str) -> None:
    full = [text for _sign, weight, text in _CHOICE.findall(answers) if weight in ("", "100")]
    number = _NUMBER.fullmatch(full[0] if full else answers.partition("#")[0])
    if number:
        entry.answer = f"{number[1]}–{number[3]}" if number[3] else number[1]
        set_tolerance(entry, number[2] or "")


def set_tolerance(entry: Entry, tolerance: str) -> None:
    """Marking cannot reckon with a number such as 6.02e23, so there the host is shown the tolerance."""
    tolerance = tolerance.strip().replace(",", ".")
    if not re.fullmatch(_FIGURE, tolerance) or not Decimal(tolerance):
        return
    if re.match(r"[-+\d.]+[eE][-+]?\d", entry.answer):
        entry.answer += f" (± {tolerance})"
    else:
        entry.tolerance = f"{Decimal(tolerance):f}"
