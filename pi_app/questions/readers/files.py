"""Reads a question file of any form."""

import gc
import re
import shutil
import weakref
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZipFile

from pi_app.api.words import N_, _
from pi_app.platform.errors import InputError
from pi_app.questions.readers import bare, encoding, forms, office, table, xlsx
from pi_app.questions.readers.cards import collect
from pi_app.questions.readers.entry import (
    MAX_FILE_MB,
    MAX_QUESTIONS,
    Ambiguous,
    Entry,
    Hints,
    NoQuestions,
    Reading,
    Skipped,
    quoted,
    stray,
    too_many,
)
from pi_app.questions.readers.sources import Source, is_media
from pi_app.questions.readers.typed import word

Progress = Callable[[int], None]

_OTHER_FORMS = {
    b"\xd0\xcf\x11\xe0": N_("an old Office file (XLS or DOC), or one with a password"),
    b"%PDF": N_("a PDF"),
    b"{\\rtf": N_("rich text (RTF)"),
    b"\x1f\x8b": N_("compressed (gzip)"),
    b"\x89PNG": N_("a picture"),
    b"\xff\xd8\xff": N_("a picture"),
}
_WITH_TEXT = re.compile(r"word/document.xml|xl/sharedStrings.xml|xl/worksheets/[^/]*")
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype", "xl/workbook.xml", word.BODY}
_OF_QUESTIONS = re.compile(
    r"(?:^|/)(?!readme|credits|licen[cs]e|liesmich)[^/]*\.(?:[ct]sv|xlsx|docx|txt|md|jsonl?|ya?ml|gift|xml)$",
    re.IGNORECASE,
)
_MOST_NAMED = 50


def read_file(path: Path, hints: Hints, progress: Progress = lambda count: None) -> Reading:
    """The file's questions, at least one. `progress` is told now and then how many have been read."""
    reading = Reading(media=Path(mkdtemp(prefix="quizring-")))
    weakref.finalize(reading, shutil.rmtree, str(reading.media), ignore_errors=True)
    gc.disable()  # reading makes no cycles, and looking for them takes an eighth of the time
    try:
        _read(path, hints, reading, progress)
        if not reading.cards:
            reasons = "; ".join(f"{where}: {why}" for where, why in reading.skipped[:3])
            reasons = reasons or _("there are only headings")
            raise InputError(_("has no questions that can be used: {reasons}", reasons=reasons))
    except InputError as error:
        error.args = (f"{path.name}: {error}",)
        raise
    finally:
        gc.enable()
    _add_notes(reading)
    return reading


def _add_notes(reading: Reading) -> None:
    if marred := [card.question for card in reading.cards if "\ufffd" in card.question + card.answer]:
        reading.notes.append(
            _(
                "The file has garbled letters, which will be shown as they are. Questions affected: {count}, "
                "starting with {first}.",
                count=len(marred),
                first=quoted(marred[0]),
            )
        )
    for where, question in reading.too_long[:_MOST_NAMED]:
        reading.notes.append(
            _(
                "{where}: {question} is too long for the TV, and will not be dealt.",
                where=where,
                question=question,
            )
        )
    if more := len(reading.too_long[_MOST_NAMED:]):
        reading.notes.append(_("Further questions that are too long: {more}.", more=more))
    reading.notes = list(dict.fromkeys(reading.notes))


def _read(
    path: Path, hints: Hints, reading: Reading, progress: Progress, outer: Source | None = None
) -> None:
    """`outer` is the ZIP or folder that the file is in."""
    assert reading.media
    if path.is_dir():
        _read_all(Source(path, reading.media), hints, reading, progress)
    elif not _head(path, 4).startswith((b"PK\x03\x04", b"PK\x05\x06")):
        source = outer or Source(path.parent, reading.media, is_only_beside=True)
        collect(_load(path, hints, reading)(), hints, reading, progress, source)
    else:
        with _archive(path) as archive:
            source = Source(archive, reading.media)
            if not (outer or _DOCUMENT_PARTS.intersection(archive.namelist())):
                _read_all(source, hints, reading, progress)
                return
            source.outer = outer or Source(path.parent, reading.media, is_only_beside=True)
            if reader := _unpack(archive, hints, source):
                collect(reader(), hints, reading, progress, source)
            else:
                _read_workbook(archive, hints, reading, progress, source)


def _read_all(source: Source, hints: Hints, reading: Reading, progress: Progress) -> None:
    """Each file of questions in a ZIP or folder, or else its pictures and songs by themselves."""
    doubt = None
    sheets = [member for member in sorted(source.members) if _OF_QUESTIONS.search(member)]
    for member in sheets:
        source.base = member.rpartition("/")[0]
        try:
            with source.opened(member) as path:
                _read(path, hints, reading, progress, source)
        except NoQuestions as error:
            reading.skipped.append(Skipped(member, str(error).removeprefix(f"{member}: ")))
            doubt = doubt or (error if isinstance(error, Ambiguous) else None)
    if doubt and not reading.cards:
        raise doubt
    if not reading.cards and all(where in sheets for where, _why in reading.skipped):
        source.base = ""
        collect(bare.entries(source), hints, reading, progress, source)
    if not (reading.cards or reading.skipped):
        raise InputError(_("has no sheet of questions, and no pictures or songs"))


def _head(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise InputError(_("cannot be read: {cause}", cause=error.strerror)) from error


def _archive(path: Path) -> ZipFile:
    try:
        return ZipFile(path)
    except xlsx.DAMAGE as error:
        if path.suffix.lower() == ".zip":
            raise InputError(_("is a damaged ZIP ({cause}). Make it again.", cause=error)) from error
        raise _damaged(error) from error


def _load(path: Path, hints: Hints, reading: Reading) -> forms.Reader:
    data = _head(path, (MAX_FILE_MB << 20) + 1)
    if len(data) > MAX_FILE_MB << 20:
        raise InputError(_("is over the limit of {most} MB. Split it into smaller files.", most=MAX_FILE_MB))
    for signature, form in _OTHER_FORMS.items():
        if data.startswith(signature):
            raise forms.unreadable(_(form))
    text = forms.text_of(data, hints.encoding)
    reading.spellings = encoding.spellings(data)
    if reading.spellings and not hints.encoding:
        reading.notes.append(encoding.notice(reading.spellings[0]))
    del data
    return forms.reader(text, path.suffix.lower(), hints)


def _unpack(archive: ZipFile, hints: Hints, source: Source) -> forms.Reader | None:
    """The reader of a Word file, or None for a workbook."""
    # No part can unpack to more than it declares: zipfile stops there.
    texts = (part for part in archive.infolist() if not is_media(part.filename))
    if sum(part.file_size for part in texts) > xlsx.MAX_UNPACKED_MB << 20:
        raise InputError(_("unpacks to more than the limit of {most} MB", most=xlsx.MAX_UNPACKED_MB))
    is_word = word.BODY in archive.namelist()
    try:
        if _question_marks(archive) > MAX_QUESTIONS:
            raise too_many()
        if not is_word:
            return None
        source.aliases = office.linked(archive, word.BODY)
        body, rest = word.read(archive)
    except xlsx.DAMAGE as error:
        if not is_word:
            raise _damaged(error) from error
        raise InputError(
            _("is a damaged Word file ({cause}). Open it and save it again.", cause=error)
        ) from error
    strays = (stray(where, text) for where, text in rest)
    if isinstance(body, str):
        reader = forms.reader(body, ".md", hints)
        return lambda: chain(reader(), strays)
    return lambda: chain(table.entries(iter(body), hints, _("row"), typed=False), strays)


def _question_marks(archive: ZipFile) -> int:
    """The texts that end in one. Counting them is far quicker than reading them."""
    count = 0
    for name in filter(_WITH_TEXT.fullmatch, archive.namelist()):
        with archive.open(name) as part:
            chunk = b""
            while more := part.read(1 << 20):
                count += (chunk := chunk[-2:] + more).count(b"?</")
    return count


def _damaged(error: Exception) -> InputError:
    return InputError(_("is a damaged workbook ({cause}). Open it and save it again.", cause=error))


def _with_pictures(entries: Iterator[Entry], by_row: dict[int, tuple[str, ...]]) -> Iterator[Entry]:
    for entry in entries:
        entry.media = by_row.get(int(entry.where.rpartition(" ")[2]), entry.media)
        yield entry


def _read_workbook(
    archive: ZipFile, hints: Hints, reading: Reading, progress: Progress, source: Source
) -> None:
    """Every sheet with questions is read, and the others are named among the skipped."""
    try:
        book = xlsx.sheets(archive)
        sheets = [sheet for sheet in book if hints.sheet.casefold() in ("", sheet.title.casefold())]
        if not sheets:
            names = ", ".join(quoted(sheet.title) for sheet in book)
            raise InputError(_("has no sheet {sheet}, only {names}", sheet=quoted(hints.sheet), names=names))
        doubt = None
        for sheet in sheets:
            name = _("sheet {name}", name=quoted(sheet.title))
            place = f"{name}, " * (len(book) > 1) + _("row")
            try:
                if sheet.sheet_state != "visible" and not hints.sheet:
                    raise NoQuestions(_("is hidden (see --sheet)"))
                entries = table.entries(xlsx.rows(sheet), hints, place, typed=False)
                if pictures := office.pictures_by_row(archive, sheet._worksheet_path):
                    entries = _with_pictures(entries, pictures)
                collect(entries, hints, reading, progress, source)
            except table.Empty:
                continue
            except NoQuestions as error:
                reading.skipped.append(Skipped(name, str(error)))
                doubt = doubt or (error if isinstance(error, Ambiguous) else None)
            except InputError as error:
                raise InputError(f"{name}: {error}" if len(sheets) > 1 else str(error)) from error
        if doubt and not reading.cards:
            raise doubt
    except xlsx.DAMAGE as error:
        raise _damaged(error) from error
