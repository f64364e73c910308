"""Deals questions from the packs without repeats, and writes nothing: its memory is a small ledger.

The ledger holds the shuffle's `salt`, the `banned` ids, each pack's `marks`, `ahead` and `again`, which say
how far it is dealt, and `runs`: for each selection the ids dealt in the latest match, so that undo finds the
same question again. `last` is the id that must not come next. `corrections` has the question and answer that
the host gave an id, and `accepted` the further answers that the table took for it.
"""

import logging
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from pi_app.api.shelf import Question, Selection
from pi_app.api.words import language
from pi_app.questions.amendments import Amendments, is_same_answer
from pi_app.questions.built_in import BRANDING, KIDS, STARTER, in_language, language_of
from pi_app.questions.card import Card
from pi_app.questions.dealt import question_from
from pi_app.questions.naming import title_of
from pi_app.questions.open_pack import Deck, Offer, Progress
from pi_app.questions.pack import PACK_ID, SUFFIX, Pack, is_owned, latest_quiz, open_pack, owned_ids, pack_ids
from pi_app.questions.stack import scramble
from pi_app.questions.traits import Traits

log = logging.getLogger(__name__)

_MOST_PASSED_OVER = 200  # too long for the TV, one after another
_LONGEST_RUN = 1000  # several times the longest match
_MOST_RUNS = 40  # more selections than a match has rounds
_MOST_ACCEPTED, _LONGEST_ACCEPTED = 50, 200  # for one question
# SQLite does not notice every flipped byte, and one that it hands on fails as a wrong type or key.
DAMAGE = (sqlite3.Error, OSError, LookupError, TypeError, ValueError, AttributeError)

Decks = dict[str, Deck]


class _SetAside(Exception):
    """A pack has turned out to be damaged. The others may still serve."""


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
        marks, ahead, again = (ledger.get(key, {}) for key in Progress._fields)
        self._progress = {
            pack_id: Progress(marks.get(pack_id, {}), ahead.get(pack_id, []), again.get(pack_id, []))
            for pack_id in {**marks, **ahead, **again}
        }
        self._runs: dict[str, dict[str, Any]] = dict(ledger.get("runs", {}))
        self._last: str = ledger.get("last", "")
        self._amendments = Amendments.read(ledger)
        self._packs: dict[str, tuple[object, Pack | None]] = {}
        self._decks: Decks = {}
        self._banned_words: dict[str, str] = {}
        self._borrowed: set[str] = set()  # packs that an understudy must leave open

    def packs(self) -> list[str]:
        return pack_ids(self._folder)

    def titles(self) -> dict[str, str]:
        own = set(owned_ids(self._folder)) - {STARTER}
        ids = sorted(self.packs(), key=lambda pack: (pack not in own, language_of(pack) != language()))
        return {pack_id: title_of(pack_id, pack_id in own) for pack_id in ids}

    def latest_quiz(self) -> str | None:
        return latest_quiz(self._folder)

    def left(self, selection: Selection) -> int:
        return self._counts(selection).total()

    def topics(self, selection: Selection) -> dict[str, int]:
        found: Counter[str] = Counter()
        for traits, count in self._counts(selection).items():
            found[traits.topic] += count
        return {topic: found[topic] for topic in sorted(found, key=str.casefold) if topic}

    def forms(self, selection: Selection) -> dict[str, int]:
        found: Counter[str] = Counter()
        for traits, count in self._counts(selection).items():
            found.update(dict.fromkeys(traits.forms(), count))
        return dict(sorted(found.items()))

    def begin(self, match_seed: int) -> None:
        self._runs = {key: run for key, run in self._runs.items() if run["match"][1] != match_seed}

    def deal(self, selection: Selection, after: str, match_seed: int) -> Question | None:
        if self._salt is None:
            self._salt = match_seed
            self._decks.clear()
        question, place = None, int(after) if after.isdecimal() else 0
        for _ in range(len(selection.packs) + 1):
            with suppress(_SetAside):
                question = self._showable(selection, place, match_seed)
                break
        for pack_id in selection.packs:
            is_there = self._packs.get(pack_id, (None, None))[1]
            (self._lost.discard if is_there else self._lost.add)(pack_id)
        return question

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
            card = self._find(question_id)
            self._banned_words[question_id] = card.question if card else ""
        listed = sorted((self._banned_words[question_id], question_id) for question_id in self._banned)
        return {question_id: words for words, question_id in listed}

    def corrections(self) -> dict[str, tuple[str, str]]:
        return dict(self._amendments.corrections)

    def correct(self, question_id: str, text: str, answer: str) -> None:
        """What was accepted for another answer is forgotten."""
        card = self._find(question_id) if question_id in self._amendments.accepted else None
        if card and not is_same_answer(card, answer):
            del self._amendments.accepted[question_id]
        self._amendments.corrections[question_id] = (text, answer)
        self._save()

    def accept(self, question_id: str, text: str, accepted: bool = True) -> None:
        text = " ".join(text.split())[:_LONGEST_ACCEPTED]
        if not (text and _is_id(question_id)):
            return
        known = self._amendments.accepted.pop(question_id, [])
        texts = [other for other in known if other.casefold() != text.casefold()] + [text] * accepted
        if texts:
            self._amendments.accepted[question_id] = texts[-_MOST_ACCEPTED:]
        self._save()

    def understudy(self) -> "PackDealer":
        twin = copy(self)
        twin._on_change, twin._lost, twin._borrowed = lambda ledger: None, set(), set(self._packs)
        twin._progress, twin._runs, twin._packs = dict(self._progress), dict(self._runs), dict(self._packs)
        twin._decks = {pack_id: deck.copy() for pack_id, deck in self._decks.items()}
        return twin

    def _counts(self, selection: Selection) -> Counter[Traits]:
        decks, serving = self._serving(selection)
        found: Counter[Traits] = Counter()
        for deck in decks.values():
            found.update(deck.sizes() if selection.in_order else deck.fresh(serving))
        if selection.in_order:
            return Counter({traits: count for traits, count in found.items() if traits.kind != "prompt"})
        return Counter({traits: count * (not traits.distance(serving)) for traits, count in found.items()})

    def _find(self, question_id: str) -> Card | None:
        """Opening a pack takes time, so those that have been dealt from are searched first."""
        for pack_id in dict.fromkeys([*self._packs, *self._progress, *self.packs()] * _is_id(question_id)):
            with suppress(_SetAside):
                if card := self._card(self._opened(pack_id), int(question_id, 16)):
                    return self._amendments.applied(card)
        return None

    def _showable(self, selection: Selection, place: int, seed: int) -> Question | None:
        decks, serving = self._serving(selection)
        if not decks:
            return None
        for _ in range(_MOST_PASSED_OVER):
            if selection.in_order:
                card, place = self._next_written(decks, place)
            else:
                card, place = self._next(decks, selection, serving, place, seed)
            if card is None:
                break
            if question := question_from(self._amendments.applied(card), card.id, place, selection):
                return question
        return None

    def _next_written(self, decks: Decks, after: int) -> tuple[Card | None, int]:
        ((pack_id, deck),) = decks.items()
        with self._reading(pack_id):
            for place, card in deck.pack.written(after):
                if f"{card.id:x}" not in self._banned:
                    self._use(decks, card.id)
                    self._save()
                    return card, place
        return None, after

    def _next(
        self, decks: Decks, asked: Selection, serving: Selection, after: int, seed: int
    ) -> tuple[Card | None, int]:
        """The card that follows the match's first `after` cards, and the count including it."""
        run, match = self._runs.get(asked.key), [",".join(asked.packs), seed]
        if not run or run["match"] != match or not 0 <= after - run["first"] <= len(run["ids"]):
            run = {"match": match, "first": after, "ids": []}
        known = self._opened(*dict.fromkeys([*decks, *asked.packs]))
        for place, dealt in enumerate(run["ids"][after - run["first"] :], after + 1):
            if dealt not in self._banned and (card := self._card(known, int(dealt, 16))):
                return card, place
        card_id = self._draw(decks, serving)
        self._use(decks, card_id)
        place = run["first"] + len(run["ids"]) + 1
        ids = [*run["ids"][1 - _LONGEST_RUN :], self._last]
        others = [item for item in self._runs.items() if item[0] != asked.key]
        self._runs = dict(others[1 - _MOST_RUNS :])
        self._runs[asked.key] = {**run, "first": place - len(ids), "ids": ids}
        self._save()
        return self._card(decks, card_id), place

    def _draw(self, decks: Decks, selection: Selection) -> int:
        last = int(self._last, 16) if _is_id(self._last) else None
        if (card_id := self._fresh(decks, selection, last)) is not None:
            return card_id
        for deck in decks.values():
            deck.reshuffle_if_used_up(selection)
        if (card_id := self._fresh(decks, selection, last)) is not None:
            return card_id
        pack_id = list(decks)[scramble(self._salt, last) % len(decks)]
        with self._reading(pack_id):
            return decks[pack_id].repeat(selection, last)

    def _fresh(self, decks: Decks, selection: Selection, last: int | None) -> int | None:
        """Each pack has the same chance, so that a small one is not lost among a large one's questions."""
        for avoided in (last, None):
            offers: list[Offer] = []
            for pack_id, deck in decks.items():
                with self._reading(pack_id):
                    offers += filter(None, [deck.offer(selection, avoided)])
            if offers:
                nearest = [offer.id for offer in offers if offer.distance == min(offers).distance]
                return nearest[scramble(self._salt, nearest) % len(nearest)]
        return None

    def _use(self, decks: Decks, card_id: int) -> None:
        """In each pack that has it."""
        self._last = f"{card_id:x}"
        for pack_id, deck in decks.items():
            with self._reading(pack_id):
                deck.use(card_id)
            self._progress[pack_id] = deck.progress()

    def _card(self, decks: Decks, card_id: int) -> Card | None:
        for pack_id, deck in decks.items():
            with self._reading(pack_id):
                if placed := deck.pack.placed(card_id):
                    return placed.card
        return None

    def _serving(self, selection: Selection) -> tuple[Decks, Selection]:
        """The packs that supply this selection, and what is taken from them."""
        decks = self._opened(*selection.packs)
        if BRANDING in decks and not is_owned(self._folder, BRANDING):
            decks = self._opened(*(in_language(p, language()) if p == BRANDING else p for p in decks))
        if selection.in_order or not decks:
            return dict(list(decks.items())[:1]), selection
        if selection.kind == "prompt":
            selection = Selection(selection.packs, "prompt")
            decks = _having(decks, selection) or self._borrow(STARTER, decks)
        elif selection.for_child:
            selection, decks = replace(selection, topics=(), difficulty=""), self._borrow(KIDS, decks)
        if selection.kind == "final":
            selection = replace(selection, difficulty="")
            finals = _having(decks, selection)
            # A topic has few finals, and a fresh hard question is better than one of them again.
            if selection.topics and not any(deck.fresh(selection).total() for deck in finals.values()):
                finals = {}
            mains = replace(selection, kind="main", difficulty="hard")
            selection = mains if not finals and _having(decks, mains) else selection
        return _having(decks, selection), selection

    def _borrow(self, name: str, decks: Decks) -> Decks:
        """What the owner has added to `starter` is in its language. Their own pack is in the table's."""
        first = next(iter(decks))
        is_own = first != STARTER and is_owned(self._folder, first)
        return self._opened(in_language(name, (None if is_own else language_of(first)) or language()))

    def _opened(self, *pack_ids: str) -> Decks:
        """Those that are there and sound."""
        decks = {}
        for pack_id in filter(PACK_ID.fullmatch, pack_ids):
            with suppress(_SetAside), self._reading(pack_id):
                if deck := self._deck(pack_id):
                    decks[pack_id] = deck
        return decks

    def _deck(self, pack_id: str) -> Deck | None:
        version = self._version(pack_id)
        if pack_id not in self._packs or self._packs[pack_id][0] != version:
            self._close(pack_id)
            self._packs[pack_id] = version, open_pack(self._folder, pack_id)
        pack = self._packs[pack_id][1]
        if pack and pack_id not in self._decks:
            banned = {int(card_id, 16) for card_id in self._banned if _is_id(card_id)}
            progress = self._progress.get(pack_id, Progress({}, [], []))
            self._decks[pack_id] = Deck(pack, progress, banned, self._salt or 0)
        return self._decks.get(pack_id)

    def _version(self, pack_id: str) -> object:
        """Changes when the command line imports, replaces or removes the pack, or its language does."""
        try:
            status = (self._folder / f"{pack_id}{SUFFIX}").stat()
        except OSError:
            return language_of(pack_id)
        return status.st_ino, status.st_mtime_ns, status.st_size

    @contextmanager
    def _reading(self, pack_id: str) -> Iterator[None]:
        try:
            yield
        except DAMAGE as error:
            log.warning("Question pack %s cannot be read: %s", pack_id, error)
            self._close(pack_id)
            self._packs[pack_id] = self._version(pack_id), None
            raise _SetAside from error

    def _close(self, pack_id: str) -> None:
        self._decks.pop(pack_id, None)
        _, pack = self._packs.pop(pack_id, (None, None))
        if pack and pack_id not in self._borrowed:
            pack.close()

    def _save(self) -> None:
        # Nothing handed over is changed later, so the daemon may write it from another thread.
        progress = self._progress.items()
        self._on_change(
            {
                "salt": self._salt,
                "banned": sorted(self._banned),
                "marks": {pack_id: place.marks for pack_id, place in progress},
                "ahead": {pack_id: place.ahead for pack_id, place in progress if place.ahead},
                "again": {pack_id: place.again for pack_id, place in progress if place.again},
                "runs": dict(self._runs),
                "last": self._last,
                "corrections": dict(self._amendments.corrections),
                "accepted": dict(self._amendments.accepted),
            }
        )


def _having(decks: Decks, selection: Selection) -> Decks:
    return {pack_id: deck for pack_id, deck in decks.items() if deck.has(selection)}


def _is_id(text: str) -> bool:
    return 0 < len(text) <= 14 and not text.strip("0123456789abcdef")
