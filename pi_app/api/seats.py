"""Who sits where. Seats are counted from 0 in the code and from 1 at the table."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pi_app.api.refusal import Refused
from pi_app.api.words import _

MOST_SEATS = 100
TABLE_SEATS = 8  # in a game where everybody needs a podium, or a share of one
NAME_LIMIT = 60

# Emoji and some scripts need these between their letters.
_JOINERS = "\u200c\u200d"
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_UNSEEN = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f]")
_UNNAMED = re.compile("(?:Player|Spieler) [0-9]+b?", re.IGNORECASE)


@dataclass
class Seat:
    name: str
    resting: bool = False  # sitting out


def tidy(text: str) -> str:
    """Typed text as it will be shown: one line, without control or invisible characters."""
    spaced = " ".join(_BLANKS.sub(" ", text).split())
    seen = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return unicodedata.normalize("NFC", " ".join("".join(seen).split()).strip(_JOINERS + " "))


def name_key(name: str) -> str:
    return _UNSEEN.sub("", name).casefold().strip()


def new_name(text: str, taken: Iterable[str]) -> str:
    if len(text) > 4 * NAME_LIMIT or len(name := tidy(text)) > NAME_LIMIT:
        raise Refused(_("A name can have {limit} letters at most", limit=NAME_LIMIT))
    if not name_key(name):
        raise Refused(_("A name cannot be empty"))
    if name_key(name) in map(name_key, taken):
        raise Refused(_("Two players cannot both be called {name}", name=name))
    return name


def spare_name(taken: Sequence[str]) -> str:
    """The name of an unnamed seat added after these."""
    numbers = range(len(taken) + 1, 2 * len(taken) + 2)
    names = (_("Player {number}", number=number) for number in numbers)
    return next(name for name in names if name_key(name) not in map(name_key, taken))


def is_unnamed(name: str) -> bool:
    """Whether it is a made-up name such as "Player 3", in any language."""
    return bool(_UNNAMED.fullmatch(name))


def find_seat(seats: Sequence[Seat], name: str) -> int:
    return find_name([seat.name for seat in seats], name)


def find_name(names: Sequence[str], name: str) -> int:
    """Where that name stands among these, whatever its case."""
    wanted = name_key(tidy(name[: 4 * NAME_LIMIT]))
    for number, known in enumerate(names):
        if name_key(known) == wanted:
            return number
    raise Refused(_("Nobody here is called {name}", name=tidy(name[:NAME_LIMIT])))


def find_playing(seats: Sequence[Seat], name: str) -> int:
    number = find_seat(seats, name)
    if seats[number].resting:
        raise Refused(_("{name} is sitting out", name=seats[number].name))
    return number


def playing(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if not seat.resting]


def next_among(numbers: Sequence[int], after: int) -> int:
    """The next of these seats clockwise."""
    return next((number for number in numbers if number > after), numbers[0])
