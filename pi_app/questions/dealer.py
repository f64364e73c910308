"""Deals questions from the packs without repeats, and writes nothing: its memory is a small ledger.

The ledger holds the shuffle's `salt`, the `banned` ids, the `marks` that say how far each pack is dealt, and
`runs`: for each kind the ids dealt in the latest match, so that undo finds the same question again. `last` is
the id that must not come next, and `corrections` has the question and answer that the host gave an id.
"""

import logging
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Any

from pi_app.api.shelf import Kind, Question
from pi_app.api.words import language
from pi_app.questions.built_in import BRANDING, KIDS, STARTER, in_language, language_of
from pi_app.questions.card import Card
from pi_app.questions.fit import fits
from pi_app.questions.open_pack import Deck
from pi_app.questions.options import needs_options, options
from pi_app.questions.pack import PACK_ID, SUFFIX, Pack, is_owned, open_pack, pack_ids

log = logging.getLogger(__name__)

_FOR_CHILDREN: dict[Kind, Kind] = {"child": "main", "child-final": "final"}
_MOST_PASSED_OVER = 200  # too long for the TV, one after another
_LONGEST_RUN = 1000  # several times the longest match
# SQLite does not notice every flipped byte, and one that it hands on fails as a wrong type or key.
DAMAGE = (sqlite3.Error, OSError, LookupError, TypeError, ValueError, AttributeError)


class PackDealer:
    def __init__(
        self,
        folder: Path,
        ledger: dict[str, Any],
        on_change: Callable[[dict[str, Any]], None],
        lost: set[str] | None = None,
    ) -> None:
        """`lost` is kept to the packs that were missing or damaged when last dealt from."""
        self._lost = set() if lost is None else lost
        self._folder = folder
        self._on_change = on_change
        self._salt: int | None = ledger.get("salt")
        self._banned: set[str] = set(ledger.get("banned", ()))
        self._marks: dict[str, dict[str, list[int]]] = dict(ledger.get("marks", {}))
        self._runs: dict[str, dict[str, Any]] = dict(ledger.get("runs", {}))
        self._last: str = ledger.get("last", "")
        self._corrections = read_corrections(ledger)
        self._packs: dict[str, tuple[object, Pack | None]] = {}
        self._decks: dict[str, Deck] = {}
        self._banned_words: dict[str, str] = {}
        self._borrowed: set[str] = set()  # packs that an understudy must leave open

    def packs(self) -> list[str]:
        return pack_ids(self._folder)

    def left(self, pack: str, kind: Kind) -> int:
        try:
            source = self._source(pack, kind)
        except DAMAGE as error:
            self._set_aside(pack, error)
            return 0
        return self._decks[source].left(_FOR_CHILDREN.get(kind, kind)) if source else 0

    def begin(self, match_seed: int) -> None:
        self._runs = {kind: run for kind, run in self._runs.items() if run["match"][1] != match_seed}

    def deal(self, pack: str, kind: Kind, after: str, match_seed: int) -> Question | None:
        if self._salt is None:
            self._salt = match_seed
            self._decks.clear()
        try:
            source = self._source(pack, kind)
            (self._lost.discard if pack in self._decks else self._lost.add)(pack)
            if source is None:
                return None
            return self._showable(source, kind, int(after) if after.isdecimal() else 0, match_seed)
        except DAMAGE as error:
            self._set_aside(pack, error)
            self._lost.add(pack)
            return None

    def ban(self, pack: str, question_id: str, banned: bool = True) -> None:
        """An id stands for the question's words, so a ban holds in every pack that has them."""
        if banned:
            self._banned.add(question_id)
        else:
            self._banned.discard(question_id)
        self._decks.clear()
        self._save()

    def bans(self) -> dict[str, str]:
        for question_id in self._banned - self._banned_words.keys():
            self._banned_words[question_id] = self._words(question_id)
        listed = sorted((self._banned_words[question_id], question_id) for question_id in self._banned)
        return {question_id: words for words, question_id in listed}

    def corrections(self) -> dict[str, tuple[str, str]]:
        return dict(self._corrections)

    def correct(self, question_id: str, text: str, answer: str) -> None:
        """Kept beside the packs, so it holds for a built-in one, and when a file is imported again."""
        self._corrections[question_id] = (text, answer)
        self._save()

    def _words(self, question_id: str) -> str:
        """Opening a pack takes time, so those that have been dealt from are searched first."""
        for pack_id in dict.fromkeys([*self._packs, *self._marks, *self.packs()] * _is_id(question_id)):
            with suppress(*DAMAGE):
                if (deck := self._deck(pack_id)) and (card := deck.pack.card(int(question_id, 16))):
                    return corrected(card, self._corrections).question
        return ""

    def _showable(self, pack_id: str, kind: Kind, place: int, seed: int) -> Question | None:
        for _ in range(_MOST_PASSED_OVER):
            card, place = self._next(pack_id, kind, place, seed)
            card_id = f"{card.id:x}"
            card = corrected(card, self._corrections)
            is_needed = needs_options(card)
            for shown in (options(card) if kind == "choice" or is_needed else [], *[[]] * (not is_needed)):
                if fits(card, shown):
                    extras = card.form, card.tolerance, card.note
                    return Question(card_id, str(place), card.question, card.answer, shown, *extras)
        return None

    def understudy(self) -> "PackDealer":
        twin = copy(self)
        twin._on_change, twin._lost, twin._borrowed = lambda ledger: None, set(), set(self._packs)
        twin._marks, twin._runs, twin._packs = dict(self._marks), dict(self._runs), dict(self._packs)
        twin._decks = {pack_id: deck.copy() for pack_id, deck in self._decks.items()}
        return twin

    def _next(self, pack_id: str, kind: Kind, after: int, seed: int) -> tuple[Card, int]:
        """The card that follows the match's first `after` cards, and the count including it."""
        deck = self._decks[pack_id]
        run = self._runs.get(kind)
        if not run or run["match"] != [pack_id, seed] or not 0 <= after - run["first"] <= len(run["ids"]):
            run = {"match": [pack_id, seed], "first": after, "ids": []}
        for place, dealt in enumerate(run["ids"][after - run["first"] :], after + 1):
            if dealt not in self._banned and (card := deck.pack.card(int(dealt, 16))):
                return card, place
        card_id = deck.draw(
            _FOR_CHILDREN.get(kind, kind), int(self._last, 16) if _is_id(self._last) else None
        )
        card = deck.pack.card(card_id)
        if card is None:
            raise LookupError("a question is missing")
        place = run["first"] + len(run["ids"]) + 1
        self._last = f"{card_id:x}"
        ids = [*run["ids"][1 - _LONGEST_RUN :], self._last]
        self._runs[kind] = {**run, "first": place - len(ids), "ids": ids}
        self._marks[pack_id] = deck.marks()
        self._save()
        return card, place

    def _source(self, pack_id: str, kind: Kind) -> str | None:
        """The id of the pack that supplies this kind, with its deck laid out."""
        deck = self._deck(pack_id)
        if pack_id == BRANDING and not is_owned(self._folder, pack_id):
            deck = self._deck(pack_id := in_language(BRANDING, language()))
        if deck and (kind in _FOR_CHILDREN or (kind == "prompt" and not deck.has(kind))):
            # What the owner has added to `starter` is in its language. Their own pack is in the table's.
            is_own = pack_id != STARTER and is_owned(self._folder, pack_id)
            spoken = (None if is_own else language_of(pack_id)) or language()
            pack_id = in_language(STARTER if kind == "prompt" else KIDS, spoken)
            deck = self._deck(pack_id)
        return pack_id if deck and deck.has(_FOR_CHILDREN.get(kind, kind)) else None

    def _deck(self, pack_id: str) -> Deck | None:
        if not PACK_ID.fullmatch(pack_id):
            return None
        version = self._version(pack_id)
        if pack_id not in self._packs or self._packs[pack_id][0] != version:
            self._close(pack_id)
            self._packs[pack_id] = version, open_pack(self._folder, pack_id)
        pack = self._packs[pack_id][1]
        if pack and pack_id not in self._decks:
            banned = {int(card_id, 16) for card_id in self._banned if _is_id(card_id)}
            self._decks[pack_id] = Deck(pack, self._marks.get(pack_id, {}), banned, self._salt or 0)
        return self._decks.get(pack_id)

    def _version(self, pack_id: str) -> object:
        """Changes when the command line imports, replaces or removes the pack."""
        try:
            status = (self._folder / f"{pack_id}{SUFFIX}").stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def _set_aside(self, pack_id: str, error: Exception) -> None:
        log.warning("Question pack %s cannot be read: %s", pack_id, error)
        self._close(pack_id)
        self._packs[pack_id] = self._version(pack_id), None

    def _close(self, pack_id: str) -> None:
        self._decks.pop(pack_id, None)
        _, pack = self._packs.pop(pack_id, (None, None))
        if pack and pack_id not in self._borrowed:
            pack.close()

    def _save(self) -> None:
        # Nothing handed over is changed later, so the daemon may write it from another thread.
        self._on_change(
            {
                "salt": self._salt,
                "banned": sorted(self._banned),
                "marks": dict(self._marks),
                "runs": dict(self._runs),
                "last": self._last,
                "corrections": dict(self._corrections),
            }
        )


def read_corrections(ledger: Mapping[str, Any]) -> dict[str, tuple[str, str]]:
    """A damaged one is left out."""
    found = {}
    with suppress(*DAMAGE):
        for question_id, words in ledger.get("corrections", {}).items():
            match words:
                case [str(text), str(answer)]:
                    found[question_id] = (text, answer)
    return found


def corrected(card: Card, corrections: Mapping[str, tuple[str, str]]) -> Card:
    if not (words := corrections.get(f"{card.id:x}")):
        return card
    text, answer = words
    # The right answer may have been among the wrong ones.
    wrong = tuple(card.answer if option == answer else option for option in card.wrong)
    return card._replace(question=text, answer=answer, wrong=wrong)


def _is_id(text: str) -> bool:
    return 0 < len(text) <= 14 and not text.strip("0123456789abcdef")
