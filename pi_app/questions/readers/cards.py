"""Turns entries, from whatever kind of file, into cards or into the reason why not."""

import re
from collections.abc import Callable, Iterable
from sys import intern

from pi_app.api.words import _
from pi_app.platform import languages
from pi_app.questions.card import ASKS, FORMS, KINDS, Card
from pi_app.questions.fit import is_too_long
from pi_app.questions.options import has_choices
from pi_app.questions.readers.answers import resolve
from pi_app.questions.readers.attached import attach
from pi_app.questions.readers.display import clean, decoder
from pi_app.questions.readers.entry import (
    MAX_OPTIONS,
    MAX_QUESTIONS,
    MAX_TEXT,
    Entry,
    Hints,
    Reading,
    Skipped,
    quoted,
    too_many,
)
from pi_app.questions.readers.lettered import names_others, split_options
from pi_app.questions.readers.markup import as_text
from pi_app.questions.readers.media import embeds_media, media_fault, split_media, usual_question
from pi_app.questions.readers.sources import Source, is_sound
from pi_app.questions.shown import sides

_PROGRESS_EVERY = 5000
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|(NAME|REF|VALUE|DIV/0|NUM|NULL|WERT|BEZUG|ZAHL|ERROR)[!?])")
_AMOUNT = re.compile(r"[0-9]{1,15}(\.[0-9]{1,9})?")
_SECONDS = re.compile(r"([1-9][0-9]{0,2})(?:\.0+)? ?(?:s[a-z]*)?")
_WORD = re.compile(r"\w+")
_ABOUT_HTML = re.compile(r"\b(?:x?html5?|xml|jsx|tags?|balises?|etiquetas?)\b(?![^<>]*>)", re.IGNORECASE)
_ABOVE_THE_ANSWER = re.compile(r'.*<hr id="?answer"?>', re.DOTALL)
_AS_A_QUESTION = re.compile(r"(?:what|who|where) (?:is|are|was|were) ([^?]+)\??", re.IGNORECASE)  # Jeopardy
_LETTER = re.compile(r"\(?[A-Ha-h](?:[.)]|\) .+)?")
DIFFICULTIES = {
    word: level for level in ("easy", "medium", "hard") for word in languages.in_any("import", level)
}


def collect(
    entries: Iterable[Entry],
    hints: Hints,
    reading: Reading,
    progress: Callable[[int], None],
    source: Source | None = None,
) -> None:
    """Add one table's or file's entries to `reading`."""
    found: list[Entry] = []
    sound = len(reading.cards)
    for entry in entries:
        entry.fault = entry.fault or _tidy(entry, hints)
        if (entry.media or entry.answer_media) and not entry.fault:
            entry.fault = attach(entry, source, reading)
            if entry.media and not entry.fault:
                entry.question = entry.question or usual_question(is_sound(entry.media[0]))
                progress(len(reading.cards) + len(found) + 1)
        found.append(entry)
        sound += not entry.fault
        seen = len(reading.cards) + len(reading.skipped) + len(found)
        if max(sound, seen - sound) > MAX_QUESTIONS:
            raise too_many()
        if seen % _PROGRESS_EVERY == 0:
            progress(seen)
    reading.notes += resolve([entry for entry in found if not entry.fault], hints.answer_is)
    # Letting go of each entry as its card is made keeps the peak of memory down.
    found.reverse()
    while found:
        entry = found.pop()
        if entry.fault:
            reading.skipped.append(Skipped(entry.where, entry.fault))
        else:
            reading.cards.append(card := _card(entry))
            if is_too_long(card):
                reading.too_long.append(Skipped(entry.where, quoted(card.question)))


def _tidy(entry: Entry, hints: Hints) -> str:
    """Make the entry's text fit to show. Returns what is wrong with it, if anything."""
    if entry.marking and entry.marking[-1].strip().lower() in ("yes", "ja"):
        return _("is retired")
    offered = entry.options + entry.wrong
    if len(offered) > MAX_OPTIONS:
        return _("has more than {most} options", most=MAX_OPTIONS)
    if max(map(len, (entry.question, entry.answer, *offered))) > MAX_TEXT:
        return _("has a text of more than {most} characters", most=MAX_TEXT)
    clean = decoder(entry.question, entry.answer)
    if "<" in "".join((entry.question, entry.answer, *offered)) and not _ABOUT_HTML.search(entry.question):
        _take_html_off(entry)
    (question, asked), (answer, shown) = split_media(entry.question), split_media(entry.answer)
    entry.question, entry.answer = clean(question), clean(answer)
    entry.media, entry.answer_media = asked + entry.media, entry.answer_media + shown
    entry.options, entry.wrong = tuple(map(clean, entry.options)), tuple(map(clean, entry.wrong))
    if "?" not in entry.question and (named := _AS_A_QUESTION.fullmatch(entry.answer)) and not any(offered):
        entry.answer = named[1]
    if not any(entry.options):
        entry.options = ()
    if embeds_media(" ".join(offered)) or (shown and not entry.answer):
        return media_fault()
    if not any(offered) and _LETTER.fullmatch(entry.answer):
        _take_options_from_question(entry)
    if entry.wrong and names_others((entry.answer, *entry.wrong)):
        return _("has an option that names others by letter, but does not give their order")
    entry.category = intern(clean(entry.category[:200]))
    entry.difficulty = DIFFICULTIES.get(clean(entry.difficulty[:40]).lower(), "")
    kind = hints.kind or entry.kind.strip().lower()
    entry.kind = intern(kind) if kind in KINDS else "main"
    if not (entry.question or entry.media):
        return _("has no question")
    if entry.question.isdecimal():
        return _("has only a number for a question (see --question-column)")
    if entry.question.casefold().rstrip(":") in ("total", "summe", "gesamt") and entry.answer[:1].isdigit():
        return _("is a sheet's total")
    if entry.kind == "prompt":
        entry.answer, entry.options, entry.wrong = "", (), ()
    elif not entry.answer and not (entry.options and entry.options[0] and hints.answer_is == "first"):
        return _("has no answer")
    for text in (entry.question, entry.answer):
        if _SPREADSHEET_ERROR.fullmatch(text):
            return _("has the spreadsheet error {text}", text=text)
    return ""


def _take_html_off(entry: Entry) -> None:
    # A flash card's back repeats its front above a rule.
    entry.question, entry.answer = as_text(entry.question), as_text(_ABOVE_THE_ANSWER.sub("", entry.answer))
    entry.options, entry.wrong = tuple(map(as_text, entry.options)), tuple(map(as_text, entry.wrong))


def _take_options_from_question(entry: Entry) -> None:
    question, options = split_options(entry.question)
    if question and options:
        # "Is it a) Ant or b) Bee?" ends with its options.
        entry.question = question if question.endswith(("?", ":", ".")) else f"{question} …?"
        entry.options = (*options[:-1], options[-1].removesuffix("?"))
        entry.answer, entry.answer_is = entry.answer.lstrip("(")[0], "letter"


def _card(entry: Entry) -> Card:
    answer = entry.answer.casefold()
    wrong = tuple(dict.fromkeys(text for text in entry.wrong if text and text.casefold() != answer))
    card = Card(entry.question, entry.answer, wrong, entry.category, entry.difficulty, entry.kind)
    if entry.media or entry.answer_media:
        card = card._replace(media="".join(entry.media), answer_media="".join(entry.answer_media))
    if entry.round or entry.seconds:
        limit = _SECONDS.fullmatch(entry.seconds.strip())
        card = card._replace(round=intern(clean(entry.round[:200])), seconds=limit[1] if limit else "")
    if entry.marking:
        card = _with_marking(card, *(clean(cell[:MAX_TEXT]) for cell in entry.marking[:-1]))
    if not (entry.form or entry.tolerance or entry.note):
        return card
    tolerance = entry.tolerance.strip().replace(",", ".")
    tolerance = tolerance if _AMOUNT.fullmatch(tolerance) and float(tolerance) else ""
    form = entry.form.strip().lower() or ("estimate" if tolerance else "")
    return card._replace(form=form * (form in FORMS), tolerance=tolerance, note=clean(entry.note[:MAX_TEXT]))


def _with_marking(card: Card, shown: str, accept: str, ask: str, language: str) -> Card:
    """Other programs' sheets have columns with these names too, so what makes no sense is left out."""
    accepted = tuple(filter(None, map(str.strip, sides(accept) or [accept])))
    # If the answer was edited and this was not, the answer counts.
    is_its_own = set(_WORD.findall(shown.casefold())) <= set(_WORD.findall(_spellings(card.answer, accept)))
    is_possible = ask.lower() in ASKS and (ask.lower() != "choices" or has_choices(card))
    return card._replace(
        shown=shown * is_its_own,
        accept=accepted,
        ask=intern(ask.lower() * is_possible),
        language=intern(language.lower() if re.fullmatch("[a-zA-Z]{2}", language) else ""),
    )


def _spellings(answer: str, accept: str) -> str:
    """Both "apple" and "apples" for "Apple(s)"."""
    text = f"{answer} {accept}".casefold()
    return f"{text} {re.sub('[()]', '', text)}"
