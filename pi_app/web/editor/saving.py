"""Brings a pack up to date with its edits, and writes the quiz out for the page if a file is named.

It is a program of its own, because a large pack would stall the clock:
`python -m pi_app.web.editor.saving STATE_DIR PACK LANGUAGE [FILE]`.
"""

import json
import sqlite3
import sys
from collections.abc import Iterator
from pathlib import Path

from pi_app.api.shelf import MOST_ANSWER, MOST_ASKED, Selection
from pi_app.platform.errors import InputError
from pi_app.platform.languages import use_language
from pi_app.questions import store
from pi_app.questions.amendments import Amendments
from pi_app.questions.card import Card
from pi_app.questions.dealt import question_from
from pi_app.questions.media import stored
from pi_app.questions.naming import title_of
from pi_app.questions.options import has_choices
from pi_app.questions.pack import SUFFIX, is_owned
from pi_app.questions.readers.entry import MAX_TEXT
from pi_app.questions.readers.media import usual_question
from pi_app.store import files, history
from pi_app.web.editor.drafts import Draft
from pi_app.web.editor.edits import Edit, Item, Quiz


def save(state_dir: Path, pack_id: str) -> Quiz:
    """Each step can be done twice, so a power cut between two of them loses nothing."""
    folder = state_dir / "packs"
    draft, cards, credits = Draft(folder, pack_id), [], []
    if is_owned(folder, pack_id):
        with store.opened(folder, pack_id) as pack:
            cards, credits = [placed.card for placed in pack.cards()], pack.credits()
    quiz = _as_saved(cards, draft, _amendments(state_dir))
    quiz.title = quiz.title or title_of(pack_id, is_own=True)
    waiting = draft.waiting()
    quiz.apply(waiting.values())
    named = {
        name for edit in (*draft.kept(), *waiting.values()) for name in _media_of(edit.get("item") or {})
    }
    quiz.missing = {name for name in named if not (draft.media(name) or stored.read(folder, name))}
    if not waiting:
        return quiz
    finished = _finished(quiz)
    others = [item for key, item in quiz.items.items() if key not in finished]
    needed = {name for item in others for name in _media_of(item)}
    for name in needed:
        if not draft.media(name) and (data := stored.read(folder, name)):
            draft.add_media(name, data)
    draft.note_keys({card.id: key for key, card in finished.items() if key != f"{card.id:x}"})
    packed = {name for key in finished for name in _media_of(quiz.items[key])}
    with files.scratch(state_dir) as media:
        for name in packed:
            if data := draft.media(name):
                (media / name).write_bytes(data)
        if finished:
            written = list(finished.values())
            store.import_cards(folder, pack_id, written, replace=True, credit="\n".join(credits), media=media)
        else:
            (folder / f"{pack_id}{SUFFIX}").unlink(missing_ok=True)
    draft.settle(max(waiting), list(_what_the_pack_lacks(quiz, finished)), needed, packed)
    return quiz


def _amendments(state_dir: Path) -> Amendments:
    """What the table has corrected. Saves that do not read must not keep a quiz from being saved."""
    try:
        return Amendments.read(history.ledger(state_dir))
    except InputError:
        return Amendments()


def _as_saved(cards: list[Card], draft: Draft, amendments: Amendments) -> Quiz:
    quiz, keys = Quiz(), draft.keys()
    for card in cards:
        key = keys.get(card.id, f"{card.id:x}")
        while key in quiz.items:
            key += "-"
        fields = amendments.applied(card)._asdict()
        quiz.apply([{"key": key, "item": {name: value for name, value in fields.items() if value}}])
    quiz.apply(draft.kept())
    _add_headings(quiz)
    return quiz


def _add_headings(quiz: Quiz) -> None:
    """For the rounds that came from a file."""
    order, heading = [], None
    for key in quiz.order:
        heading = quiz.items[key].get("heading", heading)
        title = quiz.items[key].pop("round", "")
        is_numbered = heading is not None and not heading.strip() and title.isdecimal()
        if title and title != _tidy(heading or "") and not is_numbered:
            heading, new = title, f"round-{key}"
            while new in quiz.items:
                new += "-"
            quiz.items[new] = {"heading": title}
            order.append(new)
        order.append(key)
    quiz.order = order


def _finished(quiz: Quiz) -> dict[str, Card]:
    """By key, in order. A pack cannot hold the same question twice."""
    found, ids, title, number = {}, set(), "", 0
    for place, key in enumerate(quiz.order):
        item = quiz.items[key]
        number += "heading" in item or not place
        if "heading" in item:
            title = _tidy(item["heading"]) or str(number)
        elif (card := _card(item, title)) and card.id not in ids and quiz.missing.isdisjoint(_media_of(item)):
            ids.add(card.id)
            found[key] = card
    return found


def _card(item: Item, title: str) -> Card | None:
    texts: Item = {name: _tidy(value) for name, value in item.items() if isinstance(value, str)}
    card = Card(**{"question": "", "answer": "", **texts, "round": title})
    wrong, accept = (filter(None, map(_tidy, item.get(name, ()))) for name in ("wrong", "accept"))
    card = card._replace(
        question=card.question or (card.media and usual_question(card.media.endswith(".mp3"))),
        wrong=tuple(dict.fromkeys(text for text in wrong if text.casefold() != card.answer.casefold())),
        accept=tuple(accept),
        kind=card.kind or "main",
    )
    if card.ask == "choices" and not has_choices(card):
        card = card._replace(ask="")
    return card if card.question and (card.answer or card.kind == "prompt") else None


def _tidy(text: str) -> str:
    """Half an emoji, as a cut paste leaves it, cannot be stored."""
    return text.encode(errors="ignore").decode().strip()


def _media_of(item: Item) -> Iterator[str]:
    return filter(None, (item.get("media"), item.get("answer_media")))


def _what_the_pack_lacks(quiz: Quiz, finished: dict[str, Card]) -> Iterator[Edit]:
    yield {"title": quiz.title}
    for before, key in zip(["", *quiz.order], quiz.order, strict=False):
        if key not in finished:
            yield {"key": key, "item": quiz.items[key], "after": before}


def _for_page(quiz: Quiz, pack_id: str) -> dict[str, object]:
    finished, as_played = _finished(quiz), Selection((pack_id,), with_choices=True)
    entries: list[dict[str, object]] = []
    for key in quiz.order:
        entries.append({"key": key, "item": quiz.items[key]})
        card = finished.get(key)
        if card and card.kind != "prompt" and (asked := question_from(card, card.id, 0, as_played)):
            entries[-1]["asked"] = {"text": asked.text, "options": asked.options, "answer": asked.answer}
    limits = {"text": MAX_TEXT, "asked": MOST_ASKED, "answer": MOST_ANSWER}
    return {"title": quiz.title, "entries": entries, "limits": limits, "missing": sorted(quiz.missing)}


def main(state_dir: str, pack_id: str, language: str, file: str = "") -> None:
    use_language(language)
    try:
        quiz = save(Path(state_dir), pack_id)
        if file:
            Path(file).write_text(json.dumps(_for_page(quiz, pack_id)))
    except (InputError, OSError, sqlite3.Error) as error:
        sys.exit(f"quizring: {error}")


if __name__ == "__main__":
    main(*sys.argv[1:])
