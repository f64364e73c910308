"""Tells a text's form by what is in it, as names and extensions are often wrong."""

import re
from collections.abc import Callable, Iterator
from io import BytesIO, TextIOWrapper
from itertools import islice

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.platform.textfile import decode
from pi_app.questions.readers import delimited, jsonfile, table
from pi_app.questions.readers.display import COLOUR_CODE
from pi_app.questions.readers.entry import MAX_QUESTIONS, Entry, Hints, quoted, too_many
from pi_app.questions.readers.layout import Layout
from pi_app.questions.readers.roles import completed
from pi_app.questions.readers.typed import blocks, gift, irc, moodle, pub, triviaqa, yamlfile
from pi_app.questions.readers.typed.numbering import LABEL

Reader = Callable[[], Iterator[Entry]]

_FENCE = re.compile(r"\s*+```\w*(?=\n)")  # around text that was copied out of a chat
_JSON = re.compile(r'(?:\s*+//[^\n]*+)*+\s*(\{\s*["}]|\[\s*[\[{"\]])')
_MARKUP = re.compile(r"\s*<(!doctype|html|\?xml|table)", re.IGNORECASE)
_ASKING_LINE = re.compile(r"\?.*")
_LABELLED = re.compile(rf"^\W*{LABEL}\W*:|^\s*>|\*\*|[✓✔✅]", re.IGNORECASE | re.MULTILINE | re.VERBOSE)
_LISTED = re.compile(r"^(?:\W*[Aa1][.):]|#+) ", re.MULTILINE)
_SCRIPT = re.compile(r"(?:\s*+//[^\n]*+)*+\s*+(?:(?:export )?(?:const|let|var) )?[\w.]+\s*=\s*(?=[\[{])")
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")


def unreadable(form: str) -> InputError:
    return InputError(_("is {form}. Save the questions as XLSX, DOCX, CSV or plain text.", form=form))


def text_of(data: bytes, encoding: str) -> str:
    data = re.sub(COLOUR_CODE.pattern.encode(), b"", data)  # Many of them hide the encoding.
    try:
        text = TextIOWrapper(BytesIO(data), encoding).read().lstrip("\ufeff") if encoding else decode(data)
    except LookupError:
        raise InputError(
            _("there is no encoding {encoding}. Try one such as cp1250.", encoding=quoted(encoding))
        ) from None
    except ValueError as error:
        raise InputError(
            _("is not in the encoding {encoding}: {cause}", encoding=encoding, cause=error)
        ) from None
    text = COLOUR_CODE.sub("", text).rstrip("\x00\x1a")
    if fence := _FENCE.match(text):
        text = text[fence.end() :].rstrip().removesuffix("```")
    return text


def _refuse_if_over(questions: int) -> None:
    """A quick count, which spares the wait for the reader's own."""
    if questions > MAX_QUESTIONS:
        raise too_many()


def _suit_rows(text: str, lines_each: int) -> bool:
    """A line names the right option, or the options have no letters, as they would in a typed quiz."""
    sample = [cells for _number, cells in islice(blocks.rows(text[:50_000], lines_each), 100) if cells[1:]]
    if not sample:
        return False
    return bool(completed(Layout(), sample).options) or (
        lines_each > 4 and not _LISTED.search(text, 0, 20_000)
    )


def reader(text: str, suffix: str, hints: Hints) -> Reader:
    """It holds on to no more of the text than it needs."""
    if data := moodle.document(text):
        return lambda: moodle.entries(data)
    if _MARKUP.match(text):
        raise unreadable(_("a web page or XML"))
    if len(_BINARY.findall(text, 0, 4000)) > 10:
        raise unreadable(_("not text"))
    if triviaqa.is_triviaqa(text):
        _refuse_if_over(text.count("\n#Q") + 1)
        return lambda: triviaqa.entries(text)
    if assigned := _SCRIPT.match(text, 0, 5000):
        # A list in a program has keys without quotes, and so reads as YAML.
        listed = text[assigned.end() : text.rfind("]" if text[assigned.end()] == "[" else "}") + 1]
        document = yamlfile.parse(re.sub(r"^\s*//.*", "", listed, flags=re.MULTILINE))
        return lambda: jsonfile.entries(document, hints)
    if _JSON.match(text) or (suffix == ".json" and re.search(r"[\[{]", text[:1000])):
        _refuse_if_over(text.count('"question":'))
        document = jsonfile.parse(text)
        return lambda: jsonfile.entries(document, hints)
    delimited.refuse_if_too_long(text)
    if yamlfile.is_yaml(text) or suffix in (".yaml", ".yml"):
        try:
            document = yamlfile.parse(text)
            return lambda: jsonfile.entries(document, hints)
        except InputError:
            if suffix not in (".md", ".txt") or not pub.is_quiz(text):
                raise
    _refuse_if_over(len(list(islice(_ASKING_LINE.finditer(text), MAX_QUESTIONS + 1))))
    has_columns = hints.question_column or hints.answer_column or hints.header_row is not None
    if not has_columns and irc.is_irc(text):
        return lambda: irc.entries(text)
    lines_each = 0 if delimited.has_headings(text) else blocks.height(text)
    is_blocks = lines_each and suffix != ".gift" and not gift.is_gift(text)
    if is_blocks and not _LABELLED.search(text, 0, 20_000) and (has_columns or _suit_rows(text, lines_each)):
        return lambda: table.entries(blocks.rows(text, lines_each), hints, _("line"), typed=False)
    if suffix == ".gift" or not (has_columns or hints.kind == "prompt" or delimited.is_sheet(text)):
        if gift.is_gift(text) or (suffix == ".gift" and "{" in text):
            return lambda: gift.entries(text)
        if pub.is_quiz(text):
            return lambda: pub.entries(text)
    return lambda: table.entries(delimited.rows(text), hints, _("line"), typed=True)
