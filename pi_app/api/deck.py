"""A match's place in a pack of questions, and how a dealt question is shown and read aloud."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from string import ascii_uppercase
from typing import Any, Literal

from pi_app.api.asks import Ask, Choice, pick, pick_many
from pi_app.api.game import Setup
from pi_app.api.narration import Asked
from pi_app.api.refusal import Refused
from pi_app.api.scene import Move
from pi_app.api.shelf import DIFFICULTIES, Question, Selection, Shelf
from pi_app.api.view import Record
from pi_app.api.ways import Party
from pi_app.api.words import N_, _, language

CARDS = "cards"
BUILT_IN = "built-in"  # the general packs in the table's language
ALL_TOPICS = "all"
_MOST_SKIPPED = 50

# The usual selections. `easy`, `medium` and `hard` overrule the table's difficulty, and `choice` falls back
# on questions without choices. A game that needs another gives `Deck.draw` a selection of its own.
Kind = Literal["main", "easy", "medium", "hard", "final", "prompt", "choice"]


@dataclass
class Deck:
    pack: str  # or several, joined by commas
    seed: int
    places: dict[str, str] = field(default_factory=dict)
    warning: str | None = None
    children: list[int] = field(default_factory=list)  # their seats
    is_for_child: bool = False  # the question last dealt
    skipped: list[str] = field(default_factory=list)  # ids
    topics: list[str] = field(default_factory=list)
    difficulty: str = ""
    latest: Selection | None = None  # if it gave a picture or a sound, so that the next can be made ready

    @classmethod
    def opened(cls, pack: str, setup: Setup) -> "Deck":
        setup.shelf.dealer.begin(setup.seed)
        deck = cls(pack, setup.seed, children=sorted(setup.children))
        deck.choose_topics(setup.shelf, setup.options.get("topics", ALL_TOPICS))
        deck.choose_difficulty(setup.options.get("difficulty", ""))
        return deck

    @property
    def selection(self) -> Selection:
        """What the table has picked."""
        return Selection(tuple(self.pack.split(",")), topics=tuple(self.topics), difficulty=self.difficulty)

    def choose_topics(self, shelf: Shelf, option: str) -> None:
        values = option.split(",")
        known = [] if option == ALL_TOPICS else _topics(shelf, self.pack)
        self.topics = [topic for topic in known if _topic_value(topic) in values]

    def choose_difficulty(self, option: str) -> None:
        self.difficulty = option if option in DIFFICULTIES else ""

    def deal(self, shelf: Shelf, kind: Kind, seat: int | None = None) -> Question | None:
        """`seat` is whose question it is, if it is one player's."""
        selection = replace(self.selection, for_child=seat in self.children)
        if kind == "choice":
            return self.draw(shelf, replace(selection, form="choices")) or self.draw(shelf, selection)
        if kind == "final" or kind == "prompt":
            return self.draw(shelf, replace(selection, kind=kind))
        return self.draw(shelf, selection if kind == "main" else replace(selection, difficulty=kind))

    def draw(self, shelf: Shelf, selection: Selection) -> Question | None:
        """The match's next question of any selection."""
        self.is_for_child = selection.for_child
        # Twice as many tries, since a reshuffle can bring each skipped question again.
        for _try in range(2 * len(set(self.skipped)) + 1):
            question = shelf.dealer.deal(selection, self.places.get(selection.key, ""), self.seed)
            if question:
                self.places[selection.key] = question.place
            if not (question and question.id in self.skipped):
                break
        self.latest = selection if question and (question.media or question.answer_media) else None
        return question

    def suits(self, seat: int) -> bool:
        """Whether the question last dealt may pass to this seat."""
        return self.is_for_child == (seat in self.children)

    def skip(self, question: Question) -> None:
        """It stays in its pack, but this match passes over it while the pack has any other."""
        self.skipped = [*self.skipped, question.id][-_MOST_SKIPPED:]


def question_options(
    shelf: Shelf, usual: tuple[str, str] | None = None, more_levels: Iterable[tuple[str, str]] = ()
) -> dict[str, Ask]:
    """`usual` is the value and label of the default for `questions`, if that is not the box's cards."""
    packs = [usual or (CARDS, _("The box's cards")), *shelf.dealer.titles().items()]
    levels = [("mixed", _("Mixed")), ("easy", _("Easy")), ("medium", _("Medium")), ("hard", _("Hard"))]
    topics = pick_many(_("Topics"), [(ALL_TOPICS, _("All topics"))])
    return {
        N_("questions"): pick_many(_("Questions"), packs),
        N_("topics"): replace(topics, follows="questions"),
        N_("difficulty"): pick(_("Difficulty"), [*levels, *more_levels]),
    }


def with_topics(ask: Ask, shelf: Shelf, packs: Iterable[str]) -> Ask:
    """The `topics` option with those of these packs. It begins with none, as opening a pack takes time."""
    found: dict[str, Choice] = {}
    for pack in dict.fromkeys(packs):
        for topic in _topics(shelf, pack):
            choice = found.get(value := _topic_value(topic), Choice(value, topic))
            found[value] = replace(choice, under=(*choice.under, pack))
    found.pop(ALL_TOPICS, None)
    return replace(ask, choices=(ask.choices[0], *(found[value] for value in sorted(found))))


def packs_meant(shelf: Shelf, option: str) -> str:
    party = Party(1, language(), shelf)
    return f"{party.pack('starter')},{party.pack('pub')}" if option == BUILT_IN else option


def _topics(shelf: Shelf, pack: str) -> list[str]:
    return list(shelf.dealer.topics(Selection(tuple(packs_meant(shelf, pack).split(",")))))


def _topic_value(topic: str) -> str:
    return " ".join(topic.replace(",", " ").lower().split())


def open_deck(setup: Setup, needed: int) -> Deck | None:
    """The deck that the `questions` option names, or None for the box's cards."""
    pack = setup.options["questions"]
    if pack == CARDS:
        return None
    deck = Deck.opened(pack, setup)
    left = setup.shelf.dealer.left(replace(deck.selection, difficulty=""))
    need_questions(setup.shelf, pack, setup.seed)
    if left < needed:
        message = _("Fresh questions in {pack}: {left}. This match may need {needed}, so some may repeat")
        deck.warning = message.format(pack=", ".join(deck.topics) or pack, left=left, needed=needed)
    return deck


def need_questions(shelf: Shelf, pack: str, seed: int = 0) -> None:
    selection = Selection(tuple(pack.split(",")))
    if pack != CARDS and not (shelf.dealer.left(selection) or shelf.dealer.deal(selection, "", seed)):
        raise Refused(_("The pack {pack} has no questions for this game", pack=pack))


def change_topics(move: Move[Any], option: str) -> None:
    """From the next question that is dealt."""
    if move.state.deck:
        move.state.deck.choose_topics(move.shelf, option)


def change_difficulty(move: Move[Any], option: str) -> None:
    """From the next question that is dealt."""
    if move.state.deck:
        move.state.deck.choose_difficulty(option)


def change_pack(move: Move[Any], deck: Deck | None, pack: str) -> Deck | None:
    """The deck with which a match goes on after its `questions` option has changed."""
    if pack == CARDS:
        return None
    if not deck:
        deck = Deck(pack, int(move.now_ms), children=sorted(move.company.children))
        move.shelf.dealer.begin(deck.seed)
    deck.pack, deck.warning = pack, None
    if deck.topics and not set(deck.topics) <= set(_topics(move.shelf, pack)):
        deck.topics = []
    return deck


def question_view(question: Question, with_answer: bool) -> Record:
    # "(A) kite" would look like option A, so the optional article is dropped.
    answer = (
        re.sub(r"^\([Aa]\) +(.)", lambda found: found[1].upper(), question.answer) if with_answer else None
    )
    view: Record = {"text": question.text, "options": question.options, "answer": answer}
    if question.media:
        view["media"] = _media_view(question.media)
    if with_answer and question.answer_media:
        view["answer_media"] = _media_view(question.answer_media)
    return view | {"note": question.note} if with_answer and question.note else view


def _media_view(name: str) -> Record:
    return {"kind": "sound" if name.endswith(".mp3") else "picture", "url": f"/media/{name}"}


def read_question(question: Question, *lead: str, has_letters: bool = True) -> list[str]:
    """The lines for the voice: `lead`, the question, and its options."""
    lettered = (
        f"{letter}: {option}" for letter, option in zip(ascii_uppercase, question.options, strict=False)
    )
    return [Asked(line) for line in (*lead, question.text, *(lettered if has_letters else question.options))]


def read_answer(question: Question) -> list[str]:
    return [re.sub(r"\((\w+)\) ", r"\1 ", question.answer)]
