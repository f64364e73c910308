"""A board and its prices, and reading them as an owner types them."""

import re
from dataclasses import dataclass

from pi_app.api.asks import quoted
from pi_app.api.refusal import Refused
from pi_app.api.typed_files import grouped, numbered_lines, numbers_after, on_line, words_of
from pi_app.api.words import _

COLOURS = ("red", "blue", "green", "yellow")  # of seats 1 to 4
AGENCIES = len(COLOURS)
PROPERTIES = 4
MOST_SPACES = 72  # as many as the TV can show legibly
HIGHEST = 5000
NOTE = 25  # the smallest banknote

_PLAIN = ("start", "chance", "inpi", "blockage", "lab", "free")
_SUMS = {"prices": PROPERTIES, "skill": 1, "mortgages": PROPERTIES}
# For a board that gives no sums of its own. They add up to the rulebook's 850 and 1650.
_USUAL = {"prices": [175, 200, 225, 250], "skill": [200]}
_ALIASES = dict(zip(("rot", "blau", "grün", "gelb"), COLOURS, strict=True)) | {
    "price": "prices",
    "preise": "prices",
    "skills": "skill",
    "mortgage": "mortgages",
    "hypotheken": "mortgages",
    "steuer": "tax",
    "frei": "free",
}
_QUESTION_MARK = re.compile(r"(?<!\w)\?")  # as the TV draws a Chance space
_COLUMN_WORDS = {"space", "kind", "type", "name", "number", "no", "nr", "value", "amount", "feld", "wert"}
_FIRST_WORD = re.compile(r"^[\W\d]*(start|price|preise|skill|mortgage|hypothek)", re.IGNORECASE)


@dataclass(frozen=True)
class Space:
    kind: str  # `property`, `tax`, or one of `_PLAIN`
    number: int = 0  # which property, from 1, or how much tax
    seat: int = 0

    def __str__(self) -> str:
        word = COLOURS[self.seat] if self.kind == "property" else self.kind
        return f"{word} {self.number}" if self.number else word


@dataclass(frozen=True)
class Prices:
    properties: list[int]
    skill: int
    mortgages: list[int]


@dataclass(frozen=True)
class Layout:
    track: list[Space]
    prices: Prices


_NEEDED = (
    *map(Space, ("start", "inpi", "blockage", "lab")),
    *(Space("property", at + 1, seat) for seat in range(AGENCIES) for at in range(PROPERTIES)),
)


def read_layout(text: str) -> Layout:
    track: list[Space] = []
    sums: dict[str, list[int]] = {}
    last_line = 1
    for number, line in numbered_lines(text):
        if not (track or sums or _FIRST_WORD.search(line)):
            continue  # a title
        with on_line(number):
            for word, *numbers in _items(line, len(track)):
                last_line = number
                if word not in _SUMS:
                    _lay(track, _space(word, numbers))
                elif word in sums:
                    raise Refused(_("{text} is given twice", text=word))
                else:
                    sums[word] = numbers_after(word, numbers, _SUMS[word], HIGHEST)
    if not track:
        raise Refused(_("No line begins with Start, which is the first space"))
    if missing := [str(space) for space in _NEEDED if space not in track]:
        with on_line(last_line):
            raise Refused(_("The board ends here without: {spaces}", spaces=", ".join(missing)))
    sums = _USUAL | sums
    halves = [price // 2 // NOTE * NOTE for price in sums["prices"]]
    return Layout(track, Prices(sums["prices"], sums["skill"][0], sums.get("mortgages", halves)))


def _items(line: str, laid: int) -> list[list[str]]:
    """Each word with the numbers after it. The line may begin with the number of its first space."""
    line = _QUESTION_MARK.sub(" chance ", line.partition("#")[0])
    words = [_ALIASES.get(word, word) for word in words_of(line)]
    if set(words) <= _COLUMN_WORDS:
        return []
    if len(words) > 1 and words[0] in (str(laid), str(laid + 1)):
        del words[0]
    elif words[0].isdigit():
        raise Refused(_("Space {place} comes next, not {text}", place=laid + 1, text=quoted(line)))
    return grouped(words)


def _space(word: str, numbers: list[str]) -> Space:
    if word in COLOURS:
        return Space("property", numbers_after(word, numbers, 1, PROPERTIES)[0], COLOURS.index(word))
    if word == "tax":
        return Space(word, numbers_after(word, numbers, 1, HIGHEST)[0])
    if word not in _PLAIN:
        kinds = ", ".join([*_PLAIN, "tax 100", *(f"{colour} 1" for colour in COLOURS)])
        message = _("{text} is not a space. Write one like: {kinds}. Put # before a note")
        raise Refused(message.format(text=quoted(word), kinds=kinds))
    numbers_after(word, numbers, 0, 0)
    return Space(word)


def _lay(track: list[Space], space: Space) -> None:
    if (space.kind == "start") != (not track):
        raise Refused(_("The first space is Start, and no other is"))
    if space.kind == "property" and space in track:
        raise Refused(_("{text} is given twice", text=space))
    if len(track) == MOST_SPACES:
        raise Refused(_("A board has {limit} spaces at most", limit=MOST_SPACES))
    track.append(space)


def describe(text: str) -> str:
    layout = read_layout(text)
    prices = layout.prices
    sums = {"prices": prices.properties, "skill": [prices.skill], "mortgages": prices.mortgages}
    lines = [" ".join([word, *map(str, numbers)]) for word, numbers in sums.items()]
    return "\n".join([*lines, *(f"{place}. {space}" for place, space in enumerate(layout.track, 1))])
