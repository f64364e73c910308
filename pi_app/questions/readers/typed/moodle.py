"""Reads Moodle XML one question at a time. The libraries for it hold the whole tree in memory."""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions.readers.entry import MAX_QUESTIONS, Entry, too_many
from pi_app.questions.readers.markup import category_of, text_of, without_wildcards
from pi_app.questions.readers.typed.gift import choose, set_tolerance
from pi_app.questions.readers.xmlfile import elements

_ROOT = re.compile(r"\s*+(?:<\?xml[^>]*>)?(?:\s++|<!--.*?-->)*+(?=<quiz[\s>])", re.DOTALL)
_ASKABLE = ("multichoice", "truefalse", "shortanswer", "numerical")


def document(text: str) -> bytes | None:
    """None unless it is Moodle's. The declaration goes, as it may name the encoding that the text had."""
    root = _ROOT.match(text, 0, 20_000)
    return root and text.encode(errors="replace").replace(root[0].encode(), b"\n" * root[0].count("\n"), 1)


def entries(data: bytes) -> Iterator[Entry]:
    if data.count(b"<questiontext") > MAX_QUESTIONS:
        raise too_many()
    category, number = "", 0
    try:
        for question in elements(io.BytesIO(data), 1):
            if question.get("type") == "category":
                category = category_of(question.findtext("category/text", ""))
            elif question.tag == "question":
                number += 1
                yield _entry(question, _("question {number}", number=number), category)
    except ParseError as error:
        raise InputError(_("is not valid XML: {cause}", cause=error)) from error


def _entry(question: Element, where: str, category: str) -> Entry:
    kind, asked = question.get("type"), question.find("questiontext")
    if kind not in _ASKABLE or asked is None:
        return Entry(where, fault=_("is a kind of question that cannot be asked aloud"))
    entry = Entry(where, _text(asked), category=category)
    answers = question.findall("answer")
    weighed = [(_fraction(answer), _text(answer)) for answer in answers]
    if kind == "numerical":
        weighed = [(weight, f"{text} {_unit(question)}".strip()) for weight, text in weighed if text != "*"]
    if kind == "shortanswer":
        weighed = without_wildcards(weighed)
    choose(entry, weighed, has_options=kind == "multichoice")
    if kind == "truefalse":
        entry.answer = entry.answer.capitalize()
    elif kind == "numerical" and answers:
        set_tolerance(entry, max(answers, key=_fraction).findtext("tolerance", ""))
    return entry


def _unit(question: Element) -> str:
    """The one in which the answers are given. Any others are multiples of it."""
    for unit in question.iterfind("units/unit"):
        if re.fullmatch(r"1(\.0*)?", unit.findtext("multiplier", "1").strip()):
            return unit.findtext("unit_name", "")
    return ""


def _text(holder: Element) -> str:
    element = holder.find("text")
    text = "".join(element.itertext()).strip() if element is not None else ""
    return text if holder.get("format") in ("plain_text", "markdown") else text_of(text)


def _fraction(answer: Element) -> float:
    try:
        return float(answer.get("fraction", 0))
    except ValueError:
        return 0
