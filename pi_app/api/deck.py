"""A match's place in a pack of questions, and how a dealt question is shown and read aloud."""

import re
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Any

from pi_app.api.asks import Ask, pick
from pi_app.api.game import Setup
from pi_app.api.narration import Asked
from pi_app.api.refusal import Refused
from pi_app.api.scene import Move
from pi_app.api.shelf import Kind, Question, Shelf
from pi_app.api.view import Record
from pi_app.api.words import _

CARDS = "cards"
_MOST_SKIPPED = 50


@dataclass
class Deck:
    pack: str
    seed: int
    places: dict[str, str] = field(default_factory=dict)
    warning: str | None = None
    children: list[int] = field(default_factory=list)  # their seats
    is_for_child: bool = False  # the question last dealt
    skipped: list[str] = field(default_factory=list)  # ids

    @classmethod
    def opened(cls, pack: str, setup: Setup) -> "Deck":
        setup.shelf.dealer.begin(setup.seed)
        return cls(pack, setup.seed, children=sorted(setup.children))

    def deal(self, shelf: Shelf, kind: Kind, seat: int | None = None) -> Question | None:
        """`seat` is whose question it is, if it is one player's."""
        self.is_for_child = seat in self.children
        if self.is_for_child:
            kind = "child-final" if kind == "final" else "child"
        # Twice as many tries, since a reshuffle can bring each skipped question again.
        for _try in range(2 * len(set(self.skipped)) + 1):
            question = shelf.dealer.deal(self.pack, kind, self.places.get(kind, ""), self.seed)
            if question:
                self.places[kind] = question.place
            if not (question and question.id in self.skipped):
                break
        return question

    def suits(self, seat: int) -> bool:
        """Whether the question last dealt may pass to this seat."""
        return self.is_for_child == (seat in self.children)

    def skip(self, question: Question) -> None:
        """It stays in its pack, but this match passes over it while the pack has any other."""
        self.skipped = [*self.skipped, question.id][-_MOST_SKIPPED:]


def questions_option(shelf: Shelf) -> Ask:
    return pick(_("Questions"), [(CARDS, _("The box's cards")), *shelf.dealer.packs()])


def open_deck(setup: Setup, needed: int) -> Deck | None:
    """The deck that the `questions` option names, or None for the box's cards."""
    pack = setup.options["questions"]
    if pack == CARDS:
        return None
    deck, left = Deck.opened(pack, setup), setup.shelf.dealer.left(pack, "main")
    need_questions(setup.shelf, pack, setup.seed)
    if left < needed:
        message = _("Fresh questions in {pack}: {left}. This match may need {needed}, so some may repeat")
        deck.warning = message.format(pack=pack, left=left, needed=needed)
    return deck


def need_questions(shelf: Shelf, pack: str, seed: int = 0) -> None:
    if pack != CARDS and not (shelf.dealer.left(pack, "main") or shelf.dealer.deal(pack, "main", "", seed)):
        raise Refused(_("The pack {pack} has no questions for this game", pack=pack))


def change_pack(move: Move[Any], deck: Deck | None, pack: str) -> Deck | None:
    """The deck with which a match goes on after its `questions` option has changed."""
    if pack == CARDS:
        return None
    if not deck:
        deck = Deck(pack, int(move.now_ms), children=sorted(move.company.children))
        move.shelf.dealer.begin(deck.seed)
    deck.pack, deck.warning = pack, None
    return deck


def question_view(question: Question, with_answer: bool) -> Record:
    # "(A) kite" would look like option A, so the optional article is dropped.
    answer = (
        re.sub(r"^\([Aa]\) +(.)", lambda found: found[1].upper(), question.answer) if with_answer else None
    )
    view: Record = {"text": question.text, "options": question.options, "answer": answer}
    return view | {"note": question.note} if with_answer and question.note else view


def read_question(question: Question, *lead: str, has_letters: bool = True) -> list[str]:
    """The lines for the voice: `lead`, the question, and its options."""
    lettered = (
        f"{letter}: {option}" for letter, option in zip(ascii_uppercase, question.options, strict=False)
    )
    return [Asked(line) for line in (*lead, question.text, *(lettered if has_letters else question.options))]


def read_answer(question: Question) -> list[str]:
    return [re.sub(r"\((\w+)\) ", r"\1 ", question.answer)]
