"""Chance cards, and reading them as an owner types them."""

import re
from dataclasses import dataclass

from pi_app.api.asks import quoted
from pi_app.api.refusal import Refused
from pi_app.api.seats import tidy
from pi_app.api.typed_files import numbered_lines, numbers_after, on_line, words_of
from pi_app.api.words import _
from pi_app.games.brand_quest.rules.files.layout import HIGHEST

MOST_CARDS = 60
QUESTION_LIMIT = 160
ANSWER_LIMIT = 48
FURTHEST = 12

# The highest number that each effect takes; 0 if it takes none.
EFFECTS = {
    **dict.fromkeys(("receive", "pay", "tax", "repairs"), HIGHEST),
    **dict.fromkeys(("forward", "back"), FURTHEST),
    **dict.fromkeys(("destroy", "inpi", "blockage", "lab", "start"), 0),
}
_LABELS = {"question": 1, "right": 1, "wrong": 3, "bonus": 1, "penalty": 1}  # how often at most on a card
_ALIASES = {
    "frage": "question",
    "answer": "right",
    "richtig": "right",
    "falsch": "wrong",
    "strafe": "penalty",
    "backward": "back",
    "backwards": "back",
    "forwards": "forward",
    "repair": "repairs",
    "taxes": "tax",
}
# A label, perhaps numbered or in quotes, then any separator, then its text.
_LINE = re.compile(r'[\W\d]*([^\W\d]+)(?:\s*\d+(?=\s*[:=]))?"?\s*[:=;,|\s]\s*(.*)')


@dataclass(frozen=True)
class Effect:
    kind: str
    number: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.number}" if self.number else self.kind


@dataclass(frozen=True)
class Card:
    question: str
    answer: str
    decoys: list[str]
    bonus: Effect
    penalty: Effect


_Draft = dict[str, list[str]]


def read_cards(text: str) -> list[Card]:
    drafts: dict[int, _Draft] = {}  # by the line that each begins on
    draft: _Draft = {}
    for number, raw in numbered_lines(text):
        line = _unquoted(raw)
        if not line or line.lstrip('"').startswith("#"):
            continue
        label, value = _labelled(line)
        if label not in _LABELS and not drafts:
            continue  # a title
        with on_line(number):
            if label not in _LABELS:
                message = _("{text} does not begin with one of: {labels}. Put # before a note")
                raise Refused(message.format(text=quoted(line), labels=", ".join(_LABELS)))
            if label == "question":
                draft = drafts[number] = {}
            if not drafts:
                raise Refused(_("A card begins with its question"))
            if len(drafts) > MOST_CARDS:
                raise Refused(_("A file has {limit} cards at most", limit=MOST_CARDS))
            for part in value.split("|") if label == "wrong" else [value]:
                _add(draft, label, part.strip())
    if not drafts:
        raise Refused(_("The file has no cards. Each begins with a line like: Question: ..."))
    return [_card(number, draft) for number, draft in drafts.items()]


def _unquoted(text: str) -> str:
    """Without the empty cells and the quotes that a spreadsheet adds."""
    text = tidy(text).strip(";,| ")
    inner = text[1:-1]
    is_quoted = len(text) > 1 and text[0] == text[-1] == '"' and '"' not in inner.replace('""', "")
    return inner.replace('""', '"').strip() if is_quoted else text


def _labelled(line: str) -> tuple[str, str]:
    found = _LINE.fullmatch(line[: 4 * QUESTION_LIMIT] + " ")
    if not found:
        return "", ""
    word = found[1].casefold()
    return _ALIASES.get(word, word), _unquoted(found[2])


def _add(draft: _Draft, label: str, value: str) -> None:
    limit = QUESTION_LIMIT if label == "question" else ANSWER_LIMIT
    if not 0 < len(value) <= limit:
        raise Refused(_("After {label} come 1 to {limit} letters", label=label, limit=limit))
    if label in ("bonus", "penalty"):
        _effect(value)
    answers = [answer.casefold() for answer in (*draft.get("right", ()), *draft.get("wrong", ()))]
    if label in ("right", "wrong") and value.casefold() in answers:
        raise Refused(_("{text} is given twice", text=quoted(value)))
    draft.setdefault(label, []).append(value)
    if len(draft[label]) > _LABELS[label]:
        raise Refused(_("This card has {label} once too often", label=label))


def _effect(text: str) -> Effect:
    word, *numbers = words_of(text) or [""]
    if (kind := _ALIASES.get(word, word)) not in EFFECTS:
        kinds = ", ".join(f"{kind} N" if highest else kind for kind, highest in EFFECTS.items())
        raise Refused(_("{text} is not an effect. Write one of: {kinds}", text=quoted(text), kinds=kinds))
    return Effect(kind, *numbers_after(kind, numbers, 1 if EFFECTS[kind] else 0, EFFECTS[kind]))


def _card(line: int, draft: _Draft) -> Card:
    if missing := [label for label in _LABELS if label not in draft]:
        with on_line(line):
            raise Refused(_("This card lacks: {labels}", labels=", ".join(missing)))
    bonus, penalty = _effect(draft["bonus"][0]), _effect(draft["penalty"][0])
    return Card(draft["question"][0], draft["right"][0], draft["wrong"], bonus, penalty)


def describe(text: str) -> str:
    return "\n".join(
        f"{card.question} {card.answer} (not {' / '.join(card.decoys)}): {card.bonus}, or {card.penalty}"
        for card in read_cards(text)
    )
